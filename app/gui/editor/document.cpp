// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/document.h"

#include "engine/base/outputguard.h"
#include "engine/session/session.h"
#include "engine/source/compiled.h"
#include "engine/source/signatures.h"
#include "engine/source/spirv.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QTextCursor>
#include <QTextDocument>

namespace clwb {
namespace {

constexpr std::chrono::milliseconds recoveryDelay{300};

QByteArray hashOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QByteArray readRegularFile(const QString &path)
{
    // Opening a pipe would block the window.
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        throw InputError(Document::tr("%1 is not a regular file.").arg(path));
    return readFile(path, maxTextFileBytes);
}

QString summaryOf(const QByteArray &compiled)
{
    if (!isSpirV(compiled))
        return "// " + Document::tr("This is a binary for one driver. It can be run and timed, but not edited.") +
               u'\n';
    QString kernels;
    attempt([&] { kernels = declarationsOf(kernelsInSpirV(compiled)); }); // The build says what is wrong with it.
    return "// " + Document::tr("This is SPIR-V. Its kernels can be run and timed, but not edited.") + "\n\n" + kernels;
}

} // namespace

Document::Document(QTextDocument *content, QString path, bool untitled)
    : m_content(content), m_path(std::move(path)), m_untitled(untitled)
{
    m_recoveryTimer.setInterval(recoveryDelay);
    m_recoveryTimer.setSingleShot(true);
    m_recoveryTimer.callOnTimeout(this, &Document::writeRecovery);
    connect(content, &QTextDocument::modificationChanged, this, &Document::updateModification);
    connect(content, &QTextDocument::contentsChange, this, [this] { m_text.reset(); });
    connect(content, &QTextDocument::contentsChanged, this, [this] {
        updateModification();
        emit textChanged();
    });
}

Document::~Document()
{
    blockSignals(true);
    if (m_recoveryTimer.isActive())
        writeRecovery();
}

bool Document::isModified() const
{
    return m_content->isModified() || m_disk != Disk::Same;
}

QString Document::text() const
{
    // toPlainText() would turn no-break spaces into spaces.
    if (!m_text)
        m_text = m_content->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    return *m_text;
}

void Document::load()
{
    adopt(readRegularFile(m_path));
}

void Document::saveTo(const QString &path)
{
    if (m_compiled)
        throw InputError(tr("%1 is a compiled program, and cannot be edited or saved here.").arg(m_path));
    const QByteArray bytes = m_file.encode(text());
    // Under another name it may meet a picture, a recording or the like.
    if (path != m_path)
        checkOutput(path, anyTextFiles());
    writeFile(path, bytes);
    m_path = path;
    m_untitled = false;
    m_loss = Loss::None;
    m_diskHash = hashOf(bytes);
    m_content->setModified(false);
    setDisk(Disk::Same);
    emit fileStateChanged();
}

void Document::setInitialText(const QString &text)
{
    m_content->setUndoRedoEnabled(false);
    replaceText(text);
    m_content->setUndoRedoEnabled(true);
    m_content->setModified(false);
}

void Document::checkDisk()
{
    if (m_untitled)
        return;
    QByteArray bytes;
    try {
        bytes = readRegularFile(m_path);
    } catch (const InputError &) {
        return setDisk(Disk::Missing);
    }
    const bool overruled = m_disk == Disk::Overruled;
    if (hashOf(bytes) == m_diskHash)
        setDisk(overruled ? Disk::Overruled : Disk::Same);
    else if ((m_content->isModified() || overruled) && EditableText(bytes).text() != text())
        setDisk(Disk::Changed);
    else
        adopt(bytes);
}

void Document::overruleDisk()
{
    try {
        m_diskHash = hashOf(readRegularFile(m_path));
        setDisk(Disk::Overruled);
    } catch (const InputError &) {
        setDisk(Disk::Missing);
    }
}

void Document::restore(const UnsavedText &unsaved, std::unique_ptr<RecoveryFile> file)
{
    m_recovery->remove();
    m_recovery = std::move(file);
    replaceText(unsaved.text);
    if (m_untitled)
        m_content->setModified(true);
    m_diskHash = unsaved.diskHash;
    checkDisk();
    updateModification();
}

void Document::discardUnsaved()
{
    m_recoveryTimer.stop();
    m_recovery->remove();
}

void Document::adopt(const QByteArray &bytes)
{
    m_compiled = isCompiledFile(m_path);
    m_file = EditableText(m_compiled ? summaryOf(bytes).toUtf8() : bytes);
    const QString decoded = m_file.text();
    if (m_content->isEmpty() && m_diskHash.isEmpty())
        setInitialText(decoded);
    else
        replaceText(decoded);
    m_diskHash = hashOf(bytes);

    if (m_compiled || m_file.encode(text()) == bytes)
        m_loss = Loss::None;
    else
        m_loss = text() == decoded && m_file.keepsAllBytes() ? Loss::LineEndings : Loss::Bytes;
    m_content->setModified(false);
    setDisk(Disk::Same);
    emit fileStateChanged();
}

/// Only the part that differs is replaced, which keeps the cursor, the scroll position and the marks.
void Document::replaceText(const QString &wanted)
{
    const QString old = text();
    if (old == wanted)
        return;
    qsizetype head = std::ranges::mismatch(old, wanted).in1 - old.begin();
    if (head > 0 && old[head - 1].isHighSurrogate())
        --head;
    qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, wanted.rbegin(), wanted.rend() - head).first - old.rbegin();
    if (tail > 0 && old[old.size() - tail].isLowSurrogate())
        --tail;
    QTextCursor cursor(m_content);
    cursor.beginEditBlock();
    cursor.setPosition(int(head));
    cursor.setPosition(int(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(wanted.mid(head, wanted.size() - head - tail));
    cursor.endEditBlock();
}

void Document::setDisk(Disk disk)
{
    if (std::exchange(m_disk, disk) != disk)
        emit fileStateChanged();
    updateModification();
}

void Document::updateModification()
{
    const bool modified = isModified();
    // The timer is not restarted, or steady typing would put the write off for ever.
    if (!modified)
        discardUnsaved();
    else if (!m_recoveryTimer.isActive())
        m_recoveryTimer.start();
    if (std::exchange(m_reportedModified, modified) != modified)
        emit modificationChanged(modified);
}

void Document::writeRecovery()
{
    try {
        // Without a hash, a restored text asks again whether to reload.
        const QByteArray baseHash = m_disk == Disk::Overruled ? QByteArray() : m_diskHash;
        m_recovery->write({m_untitled ? QString() : m_path, text(), baseHash});
        m_recoveryFailing = false;
    } catch (const InputError &error) {
        if (!std::exchange(m_recoveryFailing, true))
            emit failed(tr("Unsaved text cannot be recovered after a crash. %1").arg(error.message()));
    }
}

} // namespace clwb
