// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/recoveryfile.h"
#include "engine/base/editabletext.h"

#include <QTimer>

#include <optional>

class QTextDocument;

namespace clwb {

/// Ties a text to its file: loading, saving, changes on disk and recovery after a crash. It shows nothing.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Disk {
        Same,
        Changed,   ///< by another program, while there were unsaved edits
        Overruled, ///< changed, and the user chose to keep this text
        Missing,   ///< removed or unreadable
    };

    /// What saving would change besides the user's edits.
    enum class Loss { None, LineEndings, Bytes };

    /// `content` must outlive the document.
    Document(QTextDocument *content, QString path, bool untitled);
    ~Document() override;

    QString path() const { return m_path; }
    bool isUntitled() const { return m_untitled; }
    /// SPIR-V or a binary. Its text only tells of it, and is never saved.
    bool isCompiled() const { return m_compiled; }
    bool isModified() const;
    Disk disk() const { return m_disk; }
    Loss loss() const { return m_loss; }

    /// Lines end in LF.
    QString text() const;

    /// These two throw InputError, and then have changed nothing.
    void load();
    void saveTo(const QString &path);

    void setInitialText(const QString &text);
    void checkDisk();
    void overruleDisk();

    void restore(const UnsavedText &unsaved, std::unique_ptr<RecoveryFile> file);
    void discardUnsaved();

signals:
    void textChanged();
    void modificationChanged(bool modified);
    void fileStateChanged();
    void failed(const QString &message);

private:
    void adopt(const QByteArray &bytes);
    void replaceText(const QString &wanted);
    void setDisk(Disk disk);
    void updateModification();
    void writeRecovery();

    QTextDocument *m_content;
    QString m_path;
    bool m_untitled;
    bool m_compiled = false;
    mutable std::optional<QString> m_text;

    EditableText m_file; ///< as it was last read
    Loss m_loss = Loss::None;

    Disk m_disk = Disk::Same;
    QByteArray m_diskHash;
    bool m_reportedModified = false;

    std::unique_ptr<RecoveryFile> m_recovery = std::make_unique<RecoveryFile>();
    QTimer m_recoveryTimer;
    bool m_recoveryFailing = false;
};

} // namespace clwb
