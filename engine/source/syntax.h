// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/clang.h"
#include "engine/source/types.h"

#include <functional>

namespace clwb {

/// A declaration, statement or expression, as Clang sees it. The comments give each kind's children.
struct Node {
    enum class Kind {
        Other,    ///< `name` has Clang's name for it
        Nothing,  ///< a part that is left out, as in for (;;)
        Function, ///< parameters, then the body if it has one
        Parameter,
        Variable, ///< its initialiser, if it has one
        Block,
        Declarations,
        If,     ///< condition, then, perhaps else
        For,    ///< start, nothing, condition, step, body
        While,  ///< condition, body
        Do,     ///< body, condition
        Switch, ///< value, body
        Case,   ///< the statement is the last
        Label,
        Hinted, ///< a statement with an attribute
        Goto,
        Break,
        Continue,
        Return,
        Assembly, ///< its operands
        Literal,
        Name,
        Parentheses,
        Cast,  ///< written or implied; `name` is Clang's, such as "LValueToRValue"
        Unary, ///< `name` is the operator, as for the next two
        Binary,
        Assignment,
        Choice, ///< a ? b : c
        Call,   ///< the arguments
        Subscript,
        Member,
        Swizzle, ///< `name` is such as "xy"
        List,    ///< an initialiser in braces, with a child for each element or field up to the last that it gives
        CompoundLiteral,
        Reinterpretation, ///< as_float() and the like
        BlockExpression,
    };

    Kind kind = Kind::Other;
    qsizetype begin =
        0; ///< in the preprocessed text. A statement ends behind its semicolon only if it is a declaration.
    qsizetype end = 0;
    qsizetype nameAt = 0;
    QString name;
    const Type *type = nullptr;  ///< never null; that of a function is what it returns
    std::optional<qint64> value; ///< of an integer literal; a member's offset
    bool isKernel = false;
    bool isStatic = false;   ///< a variable that lives as long as the program
    bool isConstant = false; ///< an expression that names no variable and calls nothing
    QList<const Node *> children;
    const Node *parent = nullptr;
    /// Of a name, or of the function that is called if that is the user's; of a function, the one with the body.
    const Node *declaration = nullptr;

    bool is(Kind other) const { return kind == other; }
    bool is(Kind other, const char *otherName) const { return kind == other && name == QLatin1StringView(otherName); }
    bool isLoop() const { return is(Kind::For) || is(Kind::While) || is(Kind::Do); }
    bool isIncrement() const { return is(Kind::Unary, "++") || is(Kind::Unary, "--"); }
    bool isRead() const { return is(Kind::Cast, "LValueToRValue"); }
    bool isBuiltinCall() const { return is(Kind::Call) && !declaration; }
    const Node &operator[](qsizetype index) const { return *children[index]; }

    /// Of a function or a loop. Null for a function that is only declared.
    const Node *body() const;
    /// Of an if, a loop, a switch or a choice. Null if there is none.
    const Node *condition() const;
    QList<const Node *> parameters() const;
    /// The function that it is in, or null.
    const Node *function() const;
    /// Without the parentheses round it and, if wanted, the casts.
    const Node &bare() const;
    const Node &uncast() const;
    /// The variable or parameter that it names, under any parentheses and casts. Null for anything else.
    const Node *variable() const;
    /// The loop or switch that a break or continue leaves.
    const Node *jumpTarget() const;
    bool isInside(const Node &other) const;

    /// Calls `action` for this node and all below it, parents first.
    void visit(const std::function<void(const Node &)> &action) const;
    bool has(const std::function<bool(const Node &)> &test) const;
};

/// A whole program.
class SyntaxTree
{
public:
    /// Throws a Failure with a SourceUnread.
    SyntaxTree(Preprocessed program, const SyntaxDump &dump, int addressBits);
    Q_DISABLE_COPY_MOVE(SyntaxTree)

    const Preprocessed &program() const { return m_program; }
    QString textOf(const Node &node) const { return m_program.text.sliced(node.begin, node.end - node.begin); }
    SourceLine lineOf(qsizetype offset) const { return m_program.lines.value(m_program.lineAt(offset)); }

    /// The functions and variables outside all functions, in their order.
    const QList<const Node *> &declarations() const { return m_declarations; }
    const Node *kernel(const QString &name) const;
    /// The function itself, and all that it calls, directly or not.
    static QList<const Node *> reachedFrom(const Node &function);
    const QList<qsizetype> &unsetReads() const { return m_unsetReads; }

private:
    class Reader;

    Preprocessed m_program;
    TypeTable m_types;
    std::deque<Node> m_nodes;
    QList<const Node *> m_declarations;
    QList<qsizetype> m_unsetReads;
};

} // namespace clwb
