// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/spec.h"

#include "engine/base/inputerror.h"

#include <QRegularExpression>

namespace clwb {

BufferSpec BufferSpec::parse(const QString &text)
{
    static const QRegularExpression typeSuffix(R"(\s+as\s+(\w+)$)");
    // An x parts two sides unless it is a letter of a name, or that of 0x.
    static const QRegularExpression times(R"((?<=[0-9A-Z)\s])(?<!\b0)x(?=[0-9A-Z(\s])|×)");
    BufferSpec spec;
    QString rest = text.trimmed();
    if (rest.compare("null", Qt::CaseInsensitive) == 0)
        return {.sides = {"1"}, .fill = "zero", .isNull = true};
    const QRegularExpressionMatch suffix = typeSuffix.match(rest);
    spec.type = DataType::builtIn(suffix.captured(1));
    if (spec.type)
        rest.truncate(suffix.capturedStart());
    if (rest.startsWith(u'@')) {
        spec.file = DataFile::parse(rest.mid(1));
        return spec;
    }
    for (const QString &side : rest.section(u':', 0, 0).split(times))
        spec.sides.append(side.trimmed());
    spec.fill = rest.section(u':', 1).trimmed();
    return spec;
}

QString withFileChanged(const QString &spec, const std::function<void(QString &)> &change)
{
    BufferSpec parsed = BufferSpec::parse(spec);
    if (parsed.file.path.isEmpty())
        return spec;
    change(parsed.file.path);
    return u'@' + parsed.file.text() + (parsed.type ? " as " + parsed.type->name : QString());
}

QByteArray parseElement(const QString &text, const DataType &type, const Scope &scope)
{
    if (text.startsWith("hex:")) {
        const QByteArray digits = text.mid(4).remove(u' ').toLower().toLatin1();
        QByteArray bytes = QByteArray::fromHex(digits);
        if (bytes.size() != type.size || bytes.toHex() != digits)
            throw InputError(Tr::tr("%1 takes %2 hexadecimal digits.").arg(type.name).arg(2 * type.size));
        return bytes;
    }

    const QStringList items = splitList(text);
    if (items.size() != 1 && items.size() != type.components.size()) {
        QStringList names;
        for (const Component &component : type.components.mid(0, 16))
            names.append(component.name);
        if (type.components.size() == 1)
            throw InputError(Tr::tr("%1 takes one number, not “%2”. Use a point for decimals.").arg(type.name, text));
        throw InputError(Tr::tr("%1 takes %2 numbers (%3), or one for all, but “%4” has %5.")
                             .arg(type.name, QString::number(type.components.size()), names.join(", "), text,
                                  QString::number(items.size())));
    }
    QList<Number> numbers;
    for (const QString &item : items)
        numbers.append(evaluate(item, scope));
    QByteArray bytes(type.size, '\0');
    for (qsizetype index = 0; index < type.components.size(); ++index) {
        const Component &component = type.components[index];
        const Number number = numbers.value(index, numbers[0]);
        if (!writeScalar(component.scalar, number, bytes.data() + component.offset))
            throw InputError(
                Tr::tr("The type %1 cannot hold %2.").arg(scalarName(component.scalar), numberText(number)));
    }
    return bytes;
}

QStringList parseSampler(const QString &text)
{
    static const QList<QStringList> choices = {{"unnormalized", "normalized"},
                                               {"clamp_to_edge", "clamp", "none", "repeat", "mirrored_repeat"},
                                               {"nearest", "linear"}};
    QStringList chosen = {choices[0][0], choices[1][0], choices[2][0]};
    for (const QString &word : splitList(text.toLower())) {
        const auto group =
            std::ranges::find_if(choices, [&](const QStringList &words) { return words.contains(word); });
        if (group == choices.end()) {
            throw InputError(Tr::tr("“%1” is not a sampler setting. The settings are: %2.")
                                 .arg(word, (choices[0] + choices[1] + choices[2]).join(", ")));
        }
        chosen[group - choices.begin()] = word;
    }
    if (chosen[1].endsWith("repeat") && chosen[0] != "normalized")
        throw InputError(Tr::tr("A sampler can repeat only with normalized coordinates."));
    return chosen;
}

std::optional<Number> bufferSizeNamed(const QString &name,
                                      const std::function<const BufferShape *(const QString &buffer)> &shapeOf)
{
    static const QRegularExpression question(R"(^(\w+)\((\w+)\)$)");
    const QRegularExpressionMatch match = question.match(name);
    const BufferShape *shape = match.hasMatch() ? shapeOf(match.captured(2)) : nullptr;
    if (!shape)
        return std::nullopt;
    const qsizetype axis = QStringList{"width", "height", "depth"}.indexOf(match.captured(1));
    return axis < 0 || (axis == 0 && shape->extent.isEmpty()) ? shape->count : shape->extent.value(axis, 1);
}

} // namespace clwb
