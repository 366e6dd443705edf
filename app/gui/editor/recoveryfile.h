// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QLockFile>
#include <QString>

#include <memory>
#include <vector>

namespace clwb {

struct UnsavedText {
    QString path; ///< empty for an untitled text
    QString text;
    QByteArray diskHash; ///< SHA-256 of the file from which the edits began
};

/// Keeps one document's unsaved text on disk. A lock tells other running copies that it is not abandoned.
/// Destroying it releases the lock and leaves the text.
class RecoveryFile
{
public:
    /// What the text is. Each kind has a folder of its own.
    enum class Kind { Source, Experiment };

    explicit RecoveryFile(Kind kind = Kind::Source);
    explicit RecoveryFile(const QString &path);

    /// The files whose program has ended, oldest first, now locked by this one.
    static std::vector<std::unique_ptr<RecoveryFile>> claimAbandoned(Kind kind = Kind::Source);

    /// These two throw InputError.
    UnsavedText read() const;
    void write(const UnsavedText &unsaved);

    void remove();

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace clwb
