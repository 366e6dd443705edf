// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/machineview.h"

#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "app/gui/doctor/checkupview.h"
#include "engine/tools/doctor/checkupviews.h"
#include "engine/tools/doctor/examination.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace clwb {

MachineView::MachineView(Workbench &workbench)
    : m_workbench(workbench), m_examine(new QPushButton), m_progress(new QProgressBar), m_message(plainLabel()),
      m_label(new QLineEdit), m_keepNames(new QCheckBox(tr("Keep user and host names"))),
      m_save(new QPushButton(tr("Save Report…"))), m_restart(primary(new QPushButton)),
      m_view(new CheckupView(tr("Findings on this machine")))
{
    m_examine->setAccessibleName(tr("Examine"));
    m_message->setAccessibleName(tr("State of the examination"));
    m_progress->setAccessibleName(tr("Progress of the examination"));
    m_label->setAccessibleName(tr("Label of the report"));
    m_label->setPlaceholderText(tr("Label, such as “lab 2, seat 14”"));
    m_label->setMaxLength(200);
    m_label->setMinimumWidth(m_label->fontMetrics().horizontalAdvance(m_label->placeholderText()) + 20);
    auto *row = new QHBoxLayout;
    row->addWidget(m_examine);
    row->addWidget(m_progress);
    row->addWidget(m_message, 1);
    for (QWidget *widget : QWidgetList{m_label, m_keepNames, m_save})
        row->addWidget(widget);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_view, 1);
    layout->addLayout(row);
    m_restart->setAccessibleName(tr("Restart"));
    m_restart->setToolTip(tr("Changes the variable for CL Workbench alone. Other programs still need the fix."));
    m_restart->hide();
    m_view->addBesideFix(m_restart);
    connect(m_restart, &QPushButton::clicked, this, [this] { emit restartWanted(m_cure); });

    connect(m_examine, &QPushButton::clicked, this, [this] {
        if (m_running)
            m_running->request_stop();
        else
            examine();
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        const QStringList filters = {tr("Report to open and compare (*.json)"), tr("Markdown, for a forum (*.md)"),
                                     tr("Web page (*.html)")};
        if (const QString path = askWhereToSave(this, "opencl-report", filters); !path.isEmpty())
            save(path);
    });
    showBusy(false);
}

void MachineView::showBusy(bool busy)
{
    m_examine->setText(busy ? tr("Stop") : tr("Examine Again"));
    m_progress->setVisible(busy);
    m_save->setEnabled(m_checkup.has_value());
}

void MachineView::offerCure(const Evidence &evidence)
{
    m_cure.clear();
    for (const Remedy &remedy : evidence.remedies)
        m_cure.insert(remedy.helped ? remedy.changes : Entries());
    const bool onlyUnsets = m_cure.keys(QString()).size() == m_cure.size();
    m_restart->setText(
        (onlyUnsets ? tr("Restart Without %1") : tr("Restart with %1 Corrected")).arg(m_cure.keys().join(", ")));
    m_restart->setVisible(!m_cure.isEmpty());
}

void MachineView::examine()
{
    if (m_running)
        return;
    const auto work = [](Session &session, const Control &control) {
        return Checkup::of(examineMachine(session.spec(), control));
    };
    const auto done = [this](const Result<Checkup> &result) {
        m_running.reset();
        m_message->setText(result.ok() ? tr("The doctor changes nothing on this machine.")
                                       : outcomeText(result.outcome));
        if (result.ok()) {
            m_checkup = result.value;
            m_view->showCheckup(result.value);
            offerCure(result.value.evidence);
            emit examined(result.value);
        }
        showBusy(false);
    };
    const auto follow = [this](const Progress &news) { m_progress->setValue(qRound(100 * news.done / news.total)); };
    m_running = m_workbench.start({this, Queue::Background, follow}, work, done);
    m_message->setText(tr("Testing each driver. A driver that hangs takes %1 s.").arg(probeSeconds));
    showBusy(true);
}

void MachineView::save(const QString &path)
{
    Checkup shared = m_keepNames->isChecked() ? *m_checkup : m_checkup->anonymous();
    shared.label = m_label->text().trimmed();
    const Outcome outcome = attempt([&] { saveCheckup(path, shared); });
    m_message->setText(outcome.ok() ? tr("Saved as %1").arg(path) : outcomeText(outcome));
}

} // namespace clwb
