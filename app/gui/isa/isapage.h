// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/tools/isa/offlinebuild.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableWidget;

namespace clwb {

class Chart;
class LinkedListing;

/// The current kernel on GPUs that need not be here: source beside assembly, and a comparison. It follows the edits.
class IsaPage : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::IsaPage)

public:
    explicit IsaPage(Workbench &workbench);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void compile();
    void showBuilds();
    void drawOccupancy(const isa::OfflineBuild &build, const isa::KernelCode *kernel);
    isa::GroupNeeds needs() const;

    Workbench &m_workbench;
    QComboBox *m_target;
    QComboBox *m_kernel;
    QLabel *m_text;
    LinkedListing *m_listing;
    QTableWidget *m_table;
    Chart *m_chart;
    QStringList m_compared = isa::usualTargets();
    QList<isa::OfflineBuild> m_builds;
    QMap<QString, isa::GroupNeeds> m_needs;
    std::optional<std::stop_source> m_compiling;
    qint64 m_revision = 0;
};

} // namespace clwb
