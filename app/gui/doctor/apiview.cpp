// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/apiview.h"

#include "app/gui/core/widgets.h"
#include "app/gui/doctor/articleview.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

#include <numeric>

namespace clwb {

ApiView::ApiView(Workbench &workbench)
    : m_workbench(workbench), m_list(new QListWidget), m_runOne(new QPushButton(tr("Try It"))),
      m_runAll(new QPushButton(tr("Try All"))), m_stop(new QPushButton(tr("Stop"))), m_message(plainLabel()),
      m_text(new ArticleView(tr("The chosen experiment")))
{
    m_list->setAccessibleName(tr("API experiments"));
    m_runOne->setAccessibleName(m_runOne->text());
    for (const ApiExperiment &experiment : std::as_const(m_experiments))
        m_list->addItem(experiment.title);
    m_list->setFixedWidth(m_list->sizeHintForColumn(0) + 3 * fontMetrics().height());
    m_list->setSpacing(2);
    m_list->setCurrentRow(0);
    QHBoxLayout *buttons = rowOf({m_runOne, m_runAll, m_stop});
    buttons->addWidget(m_message, 1);
    auto *panes = new QHBoxLayout;
    panes->addWidget(m_list);
    panes->addWidget(m_text, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addLayout(panes, 1);

    const auto startCurrent = [this] { start({m_list->currentRow()}); };
    const auto stop = [this] {
        m_waiting.clear();
        if (m_running)
            m_running->request_stop();
    };
    connect(m_runOne, &QPushButton::clicked, this, startCurrent);
    connect(m_list, &QListWidget::itemActivated, this, startCurrent);
    connect(m_runAll, &QPushButton::clicked, this, [this] {
        QList<int> rows(m_experiments.size());
        std::iota(rows.begin(), rows.end(), 0);
        start(rows);
    });
    connect(m_stop, &QPushButton::clicked, this, stop);
    connect(m_list, &QListWidget::currentRowChanged, this, &ApiView::refresh);
    connect(&workbench, &Workbench::devicesChanged, this, [this, stop] {
        if (m_workbench.device().value_or(Device()).id != m_deviceId) {
            stop();
            m_experiments = apiExperiments();
        }
        refresh();
    });
    refresh();
}

void ApiView::start(const QList<int> &rows)
{
    if (m_running || !m_workbench.device())
        return;
    m_deviceId = m_workbench.device()->id;
    m_waiting = rows;
    runNext();
}

void ApiView::runNext()
{
    m_running.reset();
    if (!m_waiting.isEmpty()) {
        const int row = m_waiting.takeFirst();
        const auto work = [device = *m_workbench.device(), experiment = m_experiments[row]](Session &session,
                                                                                            const Control &control) {
            return runApiExperiment(session, device, experiment, control);
        };
        m_running =
            m_workbench.start({this, Queue::Background}, work, [this, row](const Result<ApiExperiment> &answered) {
                if (!m_running->stop_requested())
                    m_experiments[row] = answered.value;
                runNext();
            });
    }
    refresh();
}

void ApiView::refresh()
{
    const std::optional<Device> &device = m_workbench.device();
    m_runOne->setEnabled(device && !m_running);
    m_runAll->setEnabled(device && !m_running);
    m_stop->setEnabled(m_running.has_value());
    m_message->setText(!device ? tr("These need a device.")
                       : m_running
                           ? tr("Trying on %1. Remaining: %2.").arg(device->name, QString::number(m_waiting.size() + 1))
                           : tr("Each runs on %1, in a process of its own.").arg(device->name));
    for (int row = 0; row < m_experiments.size(); ++row)
        m_list->item(row)->setText((m_experiments[row].wrong.text().isEmpty() ? QString() : QString("✓ ")) +
                                   m_experiments[row].title);
    m_text->setArticle(articleOf(m_experiments.value(m_list->currentRow())));
}

} // namespace clwb
