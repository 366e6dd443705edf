// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/runhistory.h"

#include <QWidget>

class QLabel;

namespace clwb {

/// The current experiment by name, with the verdict and the time of its last run.
class VerdictCard : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::VerdictCard)

public:
    /// A card beside the editor, or one line over a page.
    VerdictCard(Qt::Orientation orientation, Workbench &workbench, Profiles &profiles, RunHistory &history);

    /// In a lesson a right result is not yet a pass, so it is not shown as one.
    void setInLesson(bool inLesson);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    struct Reading {
        QString verdict;
        std::optional<bool> good;
        QString time;
        QStringList details;
    };

    Reading read() const;
    QStringList againstBaseline(const RunRecord &record) const;
    void refresh();

    Workbench &m_workbench;
    Profiles &m_profiles;
    RunHistory &m_history;
    bool m_isCard;
    bool m_inLesson = false;
    std::optional<bool> m_good;
    QLabel *m_subject;
    QLabel *m_verdict;
    QLabel *m_time;
    QLabel *m_details;
};

} // namespace clwb
