// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/editabletext.h"

namespace clwb {
namespace {

/// Qt's decoder gives one replacement character for each byte that it cannot use.
void keepUndecodedBytes(QString &text, QByteArrayView utf8)
{
    qsizetype at = 0;
    for (QChar &letter : text) {
        if (letter == QChar::ReplacementCharacter && !utf8.sliced(at).startsWith("\xEF\xBF\xBD"))
            letter = QChar(EditableText::keptByteBase + static_cast<uchar>(utf8[at++]));
        else
            at += letter.unicode() < 0x80 ? 1 : letter.unicode() < 0x800 || letter.isSurrogate() ? 2 : 3;
    }
}

bool isKeptByte(QChar letter)
{
    return (letter.unicode() & 0xFF80) == EditableText::keptByteBase + 0x80;
}

QString commonestLineEnding(const QString &text)
{
    const qsizetype both = text.count(u"\r\n");
    const qsizetype feeds = text.count(u'\n') - both;
    const qsizetype returns = text.count(u'\r') - both;
    if (feeds >= std::max(both, returns))
        return "\n";
    return both >= returns ? QString("\r\n") : QString("\r");
}

} // namespace

EditableText::EditableText(const QByteArray &bytes) : m_markedEncoding(QStringConverter::encodingForData(bytes))
{
    using Flag = QStringConverter::Flag;
    const auto encoding = m_markedEncoding.value_or(QStringConverter::Utf8);
    m_text = QStringDecoder(encoding, QStringConverter::Flags(Flag::Stateless) | Flag::ConvertInitialBom)(bytes);
    if (encoding == QStringConverter::Utf8 && m_text.contains(QChar::ReplacementCharacter))
        keepUndecodedBytes(m_text, bytes);
    if (m_text.startsWith(QChar::ByteOrderMark))
        m_text.remove(0, 1);
    m_keepsAllBytes = encodeVerbatim(m_text) == bytes;
    m_lineEnding = commonestLineEnding(m_text);
    m_text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QByteArray EditableText::encode(QString text) const
{
    return encodeVerbatim(text.replace(u'\n', m_lineEnding));
}

QByteArray EditableText::encodeVerbatim(const QString &text) const
{
    const auto encoding = m_markedEncoding.value_or(QStringConverter::Utf8);
    const QString marked = m_markedEncoding ? QChar(QChar::ByteOrderMark) + text : text;
    if (encoding != QStringConverter::Utf8)
        return QStringEncoder(encoding)(marked);
    QByteArray bytes;
    for (const QChar *from = marked.begin();;) {
        const QChar *kept = std::find_if(from, marked.end(), isKeptByte);
        bytes += QStringView(from, kept).toUtf8();
        if (kept == marked.end())
            return bytes;
        bytes += static_cast<char>(kept->cell());
        from = kept + 1;
    }
}

} // namespace clwb
