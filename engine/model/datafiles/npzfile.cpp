// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/formats.h"

#include <QLocale>

#include <zip.h>

#include <memory>

namespace clwb {
namespace {

using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// `source` stays usable after the archive is closed.
ZipArchive openZip(const ZipSource &source, int flags)
{
    ZipArchive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (!archive)
        throw InputError(Tr::tr("It is not an archive of NumPy arrays, as numpy.savez() writes them."));
    zip_source_keep(source.get());
    return archive;
}

} // namespace

QByteArray arrayOfNpz(const QByteArray &archive, const QString &name, const QString &fallback)
{
    const ZipSource source(zip_source_buffer_create(archive.constData(), archive.size(), 0, nullptr), zip_source_free);
    const ZipArchive zip = openZip(source, ZIP_RDONLY);
    QStringList names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
        const QString member = QString::fromUtf8(zip_get_name(zip.get(), index, 0));
        names.append(member.endsWith(".npy") ? member.chopped(4) : member);
    }
    const qsizetype index = name.isEmpty() && names.size() == 1 ? 0 : names.indexOf(name.isEmpty() ? fallback : name);
    if (index < 0) {
        throw InputError(Tr::tr("Its arrays are: %1. Name one after the file, as in data.npz:%2.")
                             .arg(names.mid(0, 30).join(", "), names.value(0)));
    }

    zip_stat_t member{};
    zip_stat_index(zip.get(), index, 0, &member);
    if (std::cmp_greater(member.size, maxDataFileBytes))
        throw InputError(Tr::tr("%1 is larger than the limit of %2.")
                             .arg(names[index], QLocale().formattedDataSize(maxDataFileBytes, 0)));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip.get(), index, 0), zip_fclose);
    // Reading past the end is what verifies the checksum.
    QByteArray bytes;
    QByteArray block(1 << 20, Qt::Uninitialized);
    zip_int64_t count = -1;
    while (file && (count = zip_fread(file.get(), block.data(), block.size())) > 0 &&
           std::cmp_less_equal(bytes.size(), member.size))
        bytes.append(block.constData(), count);
    if (count != 0)
        throw InputError(Tr::tr("Its array %1 is damaged.").arg(names[index]));
    return bytes;
}

QByteArray npzOfArray(const QByteArray &npy)
{
    const ZipSource memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    ZipArchive zip = openZip(memory, ZIP_TRUNCATE);
    const zip_int64_t index =
        zip_file_add(zip.get(), "arr_0.npy", zip_source_buffer(zip.get(), npy.constData(), npy.size(), 0), 0);
    zip_stat_t written{};
    if (index < 0 || zip_set_file_compression(zip.get(), index, ZIP_CM_STORE, 0) < 0 || zip_close(zip.release()) < 0 ||
        zip_source_stat(memory.get(), &written) < 0 || zip_source_open(memory.get()) < 0)
        throw std::bad_alloc(); // Nothing else can go wrong in memory.
    QByteArray bytes(static_cast<qsizetype>(written.size), Qt::Uninitialized);
    zip_source_read(memory.get(), bytes.data(), written.size);
    return bytes;
}

} // namespace clwb
