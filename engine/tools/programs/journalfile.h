// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/format.h"

#include <QFile>
#include <QVarLengthArray>
#include <optional>

namespace clwb {

using layer::EntryKind;
using layer::Word;

/// One entry of a journal; engine/layer/format.h says what each kind holds.
struct JournalEntry {
    EntryKind kind;
    int index = 0;
    quint32 call = 0;
    QVarLengthArray<Word, 16> words;
    QByteArrayView bytes; ///< valid as long as the file is

    /// 0 past the last.
    Word word(qsizetype at) const { return words.value(at); }
    /// Likewise, as a size or a time: small enough that sums of a few cannot overflow.
    qint64 amount(qsizetype at) const { return static_cast<qint64>(std::min(word(at), Word{1} << 60)); }
    /// One of the texts that NULs separate.
    QString text(int at = 0) const { return QString::fromUtf8(bytes).section(QChar(0), at, at); }
};

/// Reads the journal of one process, even one that is still being written.
class JournalFile
{
public:
    /// Throws InputError if it is no journal, or of a newer version.
    explicit JournalFile(const QString &path);

    /// Nothing at the end, or where the rest is damaged.
    std::optional<JournalEntry> next();
    const layer::JournalHeader &header() const { return m_header; }
    qint64 position() const { return m_at; }
    /// After the last entry: whether some are missing.
    bool isDamaged() const { return static_cast<Word>(m_at) < m_header.end; }

private:
    QFile m_file;
    layer::JournalHeader m_header{};
    QByteArrayView m_bytes;
    qint64 m_at = layer::JournalHeader::firstEntry;
};

/// The paths of the journals in a recording's folder, in the order in which their processes began.
QStringList journalsIn(const QString &folder);

} // namespace clwb
