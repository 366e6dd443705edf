// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/call.h"

#include <QRegularExpression>

namespace clwb {
namespace {

enum class Notation { Count, Flags, Pointer };

/// How each call's parameters are written, which their names tell.
const QList<std::pair<QString, Notation>> &parametersOf(CallId id)
{
    static const auto all = [] {
        const QRegularExpression count(
            "^(num_(?!.*_ret)|blocking|count|work_dim|length$|alignment|region|arg_ind)|(size|offset|origin|pitch|"
            "width|height|depth|status)$");
        const QRegularExpression flags("(flags|properties|param_name|_type|_mode|_format)$");
        QList<QList<std::pair<QString, Notation>>> lists;
        for (const layer::CallType &type : layer::callTypes) {
            auto &list = lists.emplace_back();
            for (const QString &name :
                 QString::fromLatin1(type.parameters.data(), type.parameters.size()).split(u' ', Qt::SkipEmptyParts)) {
                list.append({name, name.contains(count)   ? Notation::Count
                                   : name.contains(flags) ? Notation::Flags
                                                          : Notation::Pointer});
            }
        }
        return lists;
    }();
    return all[static_cast<int>(id)];
}

QString wordText(Word word, Notation notation, const std::function<QString(Word)> &nameOf)
{
    if (QString name = notation == Notation::Pointer && word != 0 ? nameOf(word) : QString(); !name.isEmpty())
        return name;
    if (word == 0)
        return notation == Notation::Pointer ? QString("NULL") : QString("0");
    // A count that large is an address: that of an answer, or of what was not read.
    return notation == Notation::Count && word < Word{1} << 44 ? QString::number(word)
                                                               : "0x" + QString::number(word, 16);
}

} // namespace

QList<qint64> Call::sizes(std::string_view parameter) const
{
    QList<qint64> result;
    for (const Word word : array(parameter))
        result.append(static_cast<qint64>(std::min(word, Word{1} << 60)));
    return result;
}

bool Call::isBuild() const
{
    return id == CallId::clBuildProgram || id == CallId::clCompileProgram || id == CallId::clLinkProgram;
}

QString Call::argumentsText(const std::function<QString(Word)> &nameOf) const
{
    constexpr qsizetype mostItems = 8;
    constexpr qsizetype mostLetters = 200;
    QStringList parts;
    for (const auto &[name, notation] : parametersOf(id)) {
        const int index = static_cast<int>(parts.size());
        const bool isSizes = name.contains("_work_");
        QString value = wordText(arguments.value(index), isSizes ? Notation::Pointer : notation, nameOf);
        if (arrays.contains(index)) {
            QStringList items;
            for (const Word item : arrays[index].mid(0, mostItems))
                items.append(wordText(item, name == "image_desc" ? Notation::Count : notation, nameOf));
            value = u'{' + items.join(", ") + (arrays[index].size() > mostItems ? QString(", …}") : QString("}"));
        } else if (texts.contains(index) && name == "arg_value") {
            Word handle = 0;
            std::memcpy(&handle, texts[index].constData(), texts[index].size() == sizeof handle ? sizeof handle : 0);
            value = nameOf(handle).isEmpty() ? "hex:" + QString::fromLatin1(texts[index].toHex()) : nameOf(handle);
        } else if (texts.contains(index)) {
            const QString text = QString::fromUtf8(texts[index]).replace(QChar(0), u' ').simplified();
            value = u'"' + (text.size() > mostLetters ? text.left(mostLetters) + u'…' : text) + u'"';
        }
        parts.append(name + u'=' + value);
    }
    return parts.join(", ");
}

} // namespace clwb
