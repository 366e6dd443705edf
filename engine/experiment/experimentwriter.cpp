// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/editabletext.h"
#include "engine/base/files.h"
#include "engine/experiment/experiment.h"
#include "engine/experiment/experimentfile.h"
#include "engine/experiment/tomlnotes.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace clwb {
namespace {

/// JSON's strings and arrays of them are valid TOML.
QString array(const QStringList &items)
{
    if (items.isEmpty())
        return {};
    return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(items)).toJson(QJsonDocument::Compact))
        .replace(QChar(0x7F), "\\u007F");
}

QString quoted(const QString &text)
{
    return text.isEmpty() ? QString() : array({text}).mid(1).chopped(1);
}

/// Plain numbers need no quotes.
QString value(const QString &text)
{
    static const QRegularExpression number(R"(\A-?(0|[1-9]\d{0,14})(\.\d{1,8})?\z)");
    return number.match(text).hasMatch() ? text : quoted(text);
}

QString unlessUsual(double number, double usual)
{
    return number == usual ? QString() : numberText(number);
}

class Writer
{
public:
    using Lines = QList<std::pair<QString, QString>>;

    explicit Writer(const QString &earlierText) : m_notes(earlierText) {}

    /// Keys with empty values are left out.
    void table(const QString &place, const QString &header, Lines lines)
    {
        const QString prefix = place.isEmpty() ? place : place + u'.';
        if (!header.isEmpty())
            m_text += u'\n' + m_notes.annotate(place, header);
        std::ranges::stable_sort(lines, {}, [&](const auto &line) { return m_notes.lineOf(prefix + line.first); });
        for (const auto &[key, text] : lines) {
            if (!text.isEmpty())
                m_text += m_notes.annotate(prefix + key, (isIdentifier(key) ? key : quoted(key)) + " = " + text);
        }
    }

    void entries(const QString &place, const QString &name, const Entries &entries)
    {
        Lines lines;
        for (auto entry = entries.begin(); entry != entries.end(); ++entry)
            lines.append({entry.key(), value(entry.value())});
        if (!lines.isEmpty())
            table(place, u'[' + name + u']', lines);
    }

    void steps(const QString &name, const QList<Step> &steps)
    {
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const Step &step = steps[index];
            const QString place = name + u'.' + QString::number(index);
            table(place, "[[" + name + "]]",
                  {{"kernel", quoted(step.kernel)},
                   {"global", value(step.global)},
                   {"local", value(step.local)},
                   {"offset", value(step.offset)},
                   {"repeat", value(step.repeat)},
                   {"counter", quoted(step.counter)},
                   {"swap", array(step.swap)}});
            entries(place + ".arguments", name + ".arguments", step.arguments);
        }
    }

    void tuning(const Tuning &tuning, const QMap<QString, Entries> &tuned)
    {
        if (tuning != Tuning()) {
            table("tune", "[tune]",
                  {{"objective", value(tuning.objective)},
                   {"sizes", array(tuning.sizes)},
                   {"constraints", array(tuning.constraints)}});
            entries("tune.parameters", "tune.parameters", tuning.parameters);
        }
        int index = 0;
        for (auto best = tuned.begin(); best != tuned.end(); ++best) {
            const QString place = "tuned." + QString::number(index++);
            table(place, "[[tuned]]", {{"device", quoted(best.key())}});
            entries(place + ".parameters", "tuned.parameters", best.value());
        }
    }

    QString text() const { return m_text + m_notes.rest(); }

private:
    TomlNotes m_notes;
    QString m_text;
};

} // namespace

QString formatExperiment(const Experiment &experiment, const QString &earlierText)
{
    Writer writer(earlierText);
    const bool tunes = experiment.tuning != Tuning();
    writer.table({}, {},
                 {{"format", QString::number(experiment.seed != 0 || !experiment.reference.python.isEmpty() ||
                                                     !(experiment.linked + experiment.unwritten).isEmpty()
                                                 ? 3
                                             : tunes || !experiment.tuned.isEmpty() ? 2
                                                                                    : 1)},
                  {"title", quoted(experiment.title)},
                  {"description", quoted(experiment.description)},
                  {"source", experiment.linked.isEmpty() ? quoted(experiment.source)
                                                         : array(QStringList{experiment.source} + experiment.linked)},
                  {"workload", quoted(experiment.workload)},
                  {"options", quoted(experiment.options)},
                  {"include", array(experiment.includes)},
                  {"repeat", unlessUsual(experiment.repeats, 0)},
                  {"timeout", unlessUsual(experiment.timeout, Experiment::defaultTimeout)},
                  {"seed", unlessUsual(experiment.seed, 0)},
                  {"unwritten", array(experiment.unwritten)},
                  {"memory", quoted(experiment.memory)},
                  {"queues", quoted(experiment.queues)},
                  {"bytes", value(experiment.bytes)},
                  {"operations", value(experiment.operations)}});
    writer.entries("parameters", "parameters", experiment.parameters);
    writer.entries("buffers", "buffers", experiment.buffers);
    writer.steps("steps", experiment.steps);

    const Reference &reference = experiment.reference;
    if (!reference.isEmpty() || (tunes && reference != Reference())) {
        writer.table(
            "reference", "[reference]",
            {{"source", quoted(reference.source)},
             {"kernel", quoted(reference.kernel)},
             {"python", quoted(reference.python)},
             {"compare", array(reference.compare)},
             {"absolute", reference.tolerance.absolute ? numberText(*reference.tolerance.absolute) : QString()},
             {"relative", unlessUsual(reference.tolerance.relative, Tolerance().relative)}});
        writer.entries("reference.files", "reference.files", reference.files);
        writer.steps("reference.steps", reference.steps);
    }
    writer.tuning(experiment.tuning, experiment.tuned);
    return writer.text();
}

void saveExperiment(const Experiment &experiment, const QString &earlierPath)
{
    const bool exists = !Experiment::forSource(earlierPath).isBare() && QFileInfo::exists(earlierPath);
    const EditableText earlier(exists ? readFile(earlierPath, maxTextFileBytes) : QByteArray());
    writeFile(experiment.path, earlier.encode(formatExperiment(experiment, earlier.text())));
}

} // namespace clwb
