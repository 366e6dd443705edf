// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/editortabs.h"

#include "app/gui/editor/editoractions.h"
#include "app/gui/editor/editorpage.h"
#include "app/gui/editor/filewatcher.h"
#include "app/gui/editor/findbar.h"
#include "app/gui/editor/language/codeassistant.h"
#include "engine/base/inputerror.h"
#include "engine/base/paths.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

namespace clwb {
namespace {

QString absolute(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

/// Also through a symbolic link, which saving would follow.
bool leadsToBundledFile(const QString &path)
{
    const QString target = QFileInfo(path).canonicalFilePath();
    return isBundled(path) || (!target.isEmpty() && isBundled(target));
}

} // namespace

EditorTabs::EditorTabs(QWidget *parent)
    : QWidget(parent), m_tabs(new QTabWidget(this)), m_emptyState(new QLabel(this)), m_findBar(new FindBar(this)),
      m_assistant(new CodeAssistant(*this)), m_actions(new EditorActions(this, m_tabs, m_findBar, m_assistant)),
      m_watcher(new FileWatcher(this))
{
    setAccessibleName(tr("Editor"));
    m_tabs->tabBar()->setAccessibleName(tr("Open files"));
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_emptyState->setText(tr("No file is open.\nUse the File menu to open a kernel or an example."));
    m_emptyState->setAlignment(Qt::AlignCenter);
    m_emptyState->setWordWrap(true);
    m_emptyState->setMargin(24);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_emptyState, 1);
    layout->addWidget(m_findBar);

    connect(m_tabs, &QTabWidget::currentChanged, this, &EditorTabs::followCurrentTab);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, [this](int index) { closePages({pages().at(index)}); });
    connect(m_watcher, &FileWatcher::touched, this, [this](const QString &path) {
        if (EditorPage *page = pageOf(path))
            page->document().checkDisk();
    });
    followCurrentTab();
}

EditorTabs::~EditorTabs()
{
    // The tabs outlive this part of the object, and announce their own removal.
    m_tabs->disconnect(this);
}

bool EditorTabs::open(const QString &path)
{
    if (EditorPage *page = pageOf(path)) {
        m_tabs->setCurrentWidget(page);
        return true;
    }
    auto page = std::make_unique<EditorPage>(absolute(path), false);
    try {
        page->document().load();
    } catch (const InputError &error) {
        emit failed(error.message());
        return false;
    }
    addPage(std::move(page));
    return true;
}

void EditorTabs::openUntitled(const QString &text)
{
    auto page = std::make_unique<EditorPage>(unusedUntitledPath(), true);
    page->document().setInitialText(text);
    addPage(std::move(page));
}

QString EditorTabs::currentPath() const
{
    return currentPage() ? currentPage()->document().path() : QString();
}

QStringList EditorTabs::paths() const
{
    QStringList existing;
    for (EditorPage *page : pages()) {
        if (!page->document().isUntitled() && QFileInfo::exists(page->document().path()))
            existing.append(page->document().path());
    }
    return existing;
}

QMap<QString, QString> EditorTabs::texts() const
{
    QMap<QString, QString> byPath;
    for (EditorPage *page : pages())
        byPath.insert(page->document().path(), page->document().text());
    return byPath;
}

QPlainTextEdit *EditorTabs::currentEditor() const
{
    return currentPage() ? &currentPage()->editor() : nullptr;
}

QMap<QString, CodeEditor *> EditorTabs::editors() const
{
    QMap<QString, CodeEditor *> byPath;
    for (EditorPage *page : pages())
        byPath.insert(page->document().path(), &page->editor());
    return byPath;
}

bool EditorTabs::isModified(const QString &path) const
{
    EditorPage *page = pageOf(path);
    return page && page->document().isModified();
}

