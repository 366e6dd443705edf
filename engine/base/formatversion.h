// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/inputerror.h"

// How every stored format is refused. These throw InputError.
namespace clwb {

/// The caller adds the file's name.
inline void refuseNewerFormat(qint64 version, qint64 newestKnown)
{
    if (version <= newestKnown)
        return;
    throw InputError(Tr::tr("It is from a newer release: it has format %1, and this release reads up to format %2. "
                            "Update CL Workbench.")
                         .arg(version)
                         .arg(newestKnown));
}

inline void requireKnownVersion(const QString &path, qint64 version, qint64 newestKnown)
{
    withPlace(path, [&] { refuseNewerFormat(version, newestKnown); });
}

[[noreturn]] inline void refuseAsDamaged(const QString &path)
{
    throw InputError(Tr::tr("%1 is damaged, or is another kind of file. It was left as it is.").arg(path));
}

} // namespace clwb
