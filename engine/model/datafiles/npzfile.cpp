// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/zipfile.h"
#include "engine/model/datafiles/formats.h"

namespace clwb {

QByteArray arrayOfNpz(const QByteArray &archive, const QString &name, const QString &fallback)
{
    const ZipReader zip(archive);
    if (!zip.isValid())
        throw InputError(Tr::tr("It is not an archive of NumPy arrays, as numpy.savez() writes them."));
    QStringList names;
    for (qsizetype index = 0; index < zip.count(); ++index) {
        const QString member = zip.nameOf(index);
        names.append(member.endsWith(".npy") ? member.chopped(4) : member);
    }
    const qsizetype index = name.isEmpty() && names.size() == 1 ? 0 : names.indexOf(name.isEmpty() ? fallback : name);
    if (index < 0) {
        throw InputError(Tr::tr("Its arrays are: %1. Name one after the file, as in data.npz:%2.")
                             .arg(names.mid(0, 30).join(", "), names.value(0)));
    }
    return zip.read(index, maxDataFileBytes);
}

QByteArray npzOfArray(const QByteArray &npy)
{
    return zipOf({{"arr_0.npy", npy}}, false);
}

} // namespace clwb
