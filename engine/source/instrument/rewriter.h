// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/instrument/edits.h"
#include "engine/source/instrument/instrument.h"
#include "engine/source/lockstep.h"
#include "engine/source/quietphases.h"

namespace clwb {

using namespace Qt::StringLiterals;

/// What the rewriters of a program's functions share.
struct Rewriting {
    const SyntaxTree &tree;
    const MemoryUse &use;
    Purpose purpose;
    const QHash<int, qint64> &granules;
    Lockstep lockstep{use};
    QuietPhases quietPhases{tree, use};
    QHash<int, qint64> shadowStarts; ///< in granules, of the objects that are __local or __global variables
    QHash<int, int> knownSlots;      ///< of the objects that escape
    Instrumented result;
    int names = 0;
};

/// Rewrites one function. Its members are defined by subject, in the files that the headings name.
///
/// The code that it writes calls resources/instrumentation. Beside each variable it keeps a mask of what is unset (see
/// unsetmask.h), and beside each pointer the object that it came from, so that an overrun is one wherever it lands.
class Rewriter
{
public:
    /// `asKernel` is false for a kernel as another kernel calls it.
    Rewriter(Rewriting &program, const Node &function, bool asKernel);

    // functions.cpp
    QString rewritten();

private:
    /// Expressions that hold once the value's own has been evaluated. An empty `object` is none.
    struct Value {
        QString unset;
        QString object;
    };

    /// What an expression assigns to or reads. Once `setup` has run, `text` and `swizzle` name it with no side effect.
    struct Place {
        QString setup;
        QString text;
        QString swizzle;
        QStringList lanes;
        const Type *type = nullptr;     ///< before the swizzle
        const Node *variable = nullptr; ///< if it is outside memory
        std::optional<Value> temporary; ///< if it is part of a value that has no address
        QString object;
        QString pointer;      ///< that it is reached through, if any
        qint64 alignment = 1; ///< of that pointer
        QStringList valid;    ///< the checks of its indices
        QSet<int> targets;
    };

    /// An access whose bounds have been checked by `setup`.
    struct Reach {
        QString setup;
        QString ok;
        QString site;
        QString object;
        QString offset;
        QString address;
        AddressSpace space = AddressSpace::Private;
        qint64 bytes = 0;
        qint64 part = 1; ///< the bytes for each bit of `parts`, which are those that it touches
        QString parts;
        bool isWatched = true; ///< false if nothing but its bounds matters
    };

    // functions.cpp
    QString addedParameters() const;
    QString prologue();
    QString argumentObject(const Node &parameter) const;
    QString variableObject(const Node &variable) const;
    QString beginLife(const Node &variable, const QString &unsetParts);
    QString makeKnown(int object, const QString &description) const;
    QString unsetOf(const Node &variable);
    QString objectOf(const Node &variable);
    QString declare(const QString &type, const QString &name, const QString &first);
    QString newUnset(const Type &type);
    QString newObject();
    QString newName();
    QString newSite(const Node &node, const QString &array = {}, qint64 length = 0);
    QString pathThrough(const QString &round);
    [[noreturn]] void refuse(const Finding &reason, const Node &node) const;
    bool checks() const { return m_program.purpose == Purpose::Check; }
    bool debugs() const { return m_program.purpose == Purpose::Debug; }
    bool counts() const { return m_program.purpose == Purpose::Count; }
    bool samples() const { return m_program.purpose == Purpose::Sample; }
    bool records() const { return m_program.purpose == Purpose::Record || samples() || debugs(); }
    QString textOf(const Node &node) const { return m_edits.text(node); }
    static QString zeroOf(const Type &type) { return type.isAggregate() ? u"{}"_s : u"0"_s; }
    static QString orZero(const QString &mask) { return mask.isEmpty() ? "0" : mask; }
    static QString orNothing(const QString &object) { return object.isEmpty() ? "clwb_nothing()" : object; }

