// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/filelock.h"

#include <QCborMap>

// Small JSON files with a "version", which the window and the command line share. All of these throw InputError.
namespace clwb {

/// Empty if there is no such file. One that is damaged or from a newer release is refused; an older one is read as it
/// is.
QCborMap readStoredFile(const QString &path, int version);
/// Likewise, for a file that is one list under `key`.
QCborValue readStoredList(const QString &path, int version, const QString &key);
void writeStoredFile(const QString &path, int version, QCborMap contents);

/// Keeps other programs from changing the file between a read and a write.
class StoredFileLock
{
public:
    explicit StoredFileLock(const QString &path, int waitMs = usualLockWaitMs);

private:
    QLockFile m_lock;
};

} // namespace clwb
