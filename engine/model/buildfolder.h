// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace clwb {

/// How the names of a worker's temporary folders begin. A killed worker cannot remove them, so its client does.
inline QString buildFolderPrefix(qint64 worker)
{
    return QString("clwb-worker-%1-").arg(worker);
}

} // namespace clwb
