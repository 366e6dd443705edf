// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/tools/doctor/apiexperiments.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace clwb {

class ArticleView;

/// The usual mistakes of host code, each with what the chosen device's driver answers.
class ApiView : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::ApiView)

public:
    explicit ApiView(Workbench &workbench);

private:
    void start(const QList<int> &rows);
    void runNext();
    void refresh();

    Workbench &m_workbench;

    QList<ApiExperiment> m_experiments = apiExperiments();
    QString m_deviceId; ///< whose answers they hold
    QList<int> m_waiting;
    std::optional<std::stop_source> m_running;
    QListWidget *m_list;
    QPushButton *m_runOne;
    QPushButton *m_runAll;
    QPushButton *m_stop;
    QLabel *m_message;
    ArticleView *m_text;
};

} // namespace clwb
