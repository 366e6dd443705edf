// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/suggestions.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/defaults.h"
#include "engine/model/sourcetext.h"
#include "engine/source/buildoptions.h"
#include "engine/source/macros.h"
#include "engine/tools/tuner/values.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct TuneMacroIdle {
    QString name;
    CLWB_FINDING("tune-macro-idle", Warning, name)
    CLWB_WORDING(Findings::tr("Neither the source nor the experiment uses {name}, so its value makes no difference."),
                 Findings::tr("Check how it is spelt."))
    CLWB_CASE(asDefined, "defined",
              Findings::tr("The source defines {name} itself, so the kernel never sees the values to try."),
              Findings::tr("Put that #define between #ifndef {name} and #endif."))
};

/// A 0 or 1 that only #if looks at is a switch.
QString valuesAround(qint64 present, bool isSwitch)
{
    if (isSwitch)
        return QString("%1, %2").arg(present).arg(1 - present);
    QStringList values = {QString::number(present)};
    const qint64 middle = std::max<qint64>(present, 2);
    for (const qint64 value : {middle / 4, middle / 2, middle, 2 * middle, 4 * middle}) {
        if (value > 0)
            values.append(QString::number(value));
    }
    values.removeDuplicates();
    return values.join(", ");
}

QString groupsToOffer(const Step &step, const Device &device)
{
    const qint64 most = std::min<qint64>(device.number("CL_DEVICE_MAX_WORK_GROUP_SIZE"), 1024);
    const qsizetype dimensions = splitList(step.global).size();
    QStringList groups;
    static const QRegularExpression plain(R"(\A(auto|\d+(x\d+)*)\z)");
    if (const QString present = splitList(step.local).join(u'x'); present.contains(plain))
        groups.append(present);
    for (qint64 width = dimensions == 1 ? 16 : 4; width <= most; width *= 2) {
        for (qint64 height = 1; height <= (dimensions == 1 ? 1 : 16); height *= 2) {
            const QStringList sides = {QString::number(width), QString::number(height), "1"};
            if (width * height >= 16 && width * height <= (dimensions == 1 ? most : std::min<qint64>(most, 256)))
                groups.append(sides.mid(0, dimensions).join(u'x'));
        }
    }
    groups.removeDuplicates();
    return groups.join(", ");
}

} // namespace

Entries suggestParameters(const Experiment &experiment, const BuildResult &build, const Device &device)
{
    const auto mentions = [](const QString &text, const QString &pattern, const QString &name) {
        return text.contains(QRegularExpression(pattern.arg(QRegularExpression::escape(name))));
    };
    Entries present = defaultMacros(build);
    for (auto macro = present.begin(); macro != present.end(); ++macro) {
        if (const QString given = macroValue(experiment, macro.key()); !given.isEmpty())
            *macro = given;
    }
    bool groupFollows = false;
    for (const QString &name : experiment.parameters.keys()) {
        if (std::ranges::any_of(experiment.steps,
                                [&](const Step &step) { return mentions(step.local, R"(\b%1\b)", name); })) {
            present[name] = experiment.parameters[name];
            groupFollows = true;
        }
    }
    // A smaller problem would always win. A macro that only shares out buffers of a fixed size leaves it as it is.
    const QString size = sizeParameterOf(experiment);
    if (experiment.buffers.isEmpty() || mentions(experiment.buffers.values().join(u' '), R"(\b%1\b)", size))
        present.remove(size);
    Entries lists;
    for (auto macro = present.begin(); macro != present.end(); ++macro) {
        bool isWhole = false;
        const int value = macro->toInt(&isWhole);
        const bool isSwitch = value == 0 || (value == 1 && !switchesAmong(build, {macro.key()}).isEmpty());
        if (isWhole && value >= 0)
            lists[macro.key()] = valuesAround(value, isSwitch);
    }
    try {
        const Step step = withDefaults(experiment, build).steps.value(0);
        const KernelInfo *kernel = build.kernel(step.kernel);
        if (kernel && kernel->requiredGroupSize.isEmpty() && !groupFollows)
            lists["@local"] = groupsToOffer(step, device);
    } catch (const InputError &) {
        return lists; // A run will say what is wrong with the experiment.
    }
    return lists;
}

QList<Finding> findIdleMacros(Experiment experiment, const BuildResult &build)
{
    const QStringList names = experiment.tuning.parameters.keys();
    experiment.tuning = {};
    experiment.tuned.clear();
    for (const QString &name : names)
        experiment.parameters.remove(name);
    const QString settings = formatExperiment(experiment);
    const QString code = withoutComments(build.sources.values().join(u'\n'));
    QStringList macros = names;
    macros.removeIf(std::not_fn(isIdentifier));
    const QStringList overridden = overriddenAmong(build, macros);

    QList<Finding> findings;
    for (const QString &name : names) {
        const QRegularExpression word("\\b" + QRegularExpression::escape(name) + "\\b");
        if (name.startsWith(u'@') || name.startsWith(u'-'))
            continue;
        if (!code.contains(word) && !settings.contains(word) && !BuildOptions(experiment.options).valueOf(name))
            findings.append(TuneMacroIdle{name});
        else if (overridden.contains(name))
            findings.append(TuneMacroIdle{name}.asDefined());
    }
    return findings;
}

} // namespace clwb
