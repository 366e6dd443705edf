// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/journalfile.h"

#include "engine/base/formatversion.h"
#include "engine/model/datatype.h"

#include <QDir>

namespace clwb {

JournalFile::JournalFile(const QString &path) : m_file(path)
{
    using layer::JournalHeader;
    if (!m_file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read %1: %2").arg(path, m_file.errorString()));
    m_file.read(reinterpret_cast<char *>(&m_header), sizeof m_header);
    if (m_header.magic == 0 && m_file.size() <= qint64{sizeof m_header}) { // Its process got no further.
        m_header = {};
        return;
    }
    if (m_header.magic != JournalHeader::expectedMagic)
        throw InputError(Tr::tr("%1 is not a journal of OpenCL calls.").arg(path));
    requireKnownVersion(path, static_cast<qint64>(m_header.version), JournalHeader::formatVersion);
    const auto size = static_cast<qint64>(std::min<Word>(m_header.end, m_file.size()));
    const uchar *bytes = m_file.map(0, size);
    if (!bytes)
        throw InputError(Tr::tr("Cannot read %1: %2").arg(path, m_file.errorString()));
    m_bytes = {bytes, size};
}

std::optional<JournalEntry> JournalFile::next()
{
    constexpr qint64 headBytes = sizeof(layer::EntryHeader);
    if (m_at + headBytes > m_bytes.size())
        return std::nullopt;
    const auto head = loadUnaligned<layer::EntryHeader>(m_bytes.data() + m_at);
    const qint64 textAt = m_at + headBytes + head.words * qint64{sizeof(Word)};
    if (textAt + head.textBytes > m_bytes.size() || head.kind > EntryKind::Replaced ||
        (head.kind == EntryKind::Begin && (head.call == 0 || head.words < 2)))
        return std::nullopt;
    JournalEntry entry{head.kind, head.index, head.call, {}, m_bytes.sliced(textAt, head.textBytes)};
    entry.words.resize(head.words);
    std::memcpy(entry.words.data(), m_bytes.data() + m_at + headBytes, head.words * sizeof(Word));
    m_at = textAt + head.textBytes;
    return entry;
}

QStringList journalsIn(const QString &folder)
{
    QFileInfoList files = QDir(folder).entryInfoList({u'*' + QString(layer::journalEnding)}, QDir::Files, QDir::Name);
    std::ranges::stable_sort(files, {},
                             [](const QFileInfo &file) { return file.fileName().section(u'-', 0, 0).toInt(); });
    QStringList paths;
    for (const QFileInfo &file : std::as_const(files))
        paths.append(file.absoluteFilePath());
    return paths;
}

} // namespace clwb
