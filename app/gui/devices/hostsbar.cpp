// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/devices/hostsbar.h"

#include "app/gui/core/widgets.h"
#include "engine/session/remote.h"

#include <QBoxLayout>

namespace clwb {

HostsBar::HostsBar(Workbench &workbench) : m_workbench(workbench), m_problem(plainLabel())
{
    m_host->setAccessibleName(tr("Remote host"));
    m_host->setEditable(true);
    m_host->setInsertPolicy(QComboBox::NoInsert);
    m_host->setCompleter(nullptr);
    m_host->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_host->lineEdit()->setPlaceholderText(tr("user@host, as for ssh"));
    m_host->setToolTip(tr("Add another machine's devices to the list. ssh must log in without a password."));
    m_worker->setAccessibleName(tr("Path of clwb-worker on that host"));
    m_worker->setPlaceholderText(tr("Path of clwb-worker (optional)"));
    m_problem->setAccessibleName(tr("Problem with the remote host"));
    m_problem->hide();
    auto *label = new QLabel(tr("Remote host"));
    label->setBuddy(m_host);

    auto *row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_host, 1);
    row->addWidget(m_worker, 1);
    row->addWidget(m_add);
    row->addWidget(m_remove);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_problem);

    connect(m_add, &QPushButton::clicked, this,
            [this] { change([this] { saveHost({m_host->currentText().trimmed(), m_worker->text().trimmed()}); }); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        change([this] {
            forgetHost(m_host->currentText().trimmed());
            m_host->clearEditText();
            m_worker->clear();
        });
    });
    for (const QLineEdit *field : {m_host->lineEdit(), m_worker})
        connect(field, &QLineEdit::returnPressed, m_add, &QPushButton::click);
    connect(m_host, &QComboBox::currentTextChanged, this, &HostsBar::showHost);
    connect(&workbench, &Workbench::devicesChanged, this, &HostsBar::listHosts);
    connect(&workbench, &Workbench::busyChanged, this, &HostsBar::updateButtons);
    listHosts();
}

void HostsBar::change(const std::function<void()> &edit)
{
    const Outcome outcome = attempt(edit);
    m_problem->setText(outcome.ok() ? QString() : outcomeText(outcome));
    m_problem->setVisible(!outcome.ok());
    if (outcome.ok())
        m_workbench.refreshDevices();
}

void HostsBar::listHosts()
{
    const QSignalBlocker quiet(m_host);
    const QString typed = m_host->currentText();
    m_host->clear();
    // A list that cannot be read is among the findings of the list of devices.
    attempt([this] {
        for (const RemoteHost &remote : savedHosts())
            m_host->addItem(remote.host, remote.worker);
    });
    m_host->setCurrentIndex(m_host->findText(typed));
    m_host->setEditText(typed);
    updateButtons();
}

void HostsBar::showHost()
{
    if (const int known = m_host->findText(m_host->currentText().trimmed()); known >= 0)
        m_worker->setText(m_host->itemData(known).toString());
    updateButtons();
}

void HostsBar::updateButtons()
{
    const QString host = m_host->currentText().trimmed();
    const bool idle = !m_workbench.isLookingForDevices() && !m_workbench.isBusy();
    m_add->setEnabled(idle && !host.isEmpty());
    m_remove->setEnabled(idle && m_host->findText(host) >= 0);
}

} // namespace clwb
