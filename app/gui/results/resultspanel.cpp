// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/results/resultspanel.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"
#include "app/gui/results/bufferimage.h"
#include "app/gui/results/bufferplot.h"
#include "app/gui/results/buffertable.h"
#include "engine/model/datafiles/bufferfile.h"
#include "engine/model/statistics/summary.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolButton>

namespace clwb {

ResultsPanel::ResultsPanel(Workbench &workbench)
    : m_workbench(workbench), m_noBuffers(tr("Press F5 to run the kernel. Its buffers will show here.")),
      m_choice(new QComboBox), m_index(new QLineEdit), m_nextWrong(new QToolButton), m_slice(new QSpinBox),
      m_save(new QPushButton(tr("Save…"))), m_message(plainLabel()), m_views(new QTabWidget),
      m_table(new BufferTable(workbench)), m_plot(new BufferPlot(workbench)), m_image(new BufferImage(workbench)),
      m_output(new QPlainTextEdit)
{
    m_choice->setAccessibleName(tr("Buffer"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_index->setAccessibleName(tr("Go to index"));
    m_index->setPlaceholderText(tr("Go to index"));
    m_index->setFixedWidth(fontMetrics().horizontalAdvance(m_index->placeholderText()) + 16);
    m_nextWrong->setText(tr("Next Wrong"));
    m_nextWrong->setAccessibleName(tr("Go to the next wrong element"));
    m_nextWrong->setToolTip(m_nextWrong->accessibleName());
    m_nextWrong->setIcon(icon("go-down"));
    m_slice->setAccessibleName(tr("Slice"));
    m_slice->setPrefix("z = ");
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setForegroundRole(QPalette::PlaceholderText);
    m_output->setAccessibleName(tr("Output of printf"));
    m_output->setReadOnly(true);
    m_output->setFont(fixedFont());
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_output->setPlaceholderText(tr("The run printed nothing."));
    m_views->setAccessibleName(tr("Views of the results"));
    m_views->setDocumentMode(true);
    m_views->addTab(m_table, tr("Table"));
    m_views->addTab(m_plot, tr("Plot"));
    m_views->addTab(m_image, tr("Image"));
    m_views->addTab(m_output, "printf");

    auto *bar = new QHBoxLayout;
    bar->addWidget(m_choice, 1);
    bar->addWidget(m_index);
    bar->addWidget(m_nextWrong);
    bar->addWidget(m_slice);
    bar->addWidget(m_save);
    auto *layout = new QVBoxLayout(this);
    bar->setContentsMargins(Space::medium, Space::small, Space::medium, 0);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_message);
    layout->addWidget(m_views, 1);

    const auto question = [this](qint64 index) {
        emit elementQuestioned(m_buffers.value(m_choice->currentIndex()).name, index);
    };
    connect(m_table, &BufferTable::elementQuestioned, this, question);
    connect(m_image, &BufferImage::elementQuestioned, this, question);
    connect(m_nextWrong, &QToolButton::clicked, m_table, &BufferTable::chooseNextWrong);
    connect(m_choice, &QComboBox::activated, this, &ResultsPanel::showBuffer);
    connect(m_views, &QTabWidget::currentChanged, this, &ResultsPanel::showBuffer);
    connect(m_slice, &QSpinBox::valueChanged, this, &ResultsPanel::showBuffer);
    connect(m_save, &QPushButton::clicked, this, &ResultsPanel::askToSave);
    connect(m_index, &QLineEdit::returnPressed, this, [this] {
        const Outcome outcome = attempt([&] { m_table->choose(evaluateInteger(m_index->text(), {})); });
        say(outcome.ok() ? QString() : outcomeText(outcome));
    });
    connect(&workbench, &Workbench::lastRunChanged, this, [this] { showRun(m_workbench.lastRun()); });
    showBuffer();
}

void ResultsPanel::say(const QString &message)
{
    m_message->setText(message);
    m_message->setVisible(!message.isEmpty());
}

void ResultsPanel::showRun(const RunRecord &record)
{
    const bool sameExperiment = std::exchange(m_experiment, record.experiment) == record.experiment;
    const QString shown = sameExperiment ? m_buffers.value(m_choice->currentIndex()).name : QString();
    const bool printedBefore = sameExperiment && !m_output->document()->isEmpty();
    m_buffers = record.buffers;
    m_buffers.removeIf([](const ResultBuffer &buffer) { return buffer.run == 0; }); // Stored runs keep no contents.
    m_noBuffers = record.experiment.isEmpty() || record.kind == RunKind::Lesson
                      ? tr("Press F5 to run the kernel. Its buffers will show here.")
                  : record.outcome.ok() ? tr("This run has no buffers to show.")
                                        : tr("No results: %1.").arg(describeVerdict(record));
    m_output->setPlainText(abridged(record.output));
    m_choice->clear();
    for (const ResultBuffer &buffer : std::as_const(m_buffers))
        m_choice->addItem(QString("%1: %2").arg(buffer.name, buffer.shape.type.name));
    if (m_buffers.isEmpty()) {
        m_views->setCurrentWidget(record.output.isEmpty() ? m_views->currentWidget() : m_output);
        showBuffer();
        return;
    }

    // The buffer to look at: one that is wrong, the one shown before, or the last that was written.
    auto chosen = std::ranges::find(m_buffers, true, &ResultBuffer::isWrong);
    chosen = chosen == m_buffers.end() ? std::ranges::find(m_buffers, shown, &ResultBuffer::name) : chosen;
    for (auto buffer = m_buffers.end(); chosen == m_buffers.end();) {
        --buffer;
        if (buffer->written || buffer == m_buffers.begin())
            chosen = buffer;
    }
    const QSignalBlocker quiet(m_views);
    m_choice->setCurrentIndex(static_cast<int>(chosen - m_buffers.begin()));
    if (!record.output.isEmpty() && !printedBefore)
        m_views->setCurrentWidget(m_output);
    else if (!sameExperiment)
        m_views->setCurrentWidget(chosen->shape.extent.isEmpty() ? static_cast<QWidget *>(m_table) : m_image);
    showBuffer();
    if (m_views->currentWidget() == m_table && !sameExperiment && !chosen->isWrong)
        m_table->scrollTo(0);
}

void ResultsPanel::showBuffer()
{
    const bool any = !m_buffers.isEmpty();
    const ResultBuffer buffer = m_buffers.value(m_choice->currentIndex());
    const QWidget *view = m_views->currentWidget();
    say(any ? QString() : m_noBuffers);
    emit filled(any || !m_output->document()->isEmpty());
    m_views->setVisible(any || !m_output->document()->isEmpty());
    for (QWidget *bufferView : QWidgetList{m_table, m_plot, m_image})
        m_views->setTabEnabled(m_views->indexOf(bufferView), any || m_output->document()->isEmpty());
    m_choice->setVisible(any);
    m_save->setVisible(any);
    m_index->setVisible(any && view == m_table);
    m_nextWrong->setVisible(buffer.isWrong && view == m_table);
    m_slice->setVisible(view == m_image && buffer.shape.extent.size() == 3);
    m_slice->setMaximum(static_cast<int>(buffer.shape.extent.value(2, 1) - 1));
    if (any && view == m_table)
        m_table->showBuffer(buffer);
    else if (any && view == m_plot)
        m_plot->showBuffer(buffer);
    else if (any && view == m_image)
        m_image->showBuffer(buffer, m_slice->value());
}

void ResultsPanel::askToSave()
{
    if (m_saving) {
        m_saving->request_stop();
        return;
    }
    const QStringList suffixes = {"npy", "csv", "png", "wav", "bin"};
    const QStringList filters = {tr("NumPy array (*.npy)"), tr("Table (*.csv)"), tr("Picture (*.png)"),
                                 tr("Sound (*.wav)"), tr("Raw bytes (*.bin)")};
    QFileDialog dialog(this, tr("Save Buffer"), m_buffers.value(m_choice->currentIndex()).name, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixes[0]);
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString &filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() == QDialog::Accepted)
        saveBuffer(dialog.selectedFiles().value(0));
}

void ResultsPanel::saveBuffer(const QString &path)
{
    if (m_buffers.isEmpty())
        return;
    const ResultBuffer buffer = m_buffers.value(m_choice->currentIndex());
    const auto save = [=](Session &session, const Control &control) {
        return session.saveBuffer(buffer, path, control);
    };
    const auto saved = [=, this, name = QFileInfo(path).fileName()](const Result<qint64> &clipped) {
        m_saving.reset();
        m_save->setText(tr("Save…"));
        say(!clipped.ok()       ? outcomeText(clipped.outcome)
            : clipped.value > 0 ? outcomeText({Status::Ok, {DumpClipped{clipped.value, buffer.name, name}}})
                                : tr("Saved as %1").arg(name));
    };
    const auto follow = [this](const Progress &news) {
        say(tr("Saving: %1 %").arg(qRound(100 * news.done / news.total)));
    };
    m_save->setText(tr("Stop"));
    m_saving = m_workbench.start({this, Queue::Results, follow}, save, saved);
}

} // namespace clwb
