// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/accesstables.h"

#include "app/gui/core/tables.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace clwb::inside {

AccessTables::AccessTables(Playhead &playhead)
    : m_playhead(playhead), m_totals(plainLabel()), m_costs(readOnlyTable(tr("Cost of each line"))),
      m_element(plainLabel()), m_visits(readOnlyTable(tr("Accesses to the element")))
{
    setAccessibleName(tr("Tables of accesses"));
    setDocumentMode(true);
    m_totals->setAccessibleName(tr("Cost of the run"));
    m_element->setAccessibleName(tr("Chosen element"));
    addPage(tr("By line"), m_totals, m_costs);
    addPage(tr("Element"), m_element, m_visits);
    for (const auto chosen : {&QTableWidget::cellClicked, &QTableWidget::cellActivated}) {
        connect(m_costs, chosen, this, &AccessTables::goToCost);
        connect(m_visits, chosen, this, &AccessTables::goToVisit);
    }
    connect(&playhead, &Playhead::modelChanged, this, &AccessTables::showCosts);
    connect(&playhead, &Playhead::elementChanged, this, &AccessTables::showVisits);
    showCosts();
    showVisits();
}

void AccessTables::addPage(const QString &title, QLabel *label, QTableWidget *table)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    label->setMargin(4);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    // The last column stretches, but never shrinks below this.
    table->horizontalHeader()->setDefaultSectionSize(3 * fontMetrics().height());
    layout->addWidget(label);
    layout->addWidget(table, 1);
    addTab(page, title);
}

void AccessTables::showCosts()
{
    const AccessCounts counts = countsOf(m_playhead.recording(), m_playhead.model());
    m_lines = counts.lines;
    m_totals->setText(totalsText(counts));
    m_totals->setToolTip(plainToolTip(m_playhead.model().description()));
    setRows(m_costs, costTable(m_playhead.recording(), counts));
    for (int row = 0; row < m_costs->rowCount(); ++row) {
        if (m_lines[row].cost.needed >= 1.5 * m_lines[row].cost.ideal && m_lines[row].cost.ideal > 0)
            m_costs->item(row, 2)->setForeground(verdictColor(palette(), false));
    }
}

void AccessTables::showVisits()
{
    if (m_moving)
        return;
    const std::optional<Element> element = m_playhead.element();
    m_visitList = element ? visitsOf(m_playhead.recording(), m_playhead.position(), *element) : QList<Visit>();
    setRows(m_visits, visitTable(m_playhead.recording(), m_visitList));
    m_visits->resizeColumnsToContents();
    if (!element)
        return m_element->setText(tr("Click an element to see who wrote and read it."));
    const QString name = m_playhead.launch().arrays[element->array].elementName(element->index);
    m_element->setText(tr("%1. Recorded accesses: %L2.").arg(name).arg(m_visitList.size()));
    setCurrentWidget(m_visits->parentWidget());
}

void AccessTables::goToCost(int row)
{
    const LineCost line = m_lines[row];
    const auto isThere = [&](const Launch &launch, const AccessStep &step) {
        return step.source == line.source && step.line == line.line && step.kind == line.kind &&
               launch.kernel == line.kernel && launch.arrays[step.accesses[0].array].name == line.array;
    };
    // In the current group if it has such a step, and else in the first that has.
    QList<Position> groups = {m_playhead.position()};
    const QList<Launch> &launches = m_playhead.recording().launches;
    for (int launch = 0; launch < launches.size(); ++launch) {
        for (int group = 0; group < launches[launch].groups.size(); ++group)
            groups.append({launch, group});
    }
    for (const Position &place : std::as_const(groups)) {
        const QList<AccessStep> &steps = launches[place.launch].groups[place.group].steps;
        const auto step = std::ranges::find_if(steps, std::bind_front(isThere, std::cref(launches[place.launch])));
        if (step != steps.end())
            return m_playhead.moveTo({place.launch, place.group, static_cast<int>(step - steps.begin())});
    }
}

void AccessTables::goToVisit(int row)
{
    const QScopedValueRollback moving(m_moving, true); // The table stays as it is under the pointer.
    m_playhead.moveTo(m_visitList[row].position);
    m_playhead.chooseItem(m_visitList[row].access.item);
}

} // namespace clwb::inside
