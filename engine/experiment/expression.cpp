// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/expression.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/arithmetic.h"

#include <QRegularExpression>

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/parse_tree.hpp>

namespace clwb {
namespace {

namespace grammar {

using namespace tao::pegtl;

template <class Rule>
using Token = seq<Rule, star<space>>;
template <char... letters>
using Word = Token<keyword<letters...>>;
template <char letter>
using Sign = Token<one<letter>>;

template <class Rule>
struct Operator : Rule {
};
/// Operands with operators of one precedence between them.
template <class Operand, class Signs>
using Chain = seq<Operand, star<Token<Operator<Signs>>, Operand>>;

struct Expression;
struct Unary;
struct Negation;

struct Exponent : seq<one<'e', 'E'>, opt<one<'+', '-'>>, plus<digit>> {
};
struct Digits : seq<digit, star<sor<digit, one<'_'>>>> {
};
struct Decimal : seq<sor<seq<Digits, opt<one<'.'>, star<digit>>>, seq<one<'.'>, plus<digit>>>, opt<Exponent>> {
};
// The suffixes are C's, for values pasted from a kernel.
struct Literal : seq<sor<seq<istring<'0', 'x'>, plus<xdigit>>, seq<Decimal, opt<one<'f'>>>>, opt<one<'u', 'U'>>> {
};
struct Name : identifier {
};
struct Call : seq<Token<Name>, Sign<'('>, list<Expression, Sign<','>>, Sign<')'>> {
};
struct Atom : sor<Token<Literal>, Call, Token<Name>, seq<Sign<'('>, Expression, Sign<')'>>> {
};
struct Power : seq<Atom, opt<Token<Operator<two<'*'>>>, Unary>> {
};
struct Signed : seq<Token<Operator<one<'+', '-', '~'>>>, Unary> {
};
struct Unary : sor<Signed, Power> {
};
struct Product : Chain<Unary, sor<two<'/'>, one<'*', '/', '%'>>> {
};
struct Sum : Chain<Product, one<'+', '-'>> {
};
struct Shift : Chain<Sum, sor<two<'<'>, two<'>'>>> {
};
struct BitAnd : Chain<Shift, one<'&'>> {
};
struct BitXor : Chain<BitAnd, one<'^'>> {
};
struct BitOr : Chain<BitXor, one<'|'>> {
};
struct Comparison : Chain<BitOr, sor<seq<one<'<', '>', '=', '!'>, one<'='>>, one<'<', '>'>>> {
};
struct Among : sor<seq<Sign<'['>, list_tail<Expression, Sign<','>>, Sign<']'>>,
                   seq<Sign<'('>, list_tail<Expression, Sign<','>>, Sign<')'>>> {
};
struct Membership : seq<Comparison, opt<Operator<seq<opt<Word<'n', 'o', 't'>>, Word<'i', 'n'>>>, Among>> {
};
struct Not : seq<Word<'n', 'o', 't'>, Negation> {
};
struct Negation : sor<Not, Membership> {
};
struct And : list<Negation, Word<'a', 'n', 'd'>> {
};
struct Or : list<And, Word<'o', 'r'>> {
};
struct Expression : seq<Or, opt<Word<'i', 'f'>, Or, Word<'e', 'l', 's', 'e'>, Expression>> {
};
struct Whole : seq<star<space>, Expression, eof> {
};

template <class Rule>
constexpr bool isOperator = false;
template <class Rule>
constexpr bool isOperator<Operator<Rule>> = true;

template <class Rule>
using Selector =
    std::conditional_t<isOperator<Rule>, parse_tree::store_content,
                       parse_tree::selector<Rule, parse_tree::store_content::on<Literal, Name, Call, Signed, Not>,
                                            parse_tree::fold_one::on<Power, Product, Sum, Shift, BitAnd, BitXor, BitOr,
                                                                     Comparison, Membership, And, Or, Expression>>>;

} // namespace grammar

using Node = tao::pegtl::parse_tree::node;

constexpr qsizetype maxLength = 2000;
constexpr int maxNesting = 24;

QString textOf(const Node &node)
{
    return QString::fromStdString(node.string());
}

Number literalValue(QString text)
{
    text = text.toLower().remove(u'_').remove(u'u');
    const int base = text.startsWith("0x") ? 16 : 10;
    bool ok = false;
    if (const qint64 value = text.toLongLong(&ok, base); ok)
        return value;
    if (const quint64 value = text.toULongLong(&ok, base); ok)
        return value;
    static const QRegularExpression floating("[.ef]");
    if (base == 10 && text.contains(floating)) {
        if (const double value = text.remove(u'f').toDouble(&ok); ok)
            return value;
    }
    throw InputError(Tr::tr("a number does not fit in 64 bits"));
}

class Evaluator
{
public:
    explicit Evaluator(const Scope &scope) : m_scope(scope) {}

