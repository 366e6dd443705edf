// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/articleview.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>

namespace clwb {

ArticleView::ArticleView(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        QGuiApplication::clipboard()->setText(link.path(QUrl::FullyDecoded));
        QToolTip::showText(QCursor::pos(), tr("Copied"), this);
    });
}

void ArticleView::setArticle(const Article &article)
{
    m_article = article;
    if (article.isEmpty())
        clear();
    else
        setHtml(article.toHtml(true));
}

void ArticleView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) // Links take their colour when they are read.
        setArticle(m_article);
}

} // namespace clwb
