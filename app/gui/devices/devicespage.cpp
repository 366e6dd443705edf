// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/devices/devicespage.h"

#include "app/gui/core/widgets.h"
#include "app/gui/devices/devicebox.h"
#include "app/gui/devices/hostsbar.h"
#include "engine/model/statistics/units.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace clwb {
namespace {

/// A device's properties and its platform's; a platform without devices has only its own.
QList<Property> propertiesOf(const DeviceList &list, const QString &id)
{
    for (qsizetype index = 0; index < list.platforms.size(); ++index) {
        const Platform &platform = list.platforms[index];
        if (id == QString::number(index))
            return platform.properties;
        for (const Device &device : platform.devices) {
            if (device.id == id)
                return device.properties + platform.properties;
        }
    }
    return {};
}

} // namespace

DevicesPage::DevicesPage(Workbench &workbench)
    : m_workbench(workbench), m_first(new QComboBox), m_second(new QComboBox), m_search(new QLineEdit),
      m_differences(new QCheckBox(tr("Only differences"))), m_message(plainLabel()), m_table(new QTableWidget)
{
    m_first->setAccessibleName(tr("Device to show"));
    m_second->setAccessibleName(tr("Device to compare with"));
    m_search->setAccessibleName(tr("Search the properties"));
    m_search->setPlaceholderText(tr("Search, such as “local mem” or “fp64”"));
    m_search->setClearButtonEnabled(true);
    m_message->setAccessibleName(tr("State of OpenCL"));
    m_message->setAlignment(Qt::AlignTop);
    m_table->setAccessibleName(tr("Properties"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setAlternatingRowColors(true);
    m_table->setTabKeyNavigation(false);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto *refresh = new QPushButton(tr("Look Again"));

    auto *choices = new QHBoxLayout;
    for (QComboBox *box : {m_first, m_second}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choices->addWidget(box, 1);
        connect(box, &QComboBox::activated, this, &DevicesPage::fillTable);
    }
    choices->addWidget(m_search, 1);
    choices->addWidget(m_differences);
    choices->addWidget(refresh);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(choices);
    layout->addWidget(new HostsBar(workbench));
    layout->addWidget(m_message);
    layout->addWidget(m_table, 1);

    connect(m_search, &QLineEdit::textChanged, this, &DevicesPage::filterRows);
    connect(m_differences, &QCheckBox::toggled, this, &DevicesPage::filterRows);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionResized, m_table, &QTableView::resizeRowsToContents);
    connect(refresh, &QPushButton::clicked, &workbench, &Workbench::refreshDevices);
    connect(&workbench, &Workbench::devicesChanged, this, &DevicesPage::listDevices);
    listDevices();
}

void DevicesPage::showEvent(QShowEvent *)
{
    fillTable();
}

void DevicesPage::listDevices()
{
    const DeviceList &list = m_workbench.deviceList();
    const QVariant compared = m_second->currentData();
    m_first->clear();
    m_second->clear();
    m_second->addItem(tr("Compare with…"));
    for (qsizetype index = 0; index < list.platforms.size(); ++index) {
        const Platform &platform = list.platforms[index];
        if (platform.devices.isEmpty())
            m_first->addItem(tr("%1 (a platform with no device)").arg(platform.name), QString::number(index));
        for (const Device &device : platform.devices) {
            m_first->addItem(deviceLabel(device), device.id);
            m_second->addItem(deviceLabel(device), device.id);
        }
    }
    if (m_workbench.device())
        m_first->setCurrentIndex(m_first->findData(m_workbench.device()->id));
    m_second->setCurrentIndex(std::max(0, m_second->findData(compared)));

    if (m_workbench.isLookingForDevices())
        m_message->setText(tr("Looking for devices…"));
    else if (m_workbench.isLookingAtHosts())
        m_message->setText(tr("Asking the remote hosts…"));
    else if (!list.outcome.ok())
        m_message->setText(tr("No OpenCL device can be used. You can still edit and save kernels.") + "\n\n" +
                           outcomeText(list.outcome));
    else
        m_message->setText(list.outcome.findings.isEmpty() ? QString() : outcomeText(list.outcome));
    m_message->setVisible(!m_message->text().isEmpty());
    for (QWidget *widget : QWidgetList{m_first, m_second, m_search, m_differences, m_table})
        widget->setVisible(m_first->count() > 0);
    if (isVisible())
        fillTable();
}

void DevicesPage::fillTable()
{
    QStringList titles = {tr("Property")};
    QStringList names;
    QList<Entries> columns;
    for (const QComboBox *box : {m_first, m_second}) {
        if (!box->currentData().isValid())
            continue;
        titles.append(box->currentText());
        Entries &values = columns.emplace_back();
        for (const Property &property : propertiesOf(m_workbench.deviceList(), box->currentData().toString())) {
            values[property.name] = formatProperty(property);
            names.append(property.name);
        }
    }
    names.removeDuplicates();

    m_table->setRowCount(0);
    m_table->setColumnCount(static_cast<int>(titles.size()));
    m_table->setHorizontalHeaderLabels(titles);
    m_table->setRowCount(static_cast<int>(names.size()));
    QFont differing = font();
    differing.setBold(true);
    for (int row = 0; row < names.size(); ++row) {
        m_table->setItem(row, 0, new QTableWidgetItem(names[row]));
        for (int column = 0; column < columns.size(); ++column) {
            auto *item = new QTableWidgetItem(columns[column].value(names[row], "—"));
            if (columns.first().value(names[row]) != columns.last().value(names[row]))
                item->setFont(differing);
            m_table->setItem(row, column + 1, item);
        }
    }
    m_differences->setEnabled(columns.size() == 2);
    filterRows();
}

void DevicesPage::filterRows()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    const int last = m_table->columnCount() - 1;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const auto cell = [&](int column) { return m_table->item(row, column)->text(); };
        const QString text = cell(0) + u' ' + cell(1) + u' ' + cell(last);
        const bool found =
            std::ranges::all_of(words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
        const bool same = last == 2 && m_differences->isChecked() && cell(1) == cell(2);
        m_table->setRowHidden(row, !found || same);
    }
    m_table->resizeRowsToContents();
}

} // namespace clwb