    Number value(const Node &node) const
    {
        const auto &parts = node.children;
        if (node.is_type<grammar::Literal>())
            return literalValue(textOf(node));
        if (node.is_type<grammar::Name>())
            return lookUp(textOf(node));
        if (node.is_type<grammar::Call>())
            return call(node);
        if (node.is_type<grammar::Signed>())
            return applySign(textOf(*parts[0]), value(*parts[1]));
        if (node.is_type<grammar::Not>())
            return qint64{!isTrue(value(*parts[0]))};
        if (node.is_type<grammar::Expression>())
            return value(*parts[isTrue(value(*parts[1])) ? 0 : 2]);

        Number result = value(*parts[0]);
        if (node.is_type<grammar::Membership>()) {
            const bool among = std::any_of(parts.begin() + 2, parts.end(),
                                           [&](const auto &item) { return compare("==", result, value(*item)); });
            return qint64{among != textOf(*parts[1]).startsWith("not")};
        }
        if (node.is_type<grammar::And>() || node.is_type<grammar::Or>()) {
            for (size_t next = 1; next < parts.size() && isTrue(result) == node.is_type<grammar::And>(); ++next)
                result = value(*parts[next]);
            return result;
        }
        const bool comparing = node.is_type<grammar::Comparison>();
        for (size_t next = 1; next < parts.size(); next += 2) {
            const Number right = value(*parts[next + 1]);
            if (comparing && !compare(textOf(*parts[next]), result, right))
                return qint64{0};
            result = comparing ? right : applyOperator(textOf(*parts[next]), result, right);
        }
        return comparing ? qint64{1} : result;
    }

private:
    Number lookUp(const QString &name) const
    {
        if (const std::optional<Number> found = m_scope ? m_scope(name) : std::nullopt)
            return *found;
        if (const std::optional<Number> constant = namedConstant(name))
            return *constant;
        throw InputError(Tr::tr("%1 is not defined").arg(name));
    }

    Number call(const Node &node) const
    {
        const QString function = textOf(*node.children[0]);
        if (QStringList{"len", "width", "height", "depth"}.contains(function))
            return lookUp(textOf(node).simplified().remove(u' '));
        QList<Number> arguments;
        for (size_t index = 1; index < node.children.size(); ++index)
            arguments.append(value(*node.children[index]));
        return applyFunction(function, arguments);
    }

    const Scope &m_scope;
};

int nestingChange(QChar letter)
{
    return letter == u'(' || letter == u'[' ? 1 : letter == u')' || letter == u']' ? -1 : 0;
}

/// The parser recurses, so its input is bounded first.
void checkSize(const QString &expression)
{
    int depth = 0;
    for (const QChar letter : expression.left(maxLength)) {
        depth += nestingChange(letter);
        if (depth > maxNesting)
            throw InputError(Tr::tr("it has more than %1 levels of parentheses").arg(maxNesting));
    }
    if (expression.size() > maxLength)
        throw InputError(Tr::tr("it is longer than %1 characters").arg(maxLength));
}

} // namespace

std::function<Number(const Scope &)> compileExpression(const QString &expression)
{
    const QString place = Tr::tr("Cannot evaluate “%1”").arg(expression.left(80));
    // The tree points into the text.
    const auto text = std::make_shared<const std::string>(expression.toStdString());
    const std::shared_ptr<const Node> root = withPlace(place, [&] {
        checkSize(expression);
        tao::pegtl::memory_input input(*text, "");
        auto tree = tao::pegtl::parse_tree::parse<grammar::Whole, grammar::Selector>(input);
        if (!tree)
            throw InputError(Tr::tr("it is not a valid expression"));
        return tree;
    });
    return [place, text, root](const Scope &scope) {
        return withPlace(place, [&] { return Evaluator(scope).value(*root->children.at(0)); });
    };
}

Number evaluate(const QString &expression, const Scope &scope)
{
    return compileExpression(expression)(scope);
}

qint64 evaluateInteger(const QString &expression, const Scope &scope)
{
    const Number number = evaluate(expression, scope);
    qint64 value = 0;
    if (!writeScalar(Scalar::Long, number, reinterpret_cast<char *>(&value)))
        throw InputError(Tr::tr("“%1” is %2, and a whole number below 2**63 is needed. // divides and rounds down.")
                             .arg(expression, numberText(number)));
    return value;
}

QStringList splitList(const QString &text)
{
    if (text.trimmed().isEmpty())
        return {};
    QStringList items(1);
    int depth = 0;
    for (const QChar letter : text) {
        depth += nestingChange(letter);
        if (letter == u',' && depth == 0)
            items.emplace_back();
        else
            items.last() += letter;
    }
    for (QString &item : items)
        item = item.trimmed();
    return items;
}

bool isIdentifier(const QString &text)
{
    static const QRegularExpression pattern(R"(\A[A-Za-z_]\w*\z)");
    return pattern.match(text).hasMatch();
}

} // namespace clwb
