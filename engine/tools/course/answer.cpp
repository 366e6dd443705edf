// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/answer.h"

#include "engine/base/files.h"
#include "engine/model/fill.h"
#include "engine/model/sourcetext.h"

#include <QDir>

namespace clwb::course {
namespace {

struct LessonSetting {
    QString name;
    QStringList choices;
    QString value;
    CLWB_FINDING("lesson-setting", Error, name, choices, value)
    CLWB_CASE(asName, "name", Findings::tr("{name} cannot be set in this lesson. These can: {choices}."))
    CLWB_CASE(asValue, "value", Findings::tr("{name} cannot be “{value}”. It takes: {choices}."))
};

struct LessonInclude {
    CLWB_FINDING("lesson-include", Error)
    CLWB_WORDING(Findings::tr("An answer is one file, and cannot use #include."),
                 Findings::tr("Copy what you need into it."))
};

struct Setting {
    QString name;
    QString value;
    int line = 0;
};

QList<Setting> settingsIn(const QString &text)
{
    static const QRegularExpression directive(R"re(^\s*//\s*set\s+(\w+)\s*=\s*"?([\w:.-]*)"?;?\s*(//.*)?$)re",
                                              QRegularExpression::CaseInsensitiveOption);
    QList<Setting> settings;
    int number = 0;
    for (const QString &line : text.split(u'\n')) {
        ++number;
        if (const QRegularExpressionMatch match = directive.match(line); match.hasMatch())
            settings.append({match.captured(1), match.captured(2).toLower(), number});
    }
    return settings;
}

} // namespace

Answer Answer::read(const QString &path)
{
    return {QDir::cleanPath(QFileInfo(path).absoluteFilePath()), decodeText(readFile(path, maxBytes))};
}

Entries Answer::settings(const Lesson &lesson) const
{
    Entries chosen;
    for (const Setting &setting : settingsIn(text)) {
        // In a lesson without settings, such a line is an ordinary comment.
        if (lesson.settings.isEmpty())
            break;
        const bool known = lesson.settings.contains(setting.name);
        const QStringList values = lesson.settings.value(setting.name);
        const qsizetype index = values.indexOf(
            QRegularExpression(QRegularExpression::escape(setting.value), QRegularExpression::CaseInsensitiveOption));
        if (index < 0) {
            const LessonSetting wrong{setting.name, known ? values : lesson.settings.keys(), setting.value};
            throw Failure(Status::InvalidLaunch, located(known ? wrong.asValue() : wrong.asName(), path, setting.line));
        }
        chosen[setting.name] = values[index];
    }
    return chosen;
}

QString Answer::code() const
{
    QString result = withoutComments(text).simplified();
    Entries last;
    for (const Setting &setting : settingsIn(text))
        last[setting.name] = setting.value;
    for (auto setting = last.begin(); setting != last.end(); ++setting)
        result += " set " + setting.key() + " = " + *setting + u';';
    return result;
}

int experimentSeed(quint32 seed)
{
    return static_cast<int>(seed % firstAwkwardSeed);
}

void applySettings(Experiment &experiment, const Entries &settings)
{
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        (setting.key() == "memory"   ? experiment.memory
         : setting.key() == "queues" ? experiment.queues
                                     : experiment.parameters[setting.key()]) = *setting;
    }
}

Job jobFor(const Lesson &lesson, const Answer &answer, const Case &at, const Device &device, quint32 seed)
{
    // Headers are read by the client, outside any sandbox, and would not be handed in.
    static const QRegularExpression include(R"((#|%:|\?\?=)\s*(include|import|embed)|__has_(include|embed))");
    static const QRegularExpression joinedLines(R"((\\|\?\?/)[ \t]*\r?\n)");
    const QString code = withoutComments(QString(answer.text).remove(joinedLines));
    if (const qsizetype found = code.indexOf(include); found >= 0) {
        throw Failure(Status::BuildFailed,
                      located(LessonInclude{}, answer.path, static_cast<int>(code.left(found).count(u'\n')) + 1));
    }
    Job job{lesson.experiment, device};
    job.experiment.source = answer.path;
    job.experiment.reference = {};
    job.experiment.parameters.insert(at);
    job.experiment.seed = experimentSeed(seed);
    applySettings(job.experiment, answer.settings(lesson));
    job.unsaved[job.experiment.sourcePath()] = answer.text;
    return job;
}

} // namespace clwb::course
