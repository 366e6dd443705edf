// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/files.h"
#include "engine/base/formatversion.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/experiment.h"
#include "engine/experiment/tomltext.h"

#include <QFileInfo>

namespace clwb {
namespace {

[[noreturn]] void refuse(const toml::source_region &where, const QString &message)
{
    refuseLine(where.begin.line, message);
}

void requireFew(const toml::node &node, size_t entries)
{
    constexpr size_t maxEntries = 256;
    if (entries > maxEntries)
        refuse(node.source(), Tr::tr("this has more than the limit of %1 entries").arg(maxEntries));
}

/// A number or an expression; an array of them is one comma-separated list.
QString textOf(const toml::node &node)
{
    if (const auto *text = node.as_string())
        return QString::fromStdString(text->get());
    if (const auto *integer = node.as_integer())
        return QString::number(integer->get());
    if (const auto *truth = node.as_boolean())
        return QString::number(truth->get() ? 1 : 0);
    if (const auto *floating = node.as_floating_point()) {
        const QString text = numberText(floating->get());
        bool whole = false;
        static_cast<void>(text.toLongLong(&whole));
        return whole ? text + ".0" : text;
    }
    if (!node.is_array())
        refuse(node.source(), Tr::tr("a number or a text in quotes is expected"));
    QStringList items;
    for (const toml::node &item : *node.as_array())
        items.append(textOf(item));
    return items.join(", ");
}

/// Reads the keys of one table. A key that nobody asks for is an error, as it is most likely misspelt.
class Fields
{
public:
    explicit Fields(const toml::node &node) : m_table(asTable(node)) {}

    const toml::node *take(const char *key)
    {
        m_known.append(QString::fromLatin1(key));
        return m_table.get(key);
    }

    QString text(const char *key)
    {
        const toml::node *node = take(key);
        return node ? textOf(*node) : QString();
    }

    double number(const char *key, double fallback, double least, double most)
    {
        const toml::node *node = take(key);
        const double value = node ? node->value_or(qQNaN()) : fallback;
        if (node && (qIsNaN(value) || value < least || value > most))
            refuse(node->source(),
                   Tr::tr("%1 must be a number from %2 to %3").arg(m_known.last()).arg(least).arg(most));
        return value;
    }

    std::optional<double> numberIfGiven(const char *key, double least, double most)
    {
        const double value = number(key, 0, least, most);
        return m_table.contains(key) ? std::optional(value) : std::nullopt;
    }

    QStringList list(const char *key)
    {
        QStringList items;
        forEachItem(key, [&](const toml::node &item) { items.append(textOf(item)); });
        return items;
    }

    Entries entries(const char *key)
    {
        Entries result;
        if (const toml::node *node = take(key)) {
            requireFew(*node, asTable(*node).size());
            for (const auto &[name, value] : asTable(*node))
                result[QString::fromUtf8(name.data(), name.length())] = textOf(value);
        }
        return result;
    }

    QList<Step> steps()
    {
        QList<Step> result;
        forEachItem("steps", [&](const toml::node &item) {
            Fields step(item);
            result.append({step.text("kernel"), step.text("global"), step.text("local"), step.text("offset"),
                           step.text("repeat"), step.text("counter"), step.list("swap"), step.entries("arguments")});
            step.refuseTheRest();
        });
        return result;
    }

    QMap<QString, Entries> tuned()
    {
        QMap<QString, Entries> result;
        forEachItem("tuned", [&](const toml::node &item) {
            Fields best(item);
            const QString device = best.text("device");
            result[device] = best.entries("parameters");
            best.refuseTheRest();
        });
        return result;
    }

    void refuseTheRest() const
    {
        for (const auto &[key, value] : m_table) {
            const QString name = QString::fromUtf8(key.data(), key.length());
            if (!m_known.contains(name))
                refuse(key.source(), Tr::tr("“%1” is not known here. The keys are: %2").arg(name, m_known.join(", ")));
        }
    }

private:
    static const toml::table &asTable(const toml::node &node)
    {
        if (!node.is_table())
            refuse(node.source(), Tr::tr("a table is expected"));
        return *node.as_table();
    }

    template <class Action>
    void forEachItem(const char *key, Action action)
    {
        const toml::node *node = take(key);
        if (const toml::array *items = node ? node->as_array() : nullptr) {
            requireFew(*node, items->size());
            std::for_each(items->begin(), items->end(), action);
        } else if (node) {
            action(*node);
        }
    }

    const toml::table &m_table;
    QStringList m_known;
};

Tuning readTuning(const toml::node &node)
{
    Fields fields(node);
    Tuning tuning{fields.entries("parameters"), fields.list("constraints"), fields.text("objective"),
                  fields.list("sizes")};
    fields.refuseTheRest();
    return tuning;
}

/// The tuner compares with a candidate where there is nothing else, and takes the tolerance for that.
Reference readReference(const toml::node &node, bool isTuned)
{
    Fields fields(node);
    const Tolerance usual;
    Reference reference{fields.text("source"),
                        fields.text("kernel"),
                        fields.steps(),
                        fields.list("compare"),
                        fields.entries("files"),
                        {fields.numberIfGiven("absolute", 0, Tolerance::most),
                         fields.number("relative", usual.relative, 0, Tolerance::most)}};
    fields.refuseTheRest();
    if (reference.isEmpty() && !isTuned)
        refuse(node.source(), Tr::tr("a reference needs a kernel, steps or files"));
    return reference;
}

Experiment readExperiment(const toml::table &document, const QString &path)
{
    Fields fields(document);
    const toml::node *format = fields.take("format");
    const qint64 version = format ? format->value_or(qint64{0}) : 0;
    if (version < 1)
        throw InputError(Tr::tr("an experiment begins with “format = %1”").arg(1));
    refuseNewerFormat(version, Experiment::formatVersion);

    Experiment experiment{
        path,
        fields.text("title"),
        fields.text("description"),
        fields.text("source"),
        fields.text("workload"),
        fields.list("options").join(u' '),
        fields.list("include"),
        static_cast<int>(fields.number("repeat", 0, 1, Experiment::maxRepeats)),
        fields.number("timeout", Experiment::defaultTimeout, Experiment::minTimeout, Experiment::maxTimeout),
        fields.text("bytes"),
        fields.text("operations"),
        fields.entries("parameters"),
        fields.entries("buffers"),
        fields.steps()};
    experiment.memory = fields.text("memory");
    experiment.queues = fields.text("queues");
    if (const toml::node *tuning = fields.take("tune"))
        experiment.tuning = readTuning(*tuning);
    experiment.tuned = fields.tuned();
    if (const toml::node *reference = fields.take("reference"))
        experiment.reference = readReference(*reference, experiment.tuning != Tuning());
    fields.refuseTheRest();
    if (experiment.source.isEmpty())
        experiment.source = QFileInfo(path).completeBaseName() + ".cl";
    return experiment;
}

} // namespace

Experiment Experiment::load(const QString &path)
{
    const Experiment bare = forSource(path);
    return bare.isBare() ? bare : parseExperiment(decodeText(readFile(path, maxTomlBytes)), bare.path);
}

Experiment parseExperiment(const QString &text, const QString &path)
{
    return withPlace(path, [&] { return readExperiment(parseToml(text), path); });
}

} // namespace clwb
