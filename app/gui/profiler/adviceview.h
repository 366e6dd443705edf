// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/profiles.h"
#include "engine/tools/profiler/advice.h"

#include <QTextBrowser>

namespace clwb {

/// What limits the latest run, each with a link to the experiment that would prove it.
class AdviceView : public QTextBrowser
{
    Q_OBJECT

public:
    AdviceView(Workbench &workbench, Profiles &profiles);

    const QList<Advice> &advice() const { return m_advice; }

signals:
    void sweepChosen(const QList<clwb::Axis> &axes);
    void countChanged(int count);

protected:
    void changeEvent(QEvent *event) override;

private:
    void refresh();

    Workbench &m_workbench;
    Profiles &m_profiles;
    QList<Advice> m_advice;
};

} // namespace clwb
