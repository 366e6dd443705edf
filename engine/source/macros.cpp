// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/macros.h"
#include "engine/source/buildoptions.h"

#include <QRegularExpression>

namespace clwb {

namespace {

Preprocessed preprocessedWith(const BuildResult &build, const QStringList &names,
                              const std::function<QString(const QString &)> &option)
{
    QStringList options;
    std::ranges::transform(names, std::back_inserter(options), option);
    return build.view ? build.view->preprocessed(options).value_or(Preprocessed()) : Preprocessed();
}

} // namespace

QMap<QString, QString> defaultMacros(const BuildResult &build)
{
    static const QRegularExpression plain(R"(\A\(?(?|(-?\d{1,9})[uU]?|(-?\d*\.\d*)f?|([A-Za-z_]\w*))\)?\z)");
    QStringList given;
    const BuildOptions options(build.view ? build.view->program().options : QString());
    for (const BuildOptions::Option &option : options.all())
        given += option.macro().isEmpty() ? QStringList() : QStringList{option.macro()};
    const QMap<QString, QString> own =
        preprocessedWith(build, given, [](const QString &name) { return "-U" + name; }).definitions;
    QStringList names = own.keys();
    names.removeIf([&](const QString &name) { return !own[name].contains(plain); });
    if (names.isEmpty())
        return {};
    // With the same values the same branches are taken, and only the guarded definitions are left out.
    const auto fixed =
        preprocessedWith(build, names, [&](const QString &name) { return "-D" + name + u'=' + own[name]; }).definitions;
    QMap<QString, QString> defaults;
    for (const QString &name : std::as_const(names)) {
        if (!fixed.contains(name))
            defaults[name] = plain.match(own[name]).captured(1);
    }
    return defaults;
}

QStringList switchesAmong(const BuildResult &build, const QStringList &names)
{
    QStringList switches;
    for (const QString &name : names) {
        // This marks where the code has it, and #if still takes it for 1.
        const QString marker = "0x0001ul";
        QString code = preprocessedWith(build, {name}, [&](const QString &) {
                           return "-D" + name + u'=' + marker;
                       }).text.remove(u' ');
        if (!code.isEmpty() && !code.remove(QRegularExpression(R"(if\(!?)" + marker + "[)&|]")).contains(marker))
            switches.append(name);
    }
    return switches;
}

QStringList overriddenAmong(const BuildResult &build, const QStringList &names)
{
    if (names.isEmpty())
        return {};
    const auto defined = preprocessedWith(build, names, [](const QString &name) { return "-D" + name; }).definitions;
    QStringList overridden = names;
    overridden.removeIf([&](const QString &name) { return !defined.contains(name); });
    return overridden;
}

} // namespace clwb
