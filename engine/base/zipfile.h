// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputfolder.h"

#include <QStringList>

#include <memory>

struct zip;

namespace clwb {

/// A zip archive in memory. Nothing of it is ever written to disk under the names that it gives.
class ZipReader
{
public:
    explicit ZipReader(QByteArray archive);

    bool isValid() const { return m_zip != nullptr; }
    qsizetype count() const;
    QString nameOf(qsizetype index) const;
    /// As the archive claims.
    qint64 sizeOf(qsizetype index) const;
    /// Throws InputError if it is damaged, or larger than `mostBytes` or than it claims.
    QByteArray read(qsizetype index, qint64 mostBytes) const;

private:
    QByteArray m_archive;
    std::shared_ptr<zip> m_zip;
};

/// Files that begin with "#!" may be run.
QByteArray zipOf(const OutputFiles &files, bool compressed = true);

} // namespace clwb
