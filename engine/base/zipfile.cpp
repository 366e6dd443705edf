// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/zipfile.h"

#include "engine/base/inputerror.h"

#include <QLocale>

#include <zip.h>

namespace clwb {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// `source` stays usable after the archive is closed.
zip_t *openZip(const ZipSource &source, int flags)
{
    zip_t *archive = zip_open_from_source(source.get(), flags, nullptr);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

} // namespace

ZipReader::ZipReader(QByteArray archive) : m_archive(std::move(archive))
{
    const ZipSource source(zip_source_buffer_create(m_archive.constData(), m_archive.size(), 0, nullptr),
                           zip_source_free);
    if (zip_t *opened = openZip(source, ZIP_RDONLY))
        m_zip.reset(opened, zip_discard);
}

qsizetype ZipReader::count() const
{
    return zip_get_num_entries(m_zip.get(), 0);
}

QString ZipReader::nameOf(qsizetype index) const
{
    return QString::fromUtf8(zip_get_name(m_zip.get(), index, 0));
}

qint64 ZipReader::sizeOf(qsizetype index) const
{
    zip_stat_t member{};
    zip_stat_index(m_zip.get(), index, 0, &member);
    return static_cast<qint64>(std::min<quint64>(member.size, quint64{1} << 50));
}

QByteArray ZipReader::read(qsizetype index, qint64 mostBytes) const
{
    const qint64 size = sizeOf(index);
    if (size > mostBytes)
        throw InputError(
            Tr::tr("%1 is larger than the limit of %2.").arg(nameOf(index), QLocale().formattedDataSize(mostBytes, 0)));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip.get(), index, 0), zip_fclose);
    // Reading past the end is what verifies the checksum.
    QByteArray bytes;
    QByteArray block(1 << 20, Qt::Uninitialized);
    zip_int64_t count = -1;
    while (file && (count = zip_fread(file.get(), block.data(), block.size())) > 0 && bytes.size() + count <= size)
        bytes.append(block.constData(), count);
    if (count != 0)
        throw InputError(Tr::tr("%1 in the archive is damaged.").arg(nameOf(index)));
    return bytes;
}

QByteArray zipOf(const OutputFiles &files, bool compressed)
{
    const ZipSource memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip(openZip(memory, ZIP_TRUNCATE), zip_discard);
    bool isWell = zip != nullptr;
    for (auto file = files.begin(); isWell && file != files.end(); ++file) {
        const zip_int64_t index =
            zip_file_add(zip.get(), file.key().toUtf8().constData(),
                         zip_source_buffer(zip.get(), file->constData(), file->size(), 0), ZIP_FL_ENC_UTF_8);
        const quint32 mode = file->startsWith("#!") ? 0100755 : 0100644;
        isWell = index >= 0 &&
                 zip_set_file_compression(zip.get(), index, compressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0) == 0 &&
                 zip_file_set_external_attributes(zip.get(), index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
    }
    zip_stat_t written{};
    if (!isWell || zip_close(zip.release()) < 0 || zip_source_stat(memory.get(), &written) < 0 ||
        zip_source_open(memory.get()) < 0)
        throw std::bad_alloc(); // Nothing else can go wrong in memory.
    QByteArray bytes(static_cast<qsizetype>(written.size), Qt::Uninitialized);
    zip_source_read(memory.get(), bytes.data(), written.size);
    return bytes;
}

} // namespace clwb
