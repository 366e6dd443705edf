// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/macros.h"

#include "engine/model/sourcetext.h"
#include "engine/source/buildoptions.h"

#include <QRegularExpression>

namespace clwb {
namespace {

// Expressions have names of their own in small letters, and would write any other form of a number anew.
const QString macroName = "([A-Z][A-Z0-9_]*)";
const QString plainNumber = R"((0|[1-9]\d{0,8}))";

const QString liftedMark = "// Now a parameter: ";

void liftOptions(Experiment &experiment)
{
    static const QRegularExpression plain("\\A" + macroName + u'=' + plainNumber + "\\z");
    const BuildOptions given(experiment.options);
    BuildOptions left = given;
    for (const BuildOptions::Option &option : given.all()) {
        const QString name = option.macro();
        const QRegularExpression mention("\\b" + QRegularExpression::escape(name) + "\\b");
        const auto mentions = [&](const BuildOptions::Option &other) { return other.value.contains(mention); };
        if (name.isEmpty() || !option.value.contains(plain) || std::ranges::count_if(given.all(), mentions) > 1)
            continue;
        experiment.parameters[name] = option.macroValue();
        left.undefine(name);
    }
    experiment.options = left.text();
}

} // namespace

QString lowerMacros(const Experiment &experiment, QString source)
{
    for (auto parameter = experiment.parameters.begin(); parameter != experiment.parameters.end(); ++parameter) {
        const QRegularExpression definition(liftedMark +
                                            QString(R"((#[ \t]*define[ \t]+%1[ \t]+)\d+)").arg(parameter.key()));
        if (const QRegularExpressionMatch match = definition.match(source); match.hasMatch())
            source.replace(match.capturedStart(), match.capturedLength(), match.captured(1) + *parameter);
    }
    return source;
}

void liftMacros(Experiment &experiment, QString &source)
{
    static const QRegularExpression directive(R"(^[ \t]*#[ \t]*(?:(if)|(endif)|(include)|define[ \t]+)" + macroName +
                                                  R"([ \t]+)" + plainNumber + R"([ \t]*$))",
                                              QRegularExpression::MultilineOption);
    const QString options = experiment.options;
    liftOptions(experiment);

    const QString code = withoutComments(source);
    QList<qsizetype> lifted;
    int depth = 0;
    for (const QRegularExpressionMatch &match : directive.globalMatch(code)) {
        if (match.hasCaptured(3)) // A header may test any name.
            break;
        depth += match.hasCaptured(1) ? 1 : match.hasCaptured(2) ? -1 : 0;
        const QString name = match.captured(4);
        if (name.isEmpty() || depth != 0 || options.contains(name) ||
            source.mid(match.capturedStart(), match.capturedLength()).contains("/*") ||
            code.indexOf(QRegularExpression(R"(\b)" + name + R"(\b)")) != match.capturedStart(4) ||
            !code.contains(QRegularExpression(R"(#\s*ifndef\s+)" + name + R"(\b)")))
            continue;
        experiment.parameters[name] = match.captured(5);
        lifted.prepend(code.indexOf(u'#', match.capturedStart()));
    }
    for (const qsizetype at : std::as_const(lifted))
        source.insert(at, liftedMark);
}

} // namespace clwb
