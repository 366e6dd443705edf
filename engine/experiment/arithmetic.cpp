// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/arithmetic.h"

#include "engine/base/inputerror.h"

#include <QtNumeric>

#include <cmath>
#include <numbers>

namespace clwb {
namespace {

[[noreturn]] void overflow()
{
    throw InputError(Tr::tr("a number does not fit in 64 bits"));
}

bool isFloat(Number number)
{
    return std::holds_alternative<double>(number);
}

qint64 integer(Number number)
{
    qint64 value = 0;
    if (!writeScalar(Scalar::Long, number, reinterpret_cast<char *>(&value)))
        overflow();
    return value;
}

qint64 integerPower(qint64 base, qint64 exponent)
{
    // Beyond this only 0, 1 and -1 do not overflow, and for them only the parity counts.
    qint64 result = 1;
    for (qint64 left = exponent > 64 ? 64 + exponent % 2 : exponent; left > 0; --left)
        result = checkedProduct(result, base);
    return result;
}

qint64 applyToIntegers(const QString &sign, qint64 a, qint64 b)
{
    qint64 result = 0;
    if (sign == "+" || sign == "-") {
        if (sign == "+" ? qAddOverflow(a, b, &result) : qSubOverflow(a, b, &result))
            overflow();
        return result;
    }
    if (sign == "*")
        return checkedProduct(a, b);
    if (sign == "**")
        return integerPower(a, b);
    if (sign == "//" || sign == "%") {
        if (b == -1)
            return sign == "%" ? 0 : checkedProduct(a, b);
        const bool roundsDown = a % b != 0 && (a < 0) != (b < 0);
        return sign == "%" ? a % b + (roundsDown ? b : 0) : a / b - (roundsDown ? 1 : 0);
    }
    if (sign == "<<" || sign == ">>") {
        if (b < 0)
            throw InputError(Tr::tr("a shift cannot be negative"));
        return sign == ">>" ? a >> std::min<qint64>(b, 63) : a == 0 ? 0 : checkedProduct(a, integerPower(2, b));
    }
    return sign == "&" ? a & b : sign == "|" ? a | b : a ^ b;
}

double applyToFloats(const QString &sign, double a, double b)
{
    if (sign == "+" || sign == "-")
        return sign == "+" ? a + b : a - b;
    if (sign == "*" || sign == "/")
        return sign == "*" ? a * b : a / b;
    if (sign == "//" || sign == "%")
        return sign == "//" ? std::floor(a / b) : a - b * std::floor(a / b);
    if (sign != "**")
        throw InputError(Tr::tr("%1 needs whole numbers").arg(sign));
    if (!std::isfinite(std::pow(a, b)))
        throw InputError(Tr::tr("the power has no finite value"));
    return std::pow(a, b);
}

std::optional<Number> applyToOne(const QString &name, Number argument)
{
    const double x = toDouble(argument);
    if (name == "abs")
        return x < 0 ? applySign("-", argument) : argument;
    if (name == "float")
        return x;
    if (name == "int" || name == "floor" || name == "ceil") {
        if (!isFloat(argument))
            return argument;
        return integer(name == "int" ? std::trunc(x) : name == "floor" ? std::floor(x) : std::ceil(x));
    }
    if (name != "sqrt" && name != "log2")
        return std::nullopt;
    const double result = name == "sqrt" ? std::sqrt(x) : std::log2(x);
    if (!std::isfinite(result))
        throw InputError(Tr::tr("%1(%2) has no value").arg(name, numberText(argument)));
    return result;
}

} // namespace

qint64 checkedProduct(qint64 left, qint64 right)
{
    qint64 result = 0;
    if (qMulOverflow(left, right, &result))
        overflow();
    return result;
}

bool isTrue(Number number)
{
    return toDouble(number) != 0;
}

Number applySign(const QString &sign, Number operand)
{
    if (sign == "+")
        return operand;
    if (sign == "~")
        return applyOperator("^", operand, qint64{-1});
    if (operand == Number(quint64{1} << 63))
        return std::numeric_limits<qint64>::min();
    return applyOperator("*", operand, qint64{-1});
}

Number applyOperator(const QString &sign, Number left, Number right)
{
    if ((sign == "/" || sign == "//" || sign == "%") && !isTrue(right))
        throw InputError(Tr::tr("division by zero"));
    if (isFloat(left) || isFloat(right) || sign == "/" || (sign == "**" && toDouble(right) < 0))
        return applyToFloats(sign, toDouble(left), toDouble(right));
    return applyToIntegers(sign, integer(left), integer(right));
}

bool compare(const QString &sign, Number left, Number right)
{
    const std::partial_ordering order =
        isFloat(left) || isFloat(right) ? toDouble(left) <=> toDouble(right) : left <=> right;
    if (sign == "!=")
        return !std::is_eq(order);
    return (std::is_lt(order) && sign[0] == u'<') || (std::is_gt(order) && sign[0] == u'>') ||
           (std::is_eq(order) && sign.endsWith(u'='));
}

Number applyFunction(const QString &name, const QList<Number> &arguments)
{
    const auto less = [](Number a, Number b) { return compare("<", a, b); };
    if (name == "min" || name == "max")
        return name == "min" ? std::ranges::min(arguments, less) : std::ranges::max(arguments, less);
    if (name == "round_up" && arguments.size() == 2) {
        const Number missing = applyOperator("%", applySign("-", arguments[0]), arguments[1]);
        return applyOperator("+", arguments[0], missing);
    }
    if (const std::optional<Number> result = arguments.size() == 1 ? applyToOne(name, arguments[0]) : std::nullopt)
        return *result;
    throw InputError(Tr::tr("there is no function %1 with this many arguments").arg(name));
}

std::optional<Number> namedConstant(const QString &name)
{
    static const QMap<QString, Number> constants = {{"True", qint64{1}},
                                                    {"False", qint64{0}},
                                                    {"pi", std::numbers::pi},
                                                    {"inf", std::numeric_limits<double>::infinity()},
                                                    {"nan", std::numeric_limits<double>::quiet_NaN()}};
    return constants.contains(name) ? std::optional(constants[name]) : std::nullopt;
}

} // namespace clwb
