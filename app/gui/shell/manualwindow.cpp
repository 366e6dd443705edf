// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/manualwindow.h"

#include "app/gui/core/widgets.h"
#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/session/session.h"

#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>

namespace clwb {

namespace {

QString textOf(const QString &page)
{
    QString text;
    const Outcome outcome = attempt([&] { text = readTextFile(bundledPath("manual/" + page)); });
    return outcome.ok() ? text : outcomeText(outcome);
}

/// As Markdown's links name a heading.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression dropped(R"([^\w -])");
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

} // namespace

ManualWindow::ManualWindow(QWidget *window) : m_pages(new QListWidget), m_text(new LessonView(tr("Page of the manual")))
{
    setParent(window, Qt::Window);
    setWindowTitle(tr("Manual"));
    resize(window->size() * 0.85);
    auto *words = new QLineEdit;
    words->setAccessibleName(tr("Search the manual"));
    words->setPlaceholderText(words->accessibleName());
    m_pages->setAccessibleName(tr("Pages of the manual"));
    m_pages->setWordWrap(true);
    m_pages->setSpacing(2);
    addWidget(columnOf({words, m_pages}));
    addWidget(m_text);
    setSizes({width() / 5, width() * 4 / 5});
    listPages();

    addAction(QString(), QKeySequence::Cancel, this, &QWidget::close);
    connect(words, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(words, &QLineEdit::returnPressed, this, [this, words] {
        if (!m_text->find(words->text()))
            search(words->text());
    });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this, words](const QListWidgetItem *item) {
        open(item->data(Qt::UserRole).toUrl());
        m_text->find(words->text());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (link.isRelative())
            open(m_current.resolved(link));
        else
            QDesktopServices::openUrl(link);
    });
    m_pages->setCurrentRow(0);
}

/// In the order in which the README links to them.
void ManualWindow::listPages()
{
    static const QRegularExpression link(R"(\]\(([\w/-]+\.md)\))");
    QStringList pages = {"README.md"};
    for (const QRegularExpressionMatch &match : link.globalMatch(textOf(pages[0]).section("## Manual", 1)))
        pages.append(match.captured(1));
    pages.removeDuplicates();
    for (const QString &page : std::as_const(pages)) {
        if (QFile::exists(bundledPath("manual/" + page)))
            (new QListWidgetItem(textOf(page).section(u'\n', 0, 0).mid(2), m_pages))
                ->setData(Qt::UserRole, QUrl(u'/' + page));
    }
}

void ManualWindow::open(const QUrl &page)
{
    const QString path = page.path().mid(1);
    m_current = page;
    m_text->setPictureFolder(QFileInfo(bundledPath("manual/" + path)).path());
    m_text->setContents(textOf(path));
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (page.hasFragment() && anchorOf(block.text()) == page.fragment())
            m_text->scrollToHeading(block.text());
    }
    const QSignalBlocker quiet(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole).toUrl().path() == page.path())
            m_pages->setCurrentRow(row);
    }
}

void ManualWindow::search(const QString &words)
{
    QListWidgetItem *first = nullptr;
    for (int row = m_pages->count() - 1; row >= 0; --row) {
        QListWidgetItem *item = m_pages->item(row);
        item->setHidden(!textOf(item->data(Qt::UserRole).toUrl().path().mid(1)).contains(words, Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (first && m_pages->currentItem()->isHidden())
        m_pages->setCurrentItem(first);
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(words);
}

} // namespace clwb
