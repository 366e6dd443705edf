// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"
#include "engine/base/wording.h"

namespace clwb {

// The enumerations of the model are stored as numbers: add to their ends only.

enum class Status {
    Ok,
    BuildFailed,
    InvalidLaunch,
    RunFailed,
    WrongResult,
    CheckFailed,
    Crashed,
    TimedOut,
    Cancelled,
    NoDevice,
    BadInput,
    CheckIncomplete, ///< nothing was found, but not everything was looked at
};

enum class Severity { Error, Warning, Note };

/// The names in JSON results, such as "build-failed". They are never translated.
QString statusName(Status status);
QString severityName(Severity severity);

/// Something that the product noticed, as it travels and is stored. It is made from a type with CLWB_FINDING, and holds
/// no sentence: describe() words it in the user's language.
struct Finding {
    QString id;
    QCborMap arguments; ///< the type's fields
    Severity severity = Severity::Error;
    QString file;
    int line = 0;
    CLWB_FIELDS(id, arguments, severity, file, line)

    Finding() = default;
    Finding(const Wording &wording, Severity level, const QCborValue &values);

    /// Whether it has the type's id, and also its case if the type has only one.
    template <class T>
    bool is() const
    {
        return hasKey(T::findingKey);
    }
    /// Several tools raise some ids, each with a type of its own.
    template <class T>
    bool hasIdOf() const
    {
        return hasKey(T::findingKey.substr(0, T::findingKey.find('/')));
    }
    QString wordingCase() const;
    bool isWordedAs(const Finding &other) const { return id == other.id && wordingCase() == other.wordingCase(); }

    /// Those of its fields that `T` has too.
    template <class T>
    T as() const
    {
        return fromCbor<T>(arguments);
    }
    /// Sets the fields that have a value in `more`.
    template <class T>
    Finding &add(const T &more)
    {
        return addFields(toCbor(more));
    }
    /// Takes the id, the wording and the fields of `other`, and keeps the rest.
    void reword(const Finding &other);
    /// The message of `further` follows its own.
    void addSentence(const Finding &further);
    QList<Finding> furtherSentences() const;

private:
    bool hasKey(std::string_view key) const;
    Finding &addFields(const QCborValue &values);
};

/// Makes a struct a kind of finding, with a key ("id" or "id/case"), a severity and its members. One CLWB_WORDING or
/// some CLWB_CASEs follow, each with a message, and then perhaps a fix and a meaning.
#define CLWB_FINDING(key, level, ...)                                                                                  \
    static constexpr std::string_view findingKey = key;                                                                \
    static constexpr Severity usualSeverity = Severity::level;                                                         \
    CLWB_FIELDS(__VA_ARGS__)
/// The struct converts to a Finding with these words.
#define CLWB_WORDING(...)                                                                                              \
    static inline const Listed<Wording> wording{Wording(fieldNames, findingKey, "", __VA_ARGS__)};                     \
    operator Finding() const                                                                                           \
    {                                                                                                                  \
        return {wording, usualSeverity, toCbor(*this)};                                                                \
    }
/// `function` gives a Finding with these words.
#define CLWB_CASE(function, name, ...)                                                                                 \
    static inline const Listed<Wording> function##Wording{Wording(fieldNames, findingKey, name, __VA_ARGS__)};         \
    Finding function() const                                                                                           \
    {                                                                                                                  \
        return {function##Wording, usualSeverity, toCbor(*this)};                                                      \
    }

Finding withSeverity(Severity severity, Finding finding);
Finding located(Finding finding, const QString &file, int line);

template <class T>
bool contains(const QList<Finding> &findings)
{
    return std::ranges::any_of(findings, &Finding::is<T>);
}

/// What any finding may say besides its own fields.
struct Assessment {
    static constexpr QLatin1StringView proven{"proven"};
    static constexpr QLatin1StringView likely{"likely"};
    QString certainty;
    std::optional<bool> helped; ///< its fix was tried
    QString command;            ///< for the user to copy into a terminal; the product never runs it
    std::optional<bool> fatal;  ///< the faulty driver takes down programs that have no use for it
    CLWB_FIELDS(certainty, helped, command, fatal)
};

/// How a request ended.
struct Outcome {
    Status status = Status::Ok;
    QList<Finding> findings;
    CLWB_FIELDS(status, findings)

    bool ok() const { return status == Status::Ok; }
    static Outcome badInput(const QString &message);
};

/// Thrown to end a request early, in the worker and in the client alike.
struct Failure {
    Outcome outcome;

    explicit Failure(Outcome ending) : outcome(std::move(ending)) {}
    Failure(Status status, Finding finding) : outcome{status, {std::move(finding)}} {}
};

CLWB_SERIALISED_ONCE(Finding)
CLWB_SERIALISED_ONCE(Outcome)
CLWB_SERIALISED_ONCE(Assessment)

} // namespace clwb
