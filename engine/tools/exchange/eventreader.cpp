// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/eventreader.h"

#include "engine/base/inputerror.h"

#include <QFile>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>
#include <QTextStream>

namespace clwb {
namespace {

constexpr qsizetype maxEventLength = 16 << 20;

/// The Intercept Layer prints with the traced program's locale, and does not escape names.
QByteArray repaired(QStringView event)
{
    static const QRegularExpression decimalComma(R"re(("(?:ts|dur)":\d+),(\d))re");
    static const QRegularExpression name(R"re("args":\{"name":"(.*)"\}\}$)re");
    QString text = event.toString().replace(decimalComma, "\\1.\\2");
    if (const QRegularExpressionMatch match = name.match(text); match.hasMatch()) {
        text.replace(match.capturedStart(1), match.capturedLength(1),
                     match.captured(1).replace("\\", "\\\\").replace("\"", "\\\""));
    }
    return text.toUtf8();
}

QByteArray threadText(const QByteArray &event)
{
    const qsizetype key = event.indexOf("\"tid\"");
    const qsizetype from = event.indexOf(':', key) + 1;
    qsizetype to = from;
    while (to < event.size() && event[to] != ',' && event[to] != '}')
        ++to;
    QByteArray text = key < 0 ? QByteArray() : event.mid(from, to - from).trimmed();
    if (!text.startsWith('"') && (text.contains('e') || text.contains('E')))
        text = QByteArray::number(text.toDouble(), 'f', QLocale::FloatingPointShortest);
    return text;
}

/// Finds the objects by counting brackets, so the layout in lines does not matter.
class EventSplitter
{
public:
    explicit EventSplitter(const std::function<bool(const TraceEvent &)> &take) : m_take(take) {}

    /// False once no more is wanted.
    bool feed(QStringView text)
    {
        qsizetype from = 0;
        for (qsizetype at = 0; at < text.size(); ++at) {
            const char16_t c = text[at].unicode();
            const bool outside = m_depth == 0;
            const bool ended = step(c);
            if (outside && m_depth > 0)
                from = at;
            if (ended && !finish(m_event.append(text.mid(from, at + 1 - from))))
                return false;
            m_line += c == u'\n' ? 1 : 0;
        }
        if (m_depth > 0 && m_event.append(text.mid(from)).size() > maxEventLength)
            throw InputError(Tr::tr("Line %1: an event is longer than the limit of 16 MiB.").arg(m_line));
        return true;
    }

    TraceDamage damage(bool atEnd) const
    {
        return {atEnd && (m_outerDepth > 0 || m_depth > 0), m_damage.overwritten, m_damage.unreadable,
                m_damage.firstLine};
    }

private:
    /// True if `c` ends an object.
    bool step(char16_t c)
    {
        if (m_inString) {
            const bool escaped = std::exchange(m_escaped, c == u'\\' && !m_escaped);
            m_inString = c != u'\n' && (c != u'"' || escaped);
            // No string goes on over a line, so a stray quotation mark costs at most its own event.
            return c == u'\n' && std::exchange(m_depth, 0) > 0;
        }
        if (m_outerDepth == 0 && c != u'[' && c != u'{' && !QChar::isSpace(c) && !m_begun)
            throw InputError(Tr::tr("It is not a trace in Chrome's JSON format, which begins with [ or {."));
        if (m_outerDepth == 0 && m_begun) {
            // The rest of a longer trace, from the middle of a line on, over which another process wrote its own.
            if (c == u'\n' && std::exchange(m_afterEnd, false)) {
                m_damage.overwritten = true;
                m_outerDepth = 1;
            }
            m_afterEnd = m_outerDepth == 0 && (m_afterEnd || c == u'\0' || c == u'}');
        } else if (c == u'"') {
            m_inString = true;
        } else if (m_depth > 0) {
            m_depth += c == u'{' ? 1 : c == u'}' ? -1 : 0;
            return m_depth == 0;
        } else if (c == u'{' && m_outerDepth > 0) {
            m_depth = 1;
        } else if (c == u'{' || c == u'[') {
            m_begun = true;
            ++m_outerDepth;
        } else if (c == u'}' || c == u']') {
            m_outerDepth = std::max<qint64>(m_outerDepth - 1, 0);
        }
        return false;
    }

    bool finish(QString &event)
    {
        const QByteArray bytes = event.toUtf8();
        QJsonDocument document = QJsonDocument::fromJson(bytes);
        if (document.isNull()) {
            const QStringView trimmed = QStringView(event).trimmed();
            document = QJsonDocument::fromJson(repaired(trimmed.endsWith(u',') ? trimmed.chopped(1) : trimmed));
        }
        event.resize(0);
        if (!document.isNull())
            return m_take({document.object(), threadText(bytes)});
        if (m_damage.unreadable++ == 0)
            m_damage.firstLine = m_line;
        return true;
    }

    const std::function<bool(const TraceEvent &)> &m_take;
    QString m_event;
    TraceDamage m_damage;
    qint64 m_line = 1;
    qint64 m_outerDepth = 0; ///< of the brackets round the events
    qint64 m_depth = 0;      ///< of the braces within one
    bool m_begun = false;
    bool m_afterEnd = false;
    bool m_inString = false;
    bool m_escaped = false;
};

} // namespace

TraceDamage readTraceEvents(const QString &path, const std::function<bool(const TraceEvent &)> &take,
                            const Control &control)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("It cannot be read: %1").arg(file.errorString()));
    QTextStream stream(&file);
    EventSplitter splitter(take);
    constexpr qint64 pieceLength = 1 << 18;
    for (QString piece = stream.read(pieceLength); !piece.isEmpty(); piece = stream.read(pieceLength)) {
        if (!splitter.feed(piece))
            return splitter.damage(false);
        if (control.stop.stop_requested())
            throw Failure(Outcome{Status::Cancelled});
        if (control.onProgress)
            control.onProgress({static_cast<double>(file.pos()), static_cast<double>(file.size())});
    }
    if (file.error() != QFile::NoError)
        throw InputError(Tr::tr("It cannot be read: %1").arg(file.errorString()));
    return splitter.damage(true);
}

} // namespace clwb
