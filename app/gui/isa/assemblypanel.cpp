// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/isa/assemblypanel.h"

#include "app/gui/core/widgets.h"
#include "app/gui/isa/linkedlisting.h"
#include "engine/base/files.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>

namespace clwb {

AssemblyPanel::AssemblyPanel(Workbench &workbench)
    : m_workbench(workbench), m_inspect(new QAction(tr("Show Assem&bly"), this)),
      m_saveBinary(new QAction(tr("Save Binary…"), this)), m_saveText(new QAction(tr("Save Assembly…"), this)),
      m_text(new QPlainTextEdit), m_kernel(new QComboBox),
      m_listing(new LinkedListing(tr("Source that this device compiled"), tr("Assembly for this device")))
{
    m_kernel->setAccessibleName(tr("Kernel to show"));
    m_kernel->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_text->setAccessibleName(tr("Resources and assembly"));
    m_text->setReadOnly(true);
    m_text->setFont(fixedFont());
    m_text->setTabStopDistance(2 * QFontMetricsF(fixedFont()).horizontalAdvance(u' '));
    m_inspect->setIconText(tr("Show Assembly"));
    addActions({m_inspect, m_saveBinary, m_saveText});
    auto *buttons = new QHBoxLayout;
    for (QAction *action : actions())
        buttons->addWidget(action == m_inspect ? primary(buttonFor(action)) : buttonFor(action));
    buttons->addWidget(m_kernel);
    buttons->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(splitterOf(Qt::Vertical, {m_text, m_listing}, {16, 84}));
    m_text->setMinimumHeight(2 * fontMetrics().height());

    connect(m_inspect, &QAction::triggered, this, &AssemblyPanel::inspectProgram);
    connect(m_saveBinary, &QAction::triggered, this,
            [this] { save(tr("Save Binary"), ".bin", m_code.inspection.compiled.binary); });
    connect(m_saveText, &QAction::triggered, this, [this] {
        const Assembly &assembly = m_code.inspection.assembly;
        save(tr("Save Assembly"), assembly.language == "PTX" ? QString(".ptx") : QString(".s"), assembly.text.toUtf8());
    });
    connect(m_kernel, &QComboBox::activated, this, &AssemblyPanel::showListing);
    connect(&workbench, &Workbench::built, this, &AssemblyPanel::showProgram);
    connect(&workbench, &Workbench::busyChanged, this, &AssemblyPanel::enableActions);
    showProgram();
}

QStringList AssemblyPanel::subject() const
{
    const Experiment &experiment = m_workbench.experiment();
    return QStringList{m_workbench.device().value_or(Device()).id, experiment.options} + experiment.parameters.keys() +
           experiment.parameters.values() + m_workbench.build().sources.values();
}

void AssemblyPanel::inspectProgram()
{
    const auto done = [this, asked = subject()](const Result<isa::DeviceCode> &found) {
        m_code = found.value;
        m_inspected = asked;
        m_problem = found.ok() ? QString() : outcomeText(found.outcome);
        showProgram();
    };
    if (m_workbench.start({this}, &isa::codeOnDevice, done))
        m_text->setPlainText(tr("Rebuilding…"));
}

void AssemblyPanel::save(const QString &title, const QString &suffix, const QByteArray &bytes)
{
    auto *dialog = new QFileDialog(this, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(QFileInfo(m_workbench.experiment().path).completeBaseName() + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this, bytes, suffix](const QString &path) {
        const Outcome outcome = attempt([&] {
            if (suffix == ".bin")
                saveBinary(path, bytes);
            else
                writeOutput(
                    path, [&](const QByteArray &head) { return path.endsWith(suffix) && anyTextFiles()(head); }, bytes);
        });
        m_problem = outcome.ok() ? QString() : outcomeText(outcome);
        showProgram();
    });
    dialog->open();
}

void AssemblyPanel::enableActions()
{
    m_inspect->setEnabled(!m_workbench.isBusy() && !m_workbench.build().kernels.isEmpty());
    m_saveBinary->setEnabled(!m_code.inspection.compiled.binary.isEmpty());
    m_saveText->setEnabled(!m_code.inspection.assembly.text.isEmpty());
}

void AssemblyPanel::showProgram()
{
    if (subject() != m_inspected) {
        m_code = {};
        m_problem.clear();
    }
    QStringList parts = {m_problem};
    for (const KernelInfo &kernel : m_workbench.build().kernels)
        parts.append(describeResources(kernel, m_code.inspection));
    if (m_workbench.build().kernels.isEmpty()) {
        parts.append(tr("A kernel's resources appear here once it builds."));
    } else if (m_code.inspection.compiled.buildNs > 0) {
        if (m_code.inspection.registers.isEmpty())
            parts.append(tr("This driver does not report registers or spills."));
        parts << describeLoading(m_code.inspection.compiled) << m_code.inspection.assembly.whyNone;
        if (m_code.kernels.isEmpty())
            parts << u'\n' + abridged(m_code.inspection.assembly.text);
    }
    parts.removeAll(QString());
    m_text->setPlainText(parts.join(u'\n'));
    const QString shown =
        m_kernel->count() > 0 ? m_kernel->currentText() : m_workbench.experiment().steps.value(0).kernel;
    m_kernel->clear();
    for (const isa::KernelCode &kernel : std::as_const(m_code.kernels))
        m_kernel->addItem(kernel.name);
    m_kernel->setCurrentText(shown);
    showListing();
    enableActions();
}

void AssemblyPanel::showListing()
{
    const QString path = m_workbench.experiment().sourcePath();
    m_listing->showCode(path, m_code.sources.value(path), m_code.kernels.value(m_kernel->currentIndex()).instructions);
    m_listing->setVisible(!m_code.kernels.isEmpty());
    m_kernel->setVisible(m_code.kernels.size() > 1);
}

} // namespace clwb
