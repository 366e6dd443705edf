// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/debugger/debugger.h"

#include <QTabWidget>

namespace clwb::inside {
class AccessView;
} // namespace clwb::inside

namespace clwb {

/// What the whole group does at the debugger's step: its values, and its accesses to memory.
class DebugViews : public QTabWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::DebugViews)

public:
    explicit DebugViews(Debugger &debugger);

    bool showsMemory() const { return currentIndex() == 1; }
    void showMemory() { setCurrentIndex(1); }

private:
    void followDebugger();
    void followPlayhead();

    Debugger &m_debugger;
    inside::AccessView *m_memory;
    QLabel *m_uncovered;
    std::weak_ptr<const debug::GroupAccesses> m_shown;
    bool m_following = false;
};

} // namespace clwb
