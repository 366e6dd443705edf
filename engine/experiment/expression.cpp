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
struct Or;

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
template <char quote>
using Quoted = seq<one<quote>, until<one<quote>>>;
struct Text : sor<Quoted<'\''>, Quoted<'"'>> {
};
struct Loop : seq<Word<'f', 'o', 'r'>, Token<Name>, Word<'i', 'n'>, Or, star<Word<'i', 'f'>, Or>> {
};
using Items = opt<Expression, sor<Loop, seq<star<Sign<','>, Expression>, opt<Sign<','>>>>>;
struct Brackets : seq<Sign<'['>, Items, Sign<']'>> {
};
struct Parentheses : seq<Sign<'('>, Items, Sign<')'>> {
};
struct Atom : sor<Token<Literal>, Call, Token<Name>, Token<Text>, Brackets, Parentheses> {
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
struct Membership : seq<Comparison, opt<Operator<seq<opt<Word<'n', 'o', 't'>>, Word<'i', 'n'>>>, BitOr>> {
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
using Selector = std::conditional_t<
    isOperator<Rule>, parse_tree::store_content,
    parse_tree::selector<
        Rule, parse_tree::store_content::on<Literal, Text, Name, Call, Signed, Not, Loop, Brackets, Parentheses>,
        parse_tree::fold_one::on<Power, Product, Sum, Shift, BitAnd, BitXor, BitOr, Comparison, Membership, And, Or,
                                 Expression>>>;

} // namespace grammar

using Node = tao::pegtl::parse_tree::node;

constexpr qsizetype maxLength = 2000;
constexpr int maxNesting = 24;

QString textOf(const Node &node)
{
    return QString::fromStdString(node.string());
}

QString textOf(const Value &value)
{
    return std::holds_alternative<Number>(value) ? numberText(std::get<Number>(value)) : std::get<QString>(value);
}

qint64 wholeNumber(Number number, const QString &expression)
{
    qint64 value = 0;
    if (!writeScalar(Scalar::Long, number, reinterpret_cast<char *>(&value)))
        throw InputError(Tr::tr("“%1” is %2, but a whole number below 2**63 is needed. // divides and rounds down.")
                             .arg(expression, numberText(number)));
    return value;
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

/// A word in quotes may also spell a number.
bool areEqual(const Value &left, const Value &right)
{
    if (std::holds_alternative<Number>(left) && std::holds_alternative<Number>(right))
        return compare("==", std::get<Number>(left), std::get<Number>(right));
    return textOf(left) == textOf(right);
}

class Evaluator
{
public:
    explicit Evaluator(ValueScope scope) : m_scope(std::move(scope)) {}

    Value value(const Node &node)
    {
        const auto &parts = node.children;
        if (node.is_type<grammar::Literal>())
            return literalValue(textOf(node));
        if (node.is_type<grammar::Text>())
            return textOf(node).mid(1).chopped(1);
        if (node.is_type<grammar::Name>())
            return lookUp(textOf(node));
        if (node.is_type<grammar::Call>())
            return call(node);
        if (node.is_type<grammar::Brackets>() || node.is_type<grammar::Parentheses>()) {
            if (parts.size() != 1 || node.is_type<grammar::Brackets>())
                throw InputError(Tr::tr("it is not a valid expression"));
            return value(*parts[0]);
        }
        if (node.is_type<grammar::Signed>())
            return applySign(textOf(*parts[0]), number(*parts[1]));
        if (node.is_type<grammar::Not>())
            return truth(!isTrue(number(*parts[0])));
        if (node.is_type<grammar::Expression>())
            return value(*parts[isTrue(number(*parts[1])) ? 0 : 2]);

        Value result = value(*parts[0]);
        if (node.is_type<grammar::Membership>()) {
            const bool among = std::ranges::any_of(items(*parts[2]), std::bind_front(areEqual, result));
            return truth(among != textOf(*parts[1]).startsWith("not"));
        }
        if (node.is_type<grammar::And>() || node.is_type<grammar::Or>()) {
            for (size_t next = 1; next < parts.size() && isTrue(numberOf(result)) == node.is_type<grammar::And>();
                 ++next)
                result = value(*parts[next]);
            return result;
        }
        const bool comparing = node.is_type<grammar::Comparison>();
        for (size_t next = 1; next < parts.size(); next += 2) {
            const QString sign = textOf(*parts[next]);
            const Value right = value(*parts[next + 1]);
            if (!comparing)
                result = applyOperator(sign, numberOf(result), numberOf(right));
            else if (sign == "==" || sign == "!=" ? areEqual(result, right) == (sign == "==")
                                                  : compare(sign, numberOf(result), numberOf(right)))
                result = right;
            else
                return truth(false);
        }
        return comparing ? truth(true) : result;
    }

    Number number(const Node &node) { return numberOf(value(node)); }

    QList<Value> items(const Node &node)
    {
        if (!isList(node))
            throw InputError(Tr::tr("it is not a list, a range() or a list comprehension with one loop"));
        const auto &parts = node.children;
        if (node.is_type<grammar::Call>())
            return textOf(*parts[0]) == "list" ? items(*parts[1]) : range(node);
        if (parts.size() == 2 && parts[1]->is_type<grammar::Loop>())
            return comprehension(*parts[0], *parts[1]);
        if (node.is_type<grammar::Parentheses>() && parts.size() == 1 && isList(*parts[0]))
            return items(*parts[0]);
        QList<Value> all;
        const bool isSum = node.is_type<grammar::Sum>();
        for (size_t index = 0; index < parts.size(); index += isSum ? 2 : 1) {
            for (const Value &item : isSum ? items(*parts[index]) : QList{value(*parts[index])})
                add(all, item);
        }
        return all;
    }

private:
    static Value truth(bool holds) { return Number(qint64{holds}); }

    static bool isList(const Node &node)
    {
        const auto &parts = node.children;
        if (node.is_type<grammar::Sum>())
            return isList(*parts[0]) && std::ranges::none_of(parts, [](const auto &part) {
                       return part->has_content() && part->string_view() == "-";
                   });
        if (node.is_type<grammar::Call>())
            return textOf(*parts[0]) == "range" || (textOf(*parts[0]) == "list" && parts.size() == 2);

        return node.is_type<grammar::Brackets>() || node.is_type<grammar::Parentheses>();
    }

    /// Loops within loops are bounded by the items of all lists together.
    void add(QList<Value> &list, const Value &item)
    {
        constexpr qsizetype maxItems = 10'000;
        if (list.size() == maxItems || ++m_items > 100 * maxItems)
            throw InputError(Tr::tr("A parameter has at most %L1 values.").arg(maxItems));
        list.append(item);
    }

    QList<Value> range(const Node &node)
    {
        QList<qint64> bounds;
        for (size_t index = 1; index < node.children.size(); ++index)
            bounds.append(wholeNumber(number(*node.children[index]), textOf(node)));
        if (bounds.size() == 1)
            bounds.prepend(0);
        const qint64 step = bounds.value(2, 1);
        if (bounds.size() > 3 || step == 0)
            throw InputError(Tr::tr("range() takes up to three numbers, and a step that is not zero."));
        QList<Value> all;
        for (qint64 next = bounds[0]; step > 0 ? next < bounds[1] : next > bounds[1];) {
            add(all, Number(next));
            if (qAddOverflow(next, step, &next))
                break;
        }
        return all;
    }

    QList<Value> comprehension(const Node &element, const Node &loop)
    {
        const auto &parts = loop.children;
        const QMap<QString, Value> outer = m_variables;
        QList<Value> all;
        for (const Value &each : items(*parts[1])) {
            m_variables.insert(textOf(*parts[0]), each);
            if (std::all_of(parts.begin() + 2, parts.end(), [this](const auto &test) { return isTrue(number(*test)); }))
                add(all, value(element));
        }
        m_variables = outer;
        return all;
    }

    Value lookUp(const QString &name) const
    {
        if (m_variables.contains(name))
            return m_variables[name];
        if (const std::optional<Value> found = m_scope(name))
            return *found;
        if (const std::optional<Number> constant = namedConstant(name))
            return *constant;
        throw InputError(Tr::tr("%1 is not defined").arg(name));
    }

    Value call(const Node &node)
    {
        // Their argument is a name. The last six are facts about an answer to a lesson.
        static const QStringList questions = {"len",    "width",   "height", "depth",    "reads",
                                              "writes", "atomics", "calls",  "writable", "constant"};
        const QString function = textOf(*node.children[0]);
        if (questions.contains(function))
            return lookUp(textOf(node).simplified().remove(u' '));
        QList<Number> arguments;
        for (size_t index = 1; index < node.children.size(); ++index)
            arguments.append(number(*node.children[index]));
        return applyFunction(function, arguments);
    }

    ValueScope m_scope;
    QMap<QString, Value> m_variables;
    qsizetype m_items = 0;
};

int nestingChange(QChar letter)
{
    return letter == u'(' || letter == u'[' ? 1 : letter == u')' || letter == u']' ? -1 : 0;
}

/// The parser recurses, so its input is bounded first.
void checkSize(const QString &expression, bool isList)
{
    int depth = 0;
    for (const QChar letter : expression.left(100 * maxLength)) {
        depth += nestingChange(letter);
        if (depth > maxNesting)
            throw InputError(Tr::tr("it has more than %1 levels of parentheses").arg(maxNesting));
    }
    // A list's plain numbers make it long, but no deeper.
    static const QRegularExpression plainItems(R"([\d, ]+)");
    if (expression.size() > (isList ? 100 : 1) * maxLength ||
        (isList && QString(expression).remove(plainItems).size() > maxLength))
        throw InputError(Tr::tr("it is longer than %1 characters").arg(maxLength));
}

std::unique_ptr<Node> parse(const std::string &text)
{
    tao::pegtl::memory_input input(text, "");
    auto tree = tao::pegtl::parse_tree::parse<grammar::Whole, grammar::Selector>(input);
    if (!tree)
        throw InputError(Tr::tr("it is not a valid expression"));
    return tree;
}

/// Parses once, and gives `read(evaluator, tree)` for any scope.
template <class Read>
auto compile(const QString &expression, bool isList, Read read)
{
    const QString place = Tr::tr("Cannot evaluate “%1”").arg(expression.left(80));
    // The tree points into the text.
    const auto text = std::make_shared<const std::string>(expression.toStdString());
    const std::shared_ptr<const Node> root = withPlace(place, [&] {
        checkSize(expression, isList);
        return parse(*text);
    });
    return [place, text, root, read](const ValueScope &scope) {
        Evaluator evaluator(scope);
        return withPlace(place, [&] { return std::invoke(read, evaluator, *root->children.at(0)); });
    };
}

} // namespace

std::function<Value(const ValueScope &)> compileExpression(const QString &expression)
{
    return compile(expression, false, &Evaluator::value);
}

Number numberOf(const Value &value)
{
    if (std::holds_alternative<QString>(value))
        throw InputError(Tr::tr("“%1” is a word, but a number is needed").arg(std::get<QString>(value)));
    return std::get<Number>(value);
}

Number evaluate(const QString &expression, const Scope &scope)
{
    return compile(expression, false, &Evaluator::number)([&](const QString &name) -> std::optional<Value> {
        const std::optional<Number> number = scope ? scope(name) : std::nullopt;
        return number ? std::optional<Value>(*number) : std::nullopt;
    });
}

qint64 evaluateInteger(const QString &expression, const Scope &scope)
{
    return wholeNumber(evaluate(expression, scope), expression);
}

QStringList evaluateList(const QString &expression)
{
    // JSON's spelling is found in lists too.
    const auto truths = [](const QString &name) {
        return name == "true" || name == "false" ? std::optional<Value>(Number(qint64{name == "true"})) : std::nullopt;
    };
    QStringList texts;
    for (const Value &item : compile(expression, true, &Evaluator::items)(truths))
        texts.append(textOf(item));
    return texts;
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
