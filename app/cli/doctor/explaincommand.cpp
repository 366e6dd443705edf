// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"
#include "engine/base/files.h"
#include "engine/tools/doctor/explanation.h"

namespace clwb::cli {
namespace {

struct ExplainOptions {
    QStringList words;
    QString file;
};

QJsonObject toJson(const Explanation::Error &error)
{
    QJsonArray causes;
    for (const ErrorCause *cause : error.causes())
        causes.append(QJsonObject{{"id", *cause->fault ? QJsonValue(QLatin1StringView(cause->fault)) : QJsonValue()},
                                  {"text", errorText(cause->text)},
                                  {"fix", errorText(cause->fix)}});
    return {
        {"code", error.entry->code},
        {"name", QLatin1StringView(error.entry->name)},
        {"meaning", errorText(error.entry->meaning)},
        {"calls", QJsonArray::fromStringList(QString::fromLatin1(error.entry->calls).split(u' ', Qt::SkipEmptyParts))},
        {"causes", causes}};
}

QString textToExplain(const ExplainOptions &options)
{
    if (options.words.isEmpty() == options.file.isEmpty())
        throw InputError(
            Tr::tr("Give a code such as -54, a name, or a program's output; or else --file, or - for standard input."));
    if (!options.file.isEmpty())
        return readTextFile(options.file);
    QFile input;
    if (options.words != QStringList{"-"} || !input.open(stdin, QIODevice::ReadOnly))
        return options.words.join(u' ');
    return decodeText(input.read(4 * Explanation::maxTextLength + 1));
}

void explain(Invocation &invocation, const ExplainOptions &options)
{
    const Explanation explanation = Explanation::of(textToExplain(options));
    if (explanation.isEmpty())
        throw InputError(explanation.whyEmpty());
    Report &report = invocation.report;
    QJsonArray errors;
    for (const Explanation::Error &error : explanation.errors)
        errors.append(toJson(error));
    const QJsonObject first = errors.at(0).toObject();
    for (auto key = first.begin(); key != first.end(); ++key)
        report.json[key.key()] = key.value();
    report.json["errors"] = errors;
    report.outcome.findings = explanation.findings;
    report.findingsShown = explanation.findings.size();
    report.say(articleOf(explanation));
}

} // namespace

Command explainCommand()
{
    auto options = std::make_shared<ExplainOptions>();
    return {"explain",
            Tr::tr("Explain an error code, or another program's error output or build log"),
            {{"TEXT", "TEXT", Tr::tr("A number, a name or the output; - reads standard input"), &options->words},
             {"--file", "PATH", Tr::tr("Read the output from a file"), &options->file}},
            {{"code", QJsonValue()},
             {"name", QJsonValue()},
             {"meaning", QJsonValue()},
             {"calls", QJsonArray()},
             {"causes", QJsonArray()},
             {"errors", QJsonArray()}},
            [options](Invocation &invocation) { explain(invocation, *options); }};
}

} // namespace clwb::cli
