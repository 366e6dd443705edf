// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/polynomial.h"

namespace clwb {

namespace {

// Hashes and ciphers multiply on and on, and make no index.
constexpr size_t mostTerms = 24;
constexpr size_t mostFactors = 6;

/// A group's id times its size, plus the id within it, is the global id.
void joinIds(Polynomial &sum)
{
    for (const auto &[product, factor] : std::map(sum.terms)) {
        for (int axis = 0; axis < 3; ++axis) {
            Polynomial::Product rest = product;
            if (std::erase(rest, Symbol{Symbol::Kind::GroupId, axis}) != 1 ||
                std::erase(rest, Symbol{Symbol::Kind::LocalSize, axis}) != 1)
                continue;
            const auto with = [&](Symbol::Kind kind) {
                Polynomial::Product whole = rest;
                whole.insert(std::ranges::lower_bound(whole, Symbol{kind, axis}), {kind, axis});
                return whole;
            };
            if (const auto local = sum.terms.find(with(Symbol::Kind::LocalId));
                local != sum.terms.end() && local->second == factor) {
                sum.terms.erase(local);
                sum.terms.erase(product);
                sum.terms[with(Symbol::Kind::GlobalId)] += factor;
            }
        }
    }
}

} // namespace

Polynomial::Polynomial(double constant)
{
    if (constant != 0)
        terms[{}] = constant;
}

Polynomial Polynomial::operator+(const Polynomial &other) const
{
    Polynomial sum = *this;
    for (const auto &[product, factor] : other.terms) {
        // Two unknown values never cancel.
        const bool isUnknown = !product.empty() && product.back().kind == Symbol::Kind::Unknown;
        if (isUnknown)
            sum.terms[product] = 1;
        else
            sum.terms[product] += factor;
        if (sum.terms[product] == 0)
            sum.terms.erase(product);
    }
    joinIds(sum);
    return sum.terms.size() > mostTerms ? Polynomial(Symbol()) : sum;
}

Polynomial Polynomial::operator*(const Polynomial &other) const
{
    Polynomial result;
    for (const auto &[left, leftFactor] : terms) {
        for (const auto &[right, rightFactor] : other.terms) {
            Product product;
            std::ranges::merge(left, right, std::back_inserter(product));
            if (product.size() > mostFactors)
                return Symbol();
            result.terms[product] += leftFactor * rightFactor;
        }
    }
    return Polynomial() + result;
}

std::optional<double> Polynomial::constant() const
{
    if (!symbols().isEmpty())
        return std::nullopt;
    return terms.empty() ? 0 : terms.begin()->second;
}

QList<Symbol> Polynomial::symbols() const
{
    QList<Symbol> all;
    for (const auto &[product, factor] : terms)
        std::ranges::copy_if(product, std::back_inserter(all),
                             [&](const Symbol &symbol) { return !all.contains(symbol); });
    return all;
}

QList<Symbol> Polynomial::symbols(Symbol::Kind kind) const
{
    QList<Symbol> all = symbols();
    all.removeIf([&](const Symbol &symbol) { return symbol.kind != kind; });
    return all;
}

} // namespace clwb
