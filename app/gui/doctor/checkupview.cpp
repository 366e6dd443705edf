// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/checkupview.h"

#include "app/gui/core/widgets.h"
#include "app/gui/doctor/chainview.h"
#include "engine/base/findingtext.h"
#include "engine/tools/doctor/checkupviews.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace clwb {

CheckupView::CheckupView(const QString &accessibleName)
    : m_verdict(plainLabel({}, TextSize::Heading)), m_fix(plainLabel()), m_fixRow(new QHBoxLayout),
      m_chains(new ChainView), m_chainArea(new QScrollArea), m_text(new ArticleView(accessibleName))
{
    m_fix->setAccessibleName(tr("Fix for the main fault"));
    m_fixRow->addWidget(m_fix, 1);
    m_text->setPlaceholderText(tr("What works, what does not and what to do about it will show here."));
    m_chainArea->setAccessibleName(tr("Each driver, and where it fails"));
    m_chainArea->setWidget(m_chains);
    m_chainArea->setWidgetResizable(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(Space::medium);
    layout->addWidget(m_verdict);
    layout->addLayout(m_fixRow);
    layout->addWidget(m_chainArea);
    layout->addWidget(m_text, 1);
    showArticle({});
}

void CheckupView::addBesideFix(QWidget *widget)
{
    m_fixRow->addWidget(widget);
}

void CheckupView::showCheckup(const Checkup &checkup)
{
    const auto proven = std::ranges::find_if(
        checkup.findings, [](const Finding &finding) { return finding.as<Assessment>().helped.value_or(false); });
    const Finding main = proven != checkup.findings.end() ? *proven : checkup.findings.value(0);
    const bool isFault = !main.id.isEmpty() && main.severity != Severity::Note;
    const FindingText text = isFault ? describe(main) : FindingText{verdictOf(checkup)};
    QStringList lines = {text.fix, text.command, describeCertainty(main), verdictOf(checkup)};
    lines.removeAll(QString());
    m_verdict->setText(text.message);
    m_fix->setText(lines.join(u'\n'));
    m_fix->setVisible(isFault);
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
    m_fix->hide();
    m_chainArea->hide();
    m_text->setArticle(article);
}

} // namespace clwb