void EditorTabs::setDiagnostics(const QList<Diagnostic> &diagnostics)
{
    m_diagnostics.clear();
    for (const Diagnostic &diagnostic : diagnostics)
        m_diagnostics[QDir::cleanPath(diagnostic.file)].append(diagnostic);
    for (EditorPage *page : pages())
        page->editor().setDiagnostics(m_diagnostics.value(page->document().path()));
}

void EditorTabs::goTo(const QString &path, int line, int column)
{
    if (open(path))
        pageOf(path)->editor().goTo(line, column);
}

bool EditorTabs::save()
{
    if (!currentPage())
        return false;
    return currentPage()->document().isUntitled() || leadsToBundledFile(currentPath()) ? saveAs()
                                                                                       : saveAs(currentPath());
}

bool EditorTabs::saveFile(const QString &path)
{
    EditorPage *page = pageOf(path);
    if (!page || !page->saveTo(page->document().path()))
        return false;
    updateTitles();
    emit saved(path, path);
    return true;
}

bool EditorTabs::saveAs()
{
    const QString path = currentPage() ? currentPage()->askForPath() : QString();
    return !path.isEmpty() && saveAs(path);
}

bool EditorTabs::saveAs(const QString &path)
{
    EditorPage *page = currentPage();
    if (!page)
        return false;
    const QString oldPath = page->document().path();
    EditorPage *holder = pageOf(path);
    const QString newPath = holder == page ? oldPath : absolute(path);

    QString refusal;
    if (leadsToBundledFile(newPath))
        refusal = tr("%1 is among the files that come with CL Workbench. Save in another folder.");
    else if (holder && holder->document().isUntitled())
        refusal = tr("%1 is the name of an untitled tab. Choose another name.");
    else if (holder && holder != page && holder->document().isModified())
        refusal = tr("%1 has unsaved changes in another tab. Close that tab first.");
    if (!refusal.isEmpty()) {
        page->report(refusal.arg(newPath));
        return false;
    }
    if (!page->saveTo(newPath))
        return false;

    if (holder && holder != page)
        closePages({holder});
    updateTitles();
    updateWatcher();
    emit saved(oldPath, newPath);
    if (newPath != oldPath)
        followCurrentTab();
    return true;
}

bool EditorTabs::closeCurrent()
{
    return !currentPage() || closePages({currentPage()});
}

bool EditorTabs::closeFile(const QString &path)
{
    return !pageOf(path) || closePages({pageOf(path)});
}

bool EditorTabs::closeAll()
{
    return closePages(pages());
}

int EditorTabs::restoreUnsaved()
{
    int restored = 0;
    for (std::unique_ptr<RecoveryFile> &file : RecoveryFile::claimAbandoned()) {
        try {
            const UnsavedText unsaved = file->read();
            pageForRestoring(unsaved.path)->document().restore(unsaved, std::move(file));
            ++restored;
        } catch (const InputError &error) {
            emit failed(error.message());
        }
    }
    return restored;
}

void EditorTabs::setCorner(QWidget *corner)
{
    m_tabs->setCornerWidget(corner);
}

QList<QAction *> EditorTabs::editActions() const
{
    return m_actions->all();
}

void EditorTabs::setEnlargement(int points)
{
    m_actions->setEnlargement(points);
}

void EditorTabs::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !m_findBar->isHidden())
        m_findBar->dismiss();
    else
        QWidget::keyPressEvent(event);
}

QList<EditorPage *> EditorTabs::pages() const
{
    QList<EditorPage *> all;
    for (int index = 0; index < m_tabs->count(); ++index)
        all.append(static_cast<EditorPage *>(m_tabs->widget(index)));
    return all;
}

EditorPage *EditorTabs::currentPage() const
{
    return static_cast<EditorPage *>(m_tabs->currentWidget());
}

EditorPage *EditorTabs::pageOf(const QString &path) const
{
    const QString wanted = absolute(path);
    const QString target = QFileInfo(path).canonicalFilePath();
    for (EditorPage *page : pages()) {
        const QString own = page->document().path();
        if (own == wanted || (!target.isEmpty() && QFileInfo(own).canonicalFilePath() == target))
            return page;
    }
    return nullptr;
}

