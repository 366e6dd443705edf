// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/checkupview.h"

#include "app/gui/core/widgets.h"
#include "app/gui/doctor/chainview.h"
#include "engine/tools/doctor/checkupviews.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace clwb {

CheckupView::CheckupView(const QString &accessibleName)
    : m_verdict(plainLabel()), m_chains(new ChainView), m_chainArea(new QScrollArea),
      m_text(new ArticleView(accessibleName))
{
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(1.2 * large.pointSizeF());
    m_verdict->setFont(large);
    m_text->setPlaceholderText(tr("What works, what does not and what to do about it will show here."));
    m_chainArea->setAccessibleName(tr("Each driver, and where it breaks"));
    m_chainArea->setWidget(m_chains);
    m_chainArea->setWidgetResizable(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_verdict);
    layout->addWidget(m_chainArea);
    layout->addWidget(m_text, 1);
    showArticle({});
}

void CheckupView::showCheckup(const Checkup &checkup)
{
    m_verdict->setText(verdictOf(checkup));
    m_chains->setChains(chainsOf(checkup.evidence, checkup.findings));
    m_chainArea->setFixedHeight(std::min(m_chains->height(), 13 * fontMetrics().height()) +
                                2 * m_chainArea->frameWidth());
    m_text->setArticle(findingsOf(checkup).append(factsOf(checkup)));
    m_verdict->show();
    m_chainArea->show();
}

void CheckupView::showArticle(const Article &article)
{
    m_verdict->hide();
    m_chainArea->hide();
    m_text->setArticle(article);
}

} // namespace clwb
