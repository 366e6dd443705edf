// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/lines/linespage.h"

#include "app/gui/core/tables.h"
#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <QTextBrowser>
#include <QTimer>
#include <cmath>

namespace clwb {

LinesPage::LinesPage(LineProfiler &profiler)
    : m_profiler(profiler), m_text(quietLabel()), m_table(readOnlyTable(tr("Work of each line"))),
      m_advice(new QTextBrowser)
{
    m_text->setAccessibleName(tr("About the line profile"));
    m_advice->setAccessibleName(tr("Advice on lines"));
    m_advice->setOpenLinks(false);
    QHBoxLayout *bar = rowOf({buttonFor(profiler.action())});
    bar->addWidget(m_text, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(splitterOf(Qt::Vertical, {m_table, m_advice}, {68, 32}), 1);

    connect(&profiler, &LineProfiler::changed, this, &LinesPage::refresh);
    connect(m_table, &QTableWidget::cellActivated, this, [this](int row) {
        if (const lines::LineProfile *profile = m_profiler.current())
            emit lineChosen(profile->lines.value(row).file, profile->lines.value(row).line);
    });
    connect(m_advice, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (const LineProfiler::Tip tip = m_profiler.tips().value(link.fragment().toInt()); tip.take)
            QTimer::singleShot(0, this, tip.take);
    });
    refresh();
}

void LinesPage::refresh()
{
    const lines::LineProfile *profile = m_profiler.current();
    m_text->setText(!m_profiler.news().isEmpty() ? m_profiler.news()
                    : profile
                        ? profile->method()
                        : tr("Shows which lines take the time, and what to change. The editor then shows it too."));
    m_table->setVisible(profile != nullptr);
    if (profile) {
        setRows(m_table, lines::lineTable(*profile, m_profiler.before()));
        for (int row = 0; row < m_table->rowCount(); ++row)
            m_table->item(row, 1)->setBackground(
                blend(palette().color(QPalette::Base), QColor(0xFF6D00), 0.8 * std::sqrt(profile->lines[row].share)));
        m_table->resizeColumnsToContents();
    }
    QString html;
    for (int index = 0; const LineProfiler::Tip &tip : m_profiler.tips()) {
        const FindingText text = describe(tip.finding);
        html += QString("<p><b>%1</b><br>%2 <b>%3</b> <a href='#%4'>%5</a></p>")
                    .arg(tr("Line %1: %2").arg(tip.finding.line).arg(text.message).toHtmlEscaped(),
                         text.fix.toHtmlEscaped(), tip.trial.toHtmlEscaped(), QString::number(index++),
                         tip.offer.toHtmlEscaped());
    }
    m_advice->setHtml(html);
    m_advice->setVisible(!html.isEmpty());
}

} // namespace clwb
