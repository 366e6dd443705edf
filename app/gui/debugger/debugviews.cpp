// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/debugger/debugviews.h"

#include "app/gui/accesses/accessview.h"
#include "app/gui/debugger/groupview.h"

#include <QScopedValueRollback>

namespace clwb {

DebugViews::DebugViews(Debugger &debugger)
    : m_debugger(debugger), m_memory(new inside::AccessView(inside::AccessView::Form::BesideEditor)),
      m_uncovered(quietLabel(
          tr("The rest of the group is not recorded this far. Choose “Record it up to this step” on the right.")))
{
    setAccessibleName(tr("Views of the group"));
    setDocumentMode(true);
    m_uncovered->setMargin(Space::medium);
    addTab(new GroupView(debugger), tr("Values"));
    addTab(columnOf({m_uncovered, m_memory}), tr("Memory accesses"));
    connect(&debugger, &Debugger::changed, this, &DebugViews::followDebugger);
    connect(this, &QTabWidget::currentChanged, this, &DebugViews::followDebugger);
    connect(m_memory, &inside::AccessView::groupWanted, this, [this](qint64 group) {
        const debug::Trace &trace = *m_debugger.trace();
        m_debugger.follow(
            {trace.workItem(0).launch, debug::numberAt(trace.launch(), group, m_debugger.position().item)});
    });
}

void DebugViews::followDebugger()
{
    const std::shared_ptr<const debug::GroupAccesses> accesses = m_debugger.accesses();
    const Debugger::Position position = m_debugger.position();
    if (m_following || !showsMemory())
        return;
    m_uncovered->setVisible(accesses && m_debugger.trace()->canCatchUp(position));
    m_memory->setVisible(accesses != nullptr);
    if (!accesses)
        return;
    const QScopedValueRollback following(m_following, true);
    if (std::exchange(m_shown, accesses).lock() != accesses) {
        m_memory->setRecording(accesses->recording());
        connect(m_memory->playhead(), &inside::Playhead::changed, this, &DebugViews::followPlayhead);
    }
    m_memory->playhead()->chooseItem(static_cast<int>(position.item));
    m_memory->playhead()->moveTo({0, 0, accesses->accessAt(position)});
}

void DebugViews::followPlayhead()
{
    const std::shared_ptr<const debug::GroupAccesses> accesses = m_debugger.accesses();
    if (m_following || !accesses || accesses != m_shown.lock())
        return;
    const QScopedValueRollback following(m_following, true);
    const inside::Playhead &playhead = *m_memory->playhead();
    const std::optional<Debugger::Position> step = accesses->stepOf(playhead.position().step, playhead.item());
    if (step && *step != m_debugger.position())
        m_debugger.goToInGroup(*step);
}

} // namespace clwb
