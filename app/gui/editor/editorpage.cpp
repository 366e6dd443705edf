// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/editorpage.h"

#include "engine/base/inputerror.h"
#include "engine/base/paths.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace clwb {
namespace {

int ask(QWidget *parent, const QString &title, const QString &text, QMessageBox::StandardButtons buttons,
        QMessageBox::StandardButton preferred)
{
    QMessageBox box(QMessageBox::Warning, title, text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(preferred);
    return box.exec();
}

} // namespace

EditorPage::EditorPage(const QString &path, bool untitled)
    : m_editor(new CodeEditor(this)), m_document(m_editor->document(), path, untitled), m_bar(new QFrame(this)),
      m_notice(new QLabel), m_reload(new QPushButton(tr("Rel&oad"))), m_keep(new QPushButton(tr("&Keep My Text"))),
      m_dismiss(new QPushButton(tr("&Dismiss")))
{
    m_editor->setAccessibleDescription(tr("Tab indents. To leave the text, press Esc and then Tab."));
    m_bar->setObjectName("noticeBar");
    m_bar->setAccessibleName(tr("Notice about the file"));
    // Translucent, so that it suits light and dark palettes. The role is one that the bar's children do not use.
    QPalette tint;
    tint.setColor(QPalette::AlternateBase, QColor(246, 170, 0, 70));
    m_bar->setPalette(tint);
    m_bar->setBackgroundRole(QPalette::AlternateBase);
    m_bar->setAutoFillBackground(true);
    m_bar->hide();
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setWordWrap(true);
    auto *row = new QHBoxLayout(m_bar);
    row->addWidget(m_notice, 1);
    for (QPushButton *button : {m_reload, m_keep, m_dismiss}) {
        row->addWidget(button);
        connect(button, &QPushButton::clicked, m_editor, qOverload<>(&QWidget::setFocus));
    }

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_editor, 1);
    setFocusProxy(m_editor);

    connect(m_reload, &QPushButton::clicked, this, &EditorPage::reload);
    connect(m_keep, &QPushButton::clicked, &m_document, &Document::overruleDisk);
    connect(m_dismiss, &QPushButton::clicked, m_bar, &QWidget::hide);
    connect(&m_document, &Document::fileStateChanged, this, &EditorPage::showFileState);
    connect(&m_document, &Document::failed, this, &EditorPage::report);
    showFileState();
}

QString EditorPage::fileName() const
{
    return QFileInfo(m_document.path()).fileName();
}

bool EditorPage::saveTo(const QString &path)
{
    if (path == m_document.path()) {
        m_document.checkDisk();
        if (!m_document.isModified())
            return true;
        if (m_document.disk() == Document::Disk::Changed &&
            !confirmSaving(tr("Another program has changed %1. Saving overwrites its changes.").arg(fileName())))
            return false;
    }
    if (m_document.loss() != Document::Loss::None && !confirmSaving(lossText()))
        return false;
    try {
        m_document.saveTo(path);
        return true;
    } catch (const InputError &error) {
        report(error.message());
        return false;
    }
}

QString EditorPage::askForPath()
{
    QString proposal = m_document.path();
    if (m_document.isUntitled() || isBundled(proposal)) {
        const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
        proposal = (documents.exists() ? documents : QDir::home()).filePath(fileName());
    }
    return QFileDialog::getSaveFileName(this, tr("Save As"), proposal,
                                        tr("Kernels and experiments (*.cl *.h *.clwb);;All files (*)"));
}

EditorPage::Closing EditorPage::askAboutUnsavedText()
{
    switch (ask(this, tr("Unsaved Changes"), tr("Save the changes to %1?").arg(fileName()),
                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save)) {
    case QMessageBox::Save:
        return Closing::Save;
    case QMessageBox::Discard:
        return Closing::Discard;
    default:
        return Closing::Cancel;
    }
}

void EditorPage::report(const QString &failure)
{
    showNotice(failure);
    emit failed(failure);
}

bool EditorPage::confirmSaving(const QString &concern)
{
    return ask(this, tr("Save Anyway?"), concern, QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) ==
           QMessageBox::Save;
}

QString EditorPage::lossText() const
{
    switch (m_document.loss()) {
    case Document::Loss::LineEndings:
        return tr("%1 has mixed line endings. Saving converts them all to the most common one.").arg(fileName());
    case Document::Loss::Bytes:
        return tr("%1 has bytes that cannot be edited as Unicode text. Saving replaces them permanently.")
            .arg(fileName());
    case Document::Loss::None:
        break;
    }
    return {};
}

void EditorPage::showFileState()
{
    m_editor->setLanguageOf(m_document.isCompiled() ? QString("kernels.cl") : m_document.path());
    m_editor->setReadOnly(m_document.isCompiled());
    m_editor->setAccessibleName(tr("Text of %1").arg(fileName()));
    if (m_document.disk() == Document::Disk::Changed)
        showNotice(tr("Another program has changed %1, and you have unsaved edits.").arg(fileName()));
    else if (m_document.disk() == Document::Disk::Missing)
        showNotice(tr("%1 was removed or can no longer be read. Save to keep this text.").arg(fileName()));
    else
        showNotice(lossText());
}

void EditorPage::showNotice(const QString &text)
{
    const bool conflict = m_document.disk() == Document::Disk::Changed;
    m_notice->setText(text);
    m_reload->setVisible(conflict);
    m_keep->setVisible(conflict);
    m_dismiss->setVisible(!conflict);
    m_bar->setVisible(!text.isEmpty());
}

void EditorPage::reload()
{
    try {
        m_document.load();
    } catch (const InputError &error) {
        report(error.message());
    }
}

} // namespace clwb
