// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/finding.h"

namespace clwb {

namespace {

constexpr QLatin1StringView caseKey("case");
constexpr QLatin1StringView sentencesKey("also");

QLatin1StringView viewOf(std::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

struct BadInput {
    QString text;
    CLWB_FINDING("bad-input", Error, text)
    CLWB_WORDING("{text}")
};

} // namespace

QString statusName(Status status)
{
    static const QStringList names = {"ok",           "build-failed", "invalid-launch", "run-failed",
                                      "wrong-result", "check-failed", "crashed",        "timed-out",
                                      "cancelled",    "no-device",    "bad-input",      "check-incomplete"};
    return names.value(static_cast<int>(status), "run-failed");
}

QString severityName(Severity severity)
{
    static const QStringList names = {"error", "warning", "note"};
    return names.value(static_cast<int>(severity), "error");
}

Finding::Finding(const Wording &wording, Severity level, const QCborValue &values)
    : id(viewOf(wording.id)), arguments(values.toMap()), severity(level)
{
    if (!wording.wordingCase.empty())
        arguments.insert(caseKey, viewOf(wording.wordingCase));
}

QString Finding::wordingCase() const
{
    return arguments.value(caseKey).toString();
}

bool Finding::hasKey(std::string_view key) const
{
    const size_t slash = key.find('/');
    return (key.starts_with('*') || id == viewOf(key.substr(0, slash))) &&
           (slash == std::string_view::npos || wordingCase() == viewOf(key.substr(slash + 1)));
}

Finding &Finding::addFields(const QCborValue &values)
{
    for (const auto &[name, value] : values.toMap()) {
        if (!value.isNull() && value != QCborValue(QString()))
            arguments.insert(name, value);
    }
    return *this;
}

void Finding::reword(const Finding &other)
{
    id = other.id;
    arguments.remove(caseKey);
    addFields(other.arguments);
}

void Finding::addSentence(const Finding &further)
{
    arguments.insert(sentencesKey, toCbor(furtherSentences() << further));
}

QList<Finding> Finding::furtherSentences() const
{
    return fromCbor<QList<Finding>>(arguments.value(sentencesKey));
}

Finding withSeverity(Severity severity, Finding finding)
{
    finding.severity = severity;
    return finding;
}

Finding located(Finding finding, const QString &file, int line)
{
    finding.file = file;
    finding.line = line;
    return finding;
}

Outcome Outcome::badInput(const QString &message)
{
    return {Status::BadInput, {BadInput{message}}};
}

CLWB_SERIALISERS(Finding)
CLWB_SERIALISERS(Outcome)
CLWB_SERIALISERS(Assessment)

} // namespace clwb