    // statements.cpp
    QString statement(const Node &node);
    QString plainStatement(const Node &node);
    void declarations(const Node &node);
    QString initialise(const Node &variable);
    QString loop(const Node &node);
    QString increment(const Node &node);
    QString jump(const Node &node);
    QString leave(const Node &node);
    void assembly(const Node &node);

    // masking.cpp
    QString maskedStatement(const Node &node);
    QString maskedIf(const Node &node);
    QString maskedLoop(const Node &node);
    QString switchOff(const Node &until, bool ofRound = false);
    QString sleepUnless(const Node &condition, const Node &until);
    void guardInitialiser(const Node &initialiser);
    static QString wakeAt(const Node &node, bool ofRound = false);

    // tracing.cpp. Each does nothing unless the purpose needs it.
    /// A statement that counts, or writes down, that a work-item has come here. Call it before the node is rewritten.
    QString stepAt(const Node &node);
    /// Gives an operand that is not always evaluated a counter. Call it after the node is rewritten.
    void countArm(const Node &node);
    /// Statements that write down the variables that the node has declared or changed.
    QString valuesAfter(const Node &node);
    QString show(const Node &variable);
    /// Rewrites a condition, as a step of its own if `isStep`.
    void tracedCondition(const Node &condition, bool isStep);
    /// The test of a for belongs to the step that comes before it on its line, if there is one.
    static bool isStepOfLoop(const Node &condition);
    /// To follow a loop's test: it ends a loop that has gone on for too long.
    QString roundLimit(const QString &round) const;

    // expressions.cpp
    Value value(const Node &node);
    Value cast(const Node &node);
    Value unary(const Node &node);
    Value binary(const Node &node);
    Value choice(const Node &node);
    Value list(const Node &node);
    Value userCall(const Node &node);
    /// Reports the value if it is unset, as `use`: "DECIDES" or "INDEXES".
    Value decisive(const Node &node, const char *use);
    /// Appends a statement that evaluates it to `setup`, and returns what stands for it then.
    QString bind(const Node &node, QString &setup);
    Value finding(const Node &pointer);
    void count(const Node &node, const Type &type, int each = 1);

    // places.cpp
    Place place(const Node &node);
    Place pointedTo(const Node &pointer, const Node *index);
    Place element(const Node &subscript);
    Value addressOf(const Node &node);
    Value read(const Node &node);
    Value assign(const Node &node);
    Value assignVariable(const Node &node, const Place &target);
    Reach reach(const Node &node, const Place &place, Touch touch);
    Reach reach(const Node &node, Reach wanted, const QSet<int> &targets, Touch touch, const QStringList &conditions);
    /// An expression that notes the access, and gives the mask of what was unset there.
    QString note(const Reach &reach, const QString &touch, const QString &unsetParts = {},
                 const QString &digest = {}) const;
    static QString addressText(const QString &pointer, AddressSpace space);
    static QString touchName(Touch touch);
    static QString spaceName(AddressSpace space);
    static QString digestOf(const QString &name, const Type &type);
    bool startsExchange(const Node &read) const;

    // builtincalls.cpp
    Value builtinCall(const Node &call);
    Value arithmetic(const Node &call);
    Value memoryCall(const Node &call, const Builtin &builtin);
    Value imageCall(const Node &call, bool writes);
    Value groupCopy(const Node &call);
    Value groupWait(const Node &call);
    /// Statements for the arguments, whose values and names it adds to the lists.
    QString bindArguments(const Node &call, QList<Value> &values, QStringList &names);
    QString arrival(const Node &call, const QString &fences);

    Rewriting &m_program;
    const MemoryUse &m_use;
    const Node &m_function;
    bool m_isKernel;
    bool m_masks;
    Edits m_edits;
    QString m_declarations; ///< of our own variables, which all stand at the top
    QHash<const Node *, QString> m_unsets;
    QHash<const Node *, QString> m_objects;
    QString m_path = "clwb_path";
    QString m_guardEnd; ///< the label behind the statement that only running work-items are in
};

} // namespace clwb
