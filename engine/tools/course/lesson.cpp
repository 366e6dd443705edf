// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/lesson.h"

#include "engine/base/files.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/tomltable.h"

#include <QDir>

namespace clwb::course {
namespace {

Case readCase(const TomlTable &table, const Experiment &experiment)
{
    for (const QString &name : table.keys()) {
        if (!experiment.parameters.contains(name))
            table.refuse(Tr::tr("the experiment has no parameter %1").arg(name), name);
    }
    return table.entries();
}

QList<Case> readCases(const TomlTable &file, const Experiment &experiment)
{
    QList<Case> cases;
    for (const TomlTable &table : file.tables("cases"))
        cases.append(readCase(table, experiment));
    if (constexpr qsizetype mostCases = 1000; cases.size() > mostCases)
        throw InputError(Tr::tr("a lesson has at most %L1 cases").arg(mostCases));
    if (cases.isEmpty())
        throw InputError(Tr::tr("cases are missing, as in: cases = [{ N = 1 }, { N = 1000 }]"));
    return cases;
}

QList<Mistake> readMistakes(const QList<TomlTable> &tables, const Prose &prose)
{
    QList<Mistake> mistakes;
    for (const TomlTable &table : tables) {
        const auto sign = [&](const QString &key) {
            QRegularExpression expression(table.text(key), QRegularExpression::DotMatchesEverythingOption);
            if (!expression.isValid())
                table.refuse(
                    Tr::tr("“%1” is not a regular expression: %2").arg(table.text(key), expression.errorString()), key);
            return expression;
        };
        const QString id = table.text("id").toLower();
        if (prose.parts.value("mistake " + id).isEmpty())
            table.refuse(Tr::tr("text.md has no text under “<!-- mistake %1 -->”").arg(id));
        mistakes.append({id, sign("finding"), sign("pattern"), sign("has"), sign("lacks"), sign("output")});
    }
    return mistakes;
}

Goal readGoal(const TomlTable &table, const Lesson &lesson)
{
    if (!table.has("measure") || !table.has("ratio"))
        table.refuse(Tr::tr("a goal needs a measure and a ratio"));
    return {table.choice("measure", Goal::measureNames()), table.number("ratio", 0, 1.01, 1e6),
            table.choice("only", {"cpu", "gpu"}), readCase(table.table("case"), lesson.experiment)};
}

void readLessonFile(Lesson &lesson, const QString &path)
{
    const TomlTable file =
        TomlTable::load(path, {"cases", "races", "inside", "settings", "goals", "rules", "mistakes", "animation"});
    const Experiment &experiment = lesson.experiment;
    lesson.cases = readCases(file, experiment);
    if (file.has("races"))
        lesson.races = readCase(file.table("races"), experiment);
    if (file.has("inside"))
        lesson.inside = readCase(file.table("inside"), experiment);
    const TomlTable settings = file.table("settings", experiment.parameters.keys() + QStringList{"memory", "queues"});
    for (const QString &name : settings.keys())
        lesson.settings[name] = settings.texts(name);
    for (const TomlTable &table : file.tables("goals", {"measure", "ratio", "only", "case"}))
        lesson.goals.append(readGoal(table, lesson));
    lesson.rules = readMistakes(file.tables("rules", {"id", "has", "lacks"}), lesson.prose);
    lesson.mistakes =
        readMistakes(file.tables("mistakes", {"id", "finding", "pattern", "has", "lacks", "output"}), lesson.prose);
    if (file.has("animation")) {
        const TomlTable table = file.table("animation", {"buffer", "frames", "case"});
        if (!experiment.buffers.contains(table.text("buffer")))
            table.refuse(Tr::tr("No step uses a buffer named “%1”.").arg(table.text("buffer")));
        lesson.animation = {table.text("buffer"), static_cast<int>(table.number("frames", 200, 2, 2000)),
                            readCase(table.table("case"), experiment)};
    }
    if (lesson.isHostCode && (lesson.races || lesson.inside || lesson.animation || !lesson.goals.isEmpty()))
        throw InputError(Tr::tr("a host code lesson can have only cases, rules and mistakes"));
}

} // namespace

QString caseText(const Case &values)
{
    QStringList items;
    for (auto value = values.begin(); value != values.end(); ++value)
        items.append(value.key() + " = " + *value);
    return items.isEmpty() ? Tr::tr("the experiment's own sizes") : items.join(", ");
}

const QStringList &Goal::measureNames()
{
    static const QStringList names = {"kernel-time",  "total-time",   "global-bytes",
                                      "transactions", "local-cycles", "warp-requests"};
    return names;
}

Lesson Lesson::load(const QString &folder)
{
    const QString path = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    Lesson lesson{QFileInfo(path).fileName(), path};
    lesson.prose = Prose::readLocalised(lesson.file("text.md"));
    lesson.experiment = Experiment::load(lesson.file("experiment.clwb"));
    lesson.isHostCode = QFileInfo::exists(lesson.file("starter.c"));
    const Reference &reference = lesson.experiment.reference;
    if (reference.source.isEmpty() || !reference.hasKernels() || !reference.files.isEmpty()) {
        throw InputError(Tr::tr("%1: a lesson's [reference] needs a source of its own with a kernel or steps, and no "
                                "files, since the inputs are new in each check.")
                             .arg(lesson.experiment.path));
    }
    const QString own = lesson.file("lesson.toml");
    withPlace(own, [&] { readLessonFile(lesson, own); });
    if (const QString hidden = lesson.file("hidden.toml"); QFileInfo::exists(hidden))
        lesson.hiddenCases =
            withPlace(hidden, [&] { return readCases(TomlTable::load(hidden, {"cases"}), lesson.experiment); });
    return lesson;
}

QMap<QString, QString> Lesson::wrongAnswers() const
{
    QMap<QString, QString> paths;
    for (const QFileInfo &found : QDir(folder).entryInfoList({"wrong-*" + suffix()}, QDir::Files))
        paths[found.baseName().section(u'-', 1).toLower()] = found.filePath();
    return paths;
}

QString Lesson::picture(const QString &name) const
{
    return prose.labelled(readTextFile(localised(file(name))));
}

} // namespace clwb::course
