// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>

#include <map>
#include <optional>
#include <vector>

namespace clwb {

/// Something that an index depends on.
struct Symbol {
    enum class Kind {
        // These take many values. Of two that an index has, the earlier usually counts within the later's rows.
        Counter, ///< of a loop, or a remainder
        LocalId,
        GlobalId,
        GroupId,
        // These are the same all through a launch.
        LocalSize,
        GlobalSize,
        GroupCount,
        Argument,
        Unknown, ///< comes from memory, or from something that was followed only roughly
    };

    Kind kind = Kind::Unknown;
    int number = 0; ///< the axis, the argument's position, or that of the counter

    auto operator<=>(const Symbol &) const = default;
    bool varies() const { return kind <= Kind::GroupId; }
};

/// A sum of products of symbols, each with a factor.
struct Polynomial {
    using Product = std::vector<Symbol>; ///< in order; empty for the constant term

    std::map<Product, double> terms;

    Polynomial(double constant = 0);
    Polynomial(Symbol symbol) : terms{{{symbol}, 1}} {}

    bool operator==(const Polynomial &) const = default;
    Polynomial operator+(const Polynomial &other) const;
    Polynomial operator*(const Polynomial &other) const;

    /// Nothing if it has symbols.
    std::optional<double> constant() const;
    QList<Symbol> symbols() const;
    QList<Symbol> symbols(Symbol::Kind kind) const;
};

} // namespace clwb
