// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"

#include <QCoreApplication>
#include <QTextBrowser>

namespace clwb {

/// Shows an article. Each command in it has a link that copies it.
class ArticleView : public QTextBrowser
{
    Q_DECLARE_TR_FUNCTIONS(clwb::ArticleView)

public:
    explicit ArticleView(const QString &accessibleName);

    void setArticle(const Article &article);
    const Article &article() const { return m_article; }

protected:
    void changeEvent(QEvent *event) override;

private:
    Article m_article;
};

} // namespace clwb
