// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/lesson.h"

#include "engine/base/files.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/tomltable.h"

#include <QCryptographicHash>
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

QList<Mistake> readMistakes(const QList<TomlTable> &tables, const Lesson &lesson)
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
        if (lesson.prose.parts.value("mistake " + id).isEmpty())
            table.refuse(Tr::tr("text.md has no text under “<!-- mistake %1 -->”").arg(id));
        Mistake &mistake = mistakes.emplace_back(
            Mistake{id, sign("finding"), sign("pattern"), sign("has"), sign("lacks"), sign("output")});
        mistake.when = table.text("when");
        mistake.kernel = table.text("kernel");
        mistake.like = table.texts("like");
        if (table.has("case"))
            mistake.at = readCase(table.table("case"), lesson.experiment);
        if (lesson.watchesEveryCase && mistake.readsText())
            table.refuse(Tr::tr("format 2 has no “has” or “lacks”: restate it with “when” or “like”"));
        if (mistake.like.size() % 2 != 0)
            table.refuse(Tr::tr("“like” takes pairs: a text of the reference, and what replaces it"), "like");
        if (!mistake.when.isEmpty())
            compileExpression(mistake.when);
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
    const TomlTable file = TomlTable::load(
        path,
        {"cases", "races", "inside", "settings", "goals", "rules", "mistakes", "animation", "challenge", "example"},
        {Lesson::formatVersion});
    const Experiment &experiment = lesson.experiment;
    lesson.watchesEveryCase = file.text("format") != "1";
    if (lesson.watchesEveryCase && file.has("races"))
        file.refuse(Tr::tr("format 2 has no “races”, since Check watches every case"), "races");
    const TomlTable example = file.table("example", {"parameters", "buffers"});
    lesson.example = experiment;
    lesson.example.parameters.insert(readCase(example.table("parameters"), experiment));
    lesson.example.buffers.insert(example.table("buffers", experiment.buffers.keys()).entries());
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
    lesson.rules = readMistakes(file.tables("rules", {"id", "has", "lacks", "when", "case", "kernel"}), lesson);
    lesson.mistakes = readMistakes(file.tables("mistakes", {"id", "finding", "pattern", "has", "lacks", "output",
                                                            "when", "case", "kernel", "like"}),
                                   lesson);
    if (file.has("challenge")) {
        const TomlTable table = file.table("challenge", {"case", "full_share"});
        if (experiment.bytes.isEmpty() && experiment.operations.isEmpty())
            table.refuse(Tr::tr("a challenge's experiment must give its bytes or its operations"));
        lesson.challenge = {readCase(table.table("case"), experiment), table.number("full_share", 1, 0.001, 1)};
    }
    if (file.has("animation")) {
        const TomlTable table = file.table("animation", {"buffer", "frames", "case"});
        if (!experiment.buffers.contains(table.text("buffer")))
            table.refuse(Tr::tr("No step uses a buffer named “%1”.").arg(table.text("buffer")));
        lesson.animation = {table.text("buffer"), static_cast<int>(table.number("frames", 200, 2, 2000)),
                            readCase(table.table("case"), experiment)};
    }
    if (lesson.isHostCode &&
        (lesson.races || lesson.inside || lesson.animation || lesson.challenge || !lesson.goals.isEmpty()))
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
        lesson.hiddenCases = withPlace(
            hidden, [&] { return readCases(TomlTable::load(hidden, {"cases"}, {formatVersion}), lesson.experiment); });
    return lesson;
}

QString Lesson::fingerprint() const
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QString &path : {file("lesson.toml"), experiment.path, experiment.absolute(experiment.reference.source)})
        hash.addData(readTextFile(path).toUtf8());
    return QString::fromLatin1(hash.result().toHex());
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
