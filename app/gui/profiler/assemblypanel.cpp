// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/assemblypanel.h"

#include "app/gui/core/widgets.h"
#include "engine/base/files.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>

namespace clwb {

AssemblyPanel::AssemblyPanel(Workbench &workbench)
    : m_workbench(workbench), m_inspect(new QAction(tr("Show Assem&bly"), this)),
      m_saveBinary(new QAction(tr("Save Binary…"), this)), m_saveText(new QAction(tr("Save Assembly…"), this)),
      m_text(new QPlainTextEdit)
{
    m_text->setAccessibleName(tr("Resources and assembly"));
    m_text->setReadOnly(true);
    m_text->setFont(fixedFont());
    m_text->setTabStopDistance(2 * QFontMetricsF(fixedFont()).horizontalAdvance(u' '));
    m_inspect->setIconText(tr("Show Assembly"));
    addActions({m_inspect, m_saveBinary, m_saveText});
    auto *buttons = new QHBoxLayout;
    for (QAction *action : actions())
        buttons->addWidget(action == m_inspect ? primary(buttonFor(action)) : buttonFor(action));
    buttons->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(m_text);
    m_text->setMinimumHeight(2 * fontMetrics().height());

    connect(m_inspect, &QAction::triggered, this, &AssemblyPanel::inspectProgram);
    connect(m_saveBinary, &QAction::triggered, this,
            [this] { save(tr("Save Binary"), ".bin", m_inspection.compiled.binary); });
    connect(m_saveText, &QAction::triggered, this, [this] {
        const Assembly &assembly = m_inspection.assembly;
        save(tr("Save Assembly"), assembly.language == "PTX" ? QString(".ptx") : QString(".s"), assembly.text.toUtf8());
    });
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
    const auto work = [](Session &session, const Job &job, const Control &control) {
        return inspect(session, job, true, control);
    };
    const auto done = [this, asked = subject()](const Result<Inspection> &found) {
        m_inspection = found.value;
        m_inspected = asked;
        m_problem = found.ok() ? QString() : outcomeText(found.outcome);
        showProgram();
    };
    if (m_workbench.start({this}, work, done))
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
    m_saveBinary->setEnabled(!m_inspection.compiled.binary.isEmpty());
    m_saveText->setEnabled(!m_inspection.assembly.text.isEmpty());
}

void AssemblyPanel::showProgram()
{
    if (subject() != m_inspected) {
        m_inspection = {};
        m_problem.clear();
    }
    QStringList parts = {m_problem};
    for (const KernelInfo &kernel : m_workbench.build().kernels)
        parts.append(describeResources(kernel, m_inspection));
    if (m_workbench.build().kernels.isEmpty()) {
        parts.append(tr("A kernel's resources appear here once it builds."));
    } else if (m_inspection.compiled.buildNs > 0) {
        if (m_inspection.registers.isEmpty())
            parts.append(tr("This driver does not report registers or spills."));
        parts << describeLoading(m_inspection.compiled) << m_inspection.assembly.whyNone
              << u'\n' + abridged(m_inspection.assembly.text);
    }
    parts.removeAll(QString());
    m_text->setPlainText(parts.join(u'\n'));
    enableActions();
}

} // namespace clwb