QString EditorTabs::unusedUntitledPath() const
{
    for (int number = 1;; ++number) {
        QString path = absolute(userDataFolder() + "/untitled-" + QString::number(number) + ".cl");
        if (!pageOf(path) && !QFileInfo::exists(path))
            return path;
    }
}

EditorPage *EditorTabs::addPage(std::unique_ptr<EditorPage> owned)
{
    EditorPage *page = owned.release();
    const Document *document = &page->document();
    page->editor().moveCursor(QTextCursor::Start);
    page->editor().setDiagnostics(m_diagnostics.value(document->path()));
    connect(page, &EditorPage::failed, this, &EditorTabs::failed);
    m_assistant->serve(page->editor());
    connect(document, &Document::textChanged, this, [this, document] { emit textChanged(document->path()); });
    connect(document, &Document::modificationChanged, this, [this, document](bool modified) {
        updateTitles();
        emit modificationChanged(document->path(), modified);
    });
    m_tabs->setCurrentIndex(m_tabs->addTab(page, {}));
    page->setFocus();
    updateTitles();
    updateWatcher();
    return page;
}

EditorPage *EditorTabs::pageForRestoring(const QString &path)
{
    // Two copies of the program may each have left a text for one file.
    if (path.isEmpty() || isModified(path))
        return addPage(std::make_unique<EditorPage>(unusedUntitledPath(), true));
    if ((pageOf(path) || QFileInfo::exists(path)) && open(path))
        return pageOf(path);
    return addPage(std::make_unique<EditorPage>(absolute(path), false));
}

bool EditorTabs::closePages(const QList<EditorPage *> &closing)
{
    // Saving under the name of another open file closes that file's tab.
    const QList<QPointer<EditorPage>> guarded(closing.begin(), closing.end());
    for (const QPointer<EditorPage> &page : guarded) {
        if (!page || !page->document().isModified())
            continue;
        m_tabs->setCurrentWidget(page);
        const EditorPage::Closing answer = page->askAboutUnsavedText();
        if (answer == EditorPage::Closing::Cancel || (answer == EditorPage::Closing::Save && !save()))
            return false;
    }
    for (const QPointer<EditorPage> &page : guarded) {
        if (!page)
            continue;
        const QString path = page->document().path();
        m_tabs->removeTab(m_tabs->indexOf(page));
        page->document().discardUnsaved();
        delete page;
        emit closed(path);
    }
    updateTitles();
    updateWatcher();
    return true;
}

void EditorTabs::followCurrentTab()
{
    EditorPage *page = currentPage();
    m_tabs->setVisible(page != nullptr);
    m_emptyState->setVisible(page == nullptr);
    setFocusProxy(page);
    m_findBar->setPage(page);
    m_actions->setEditor(page ? &page->editor() : nullptr);
    if (std::exchange(m_reportedPath, currentPath()) != currentPath())
        emit currentChanged(currentPath());
}

void EditorTabs::updateTitles()
{
    const QList<EditorPage *> all = pages();
    for (int index = 0; index < all.size(); ++index) {
        const Document &document = all[index]->document();
        QString title = all[index]->fileName();
        if (std::ranges::count(all, title, &EditorPage::fileName) > 1)
            title = QFileInfo(document.path()).dir().dirName() + u'/' + title;
        title.replace("&", "&&");
        m_tabs->setTabText(index, document.isModified() ? tr("%1 *").arg(title) : title);
        const QString place = document.isUntitled() ? tr("Not saved yet") : QDir::toNativeSeparators(document.path());
        m_tabs->setTabToolTip(index, Qt::convertFromPlainText(place));
    }
}

void EditorTabs::updateWatcher()
{
    QStringList watched;
    for (EditorPage *page : pages()) {
        if (!page->document().isUntitled())
            watched.append(page->document().path());
    }
    m_watcher->setPaths(watched);
}

} // namespace clwb
