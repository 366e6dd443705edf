// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/lpcnet/lpcnetpage.h"

#include "app/gui/core/widgets.h"
#include "app/gui/lpcnet/filechoice.h"
#include "app/gui/lpcnet/ladderview.h"
#include "app/gui/lpcnet/speechcharts.h"
#include "engine/base/files.h"
#include "engine/model/datafiles/audio.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"
#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/bundled.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeWidget>

namespace clwb {

LpcnetPage::LpcnetPage(Workbench &workbench)
    : m_workbench(workbench),
      m_input(new FileChoice({tr("Speech or stream"), tr("Sound and streams (*.wav *.flac *.ogg *.bits)"),
                              lpcnet::bundledClip(), tr("The bundled clip")})),
      m_codebooks(new FileChoice({tr("Codebooks"), tr("Codebooks (*.f32 *.c *.gz)"), lpcnet::bundledCodebooks(),
                                  tr("The bundled codebooks")})),
      m_model(new FileChoice(
          {tr("Model"), tr("Models (*.f32 *.c *.gz)"), lpcnet::bundledModel(), tr("The bundled model")})),
      m_force(new QCheckBox(tr("Decode even if the codebooks do not match"))), m_strategy(new QComboBox),
      m_codebookNote(plainLabel()), m_decode(primary(new QPushButton(tr("Decode")))),
      m_stop(new QPushButton(tr("Stop"))), m_playOriginal(new QPushButton(tr("Play Original"))),
      m_playDecoded(new QPushButton(tr("Play Decoded"))), m_save(new QPushButton(tr("Save…"))),
      m_progress(new QProgressBar), m_verdict(plainLabel()), m_details(plainLabel()), m_stages(new QTreeWidget),
      m_charts(new SpeechCharts)
{
    auto *controls = new QScrollArea;
    controls->setWidget(createControls());
    controls->setWidgetResizable(true);
    controls->setFrameShape(QFrame::NoFrame);
    controls->setMinimumWidth(controls->widget()->minimumSizeHint().width() +
                              style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    auto *splitter = new QSplitter;
    splitter->addWidget(controls);
    splitter->addWidget(m_charts);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    // Wide enough for the notes to wrap little, so that the stages fit under them on a small screen.
    splitter->setSizes({28 * fontMetrics().height(), 1});
    auto *views = new QTabWidget;
    views->setAccessibleName(tr("LPCNet views"));
    views->setDocumentMode(true);
    views->addTab(new LadderView(m_workbench, [this] { return files(); }), tr("From slow to fast"));
    views->addTab(splitter, tr("Decode speech"));
    QLabel *about = plainLabel(
        tr("LPCNet turns a stream of 1.7 kbit/s into speech with two neural networks, one sample at a "
           "time. It shows why a simple port to a GPU is slower than the CPU, and which steps make it fast."));
    about->setContentsMargins(Space::medium, Space::medium, Space::medium, 0);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(about);
    layout->addWidget(views, 1);

    connect(m_decode, &QPushButton::clicked, this, &LpcnetPage::decode);
    connect(m_stop, &QPushButton::clicked, &m_workbench, &Workbench::stop);
    connect(m_playOriginal, &QPushButton::clicked, this, [this] { togglePlaying(m_playOriginal, m_result->original); });
    connect(m_playDecoded, &QPushButton::clicked, this,
            [this] { togglePlaying(m_playDecoded, m_result->decoding.samples); });
    connect(m_save, &QPushButton::clicked, this, &LpcnetPage::save);
    connect(m_codebooks, &FileChoice::changed, this, &LpcnetPage::updateControls);
    connect(&m_workbench, &Workbench::busyChanged, this, &LpcnetPage::updateControls);
    connect(&m_player, &Player::stopped, this, [this] {
        m_playOriginal->setChecked(false);
        m_playDecoded->setChecked(false);
    });
    connect(&m_player, &Player::failed, m_details, &QLabel::setText);
    updateControls();
}

QWidget *LpcnetPage::createControls()
{
    auto *files = new QFormLayout;
    files->addRow(tr("Input:"), m_input);
    files->addRow(tr("Codebooks:"), m_codebooks);
    files->addRow(QString(), m_force);
    m_force->setToolTip(
        tr("A stream made with other codebooks decodes to noise, so it is refused unless this is ticked."));
    files->addRow(tr("Model:"), m_model);
    files->addRow(tr("Strategy:"), m_strategy);
    m_strategy->setAccessibleName(tr("Strategy"));
    for (const QString &name : lpcnet::strategyNames()) {
        const lpcnet::Strategy strategy = lpcnet::strategyNamed(name);
        m_strategy->addItem(lpcnet::titleOf(strategy));
        m_strategy->setItemData(m_strategy->count() - 1, plainToolTip(lpcnet::explain(strategy)), Qt::ToolTipRole);
    }

    auto *openKernels = new QPushButton(tr("Open Kernels"));
    openKernels->setToolTip(tr("Edit the decoder. Decode uses your edits, even if they are not saved."));
    connect(openKernels, &QPushButton::clicked, this, [this] { m_workbench.openWorkload("lpcnet"); });
    m_playOriginal->setCheckable(true);
    m_playDecoded->setCheckable(true);
    m_save->setToolTip(tr("Save the decoded speech or the stream"));
    m_progress->setAccessibleName(tr("Progress of decoding"));
    m_verdict->setAccessibleName(tr("Result"));
    m_details->setAccessibleName(tr("Details"));

    m_stages->setAccessibleName(tr("Time of each stage"));
    m_stages->setHeaderLabels({tr("Stage"), tr("Time"), tr("Clock")});
    m_stages->setRootIsDecorated(false);
    m_stages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_stages->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_stages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_stages->header()->setStretchLastSection(false);
    m_stages->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_stages->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto *controls = new QWidget;
    auto *layout = new QVBoxLayout(controls);
    layout->setSpacing(3);
    layout->setContentsMargins(6, 4, 6, 0);
    layout->addLayout(files);
    layout->addWidget(m_codebookNote);
    layout->addLayout(rowOf({m_decode, m_stop, openKernels}));
    layout->addLayout(rowOf({m_playOriginal, m_playDecoded, m_save}));
    for (QWidget *widget : QList<QWidget *>{m_progress, m_verdict, m_details, m_stages})
        layout->addWidget(widget);
    layout->addStretch();
    return controls;
}

Transcoding::Files LpcnetPage::files() const
{
    return {m_input->path(), m_codebooks->path(), m_model->path(), m_force->isChecked()};
}

void LpcnetPage::decode()
{
    m_player.stop();
    m_decoding = true;
    m_verdict->clear();
    m_details->clear();
    m_progress->setRange(0, 0);
    const auto strategy = static_cast<lpcnet::Strategy>(m_strategy->currentIndex());
    const auto work = [files = files(), strategy](Session &session, const Job &job, const Control &control) {
        Transcoding transcoding{files};
        lpcnet::DecodeJob task = transcoding.prepare(control);
        task.strategy = strategy;
        task.copies = lpcnet::usualCopies(strategy, job.device);
        transcoding.decoding = lpcnet::decode(session, job, task, control);
        return transcoding;
    };
    m_workbench.start({this, Queue::Device, std::bind_front(&LpcnetPage::showProgress, this), "lpcnet"}, work,
                      [this](Result<Transcoding> result) {
                          RunRecord &record = result.value.decoding.record;
                          record = m_workbench.showResult({result.outcome, record});
                          showResult(std::make_shared<Transcoding>(std::move(result.value)));
                      });
    updateControls();
}

void LpcnetPage::showProgress(const Progress &progress)
{
    if (progress.total <= 0)
        return;
    m_progress->setRange(0, 100);
    m_progress->setFormat(Transcoding::isEncoding(progress) ? tr("Encoding: %p %") : tr("Decoding: %p %"));
    m_progress->setValue(qRound(100 * progress.done / progress.total));
}

void LpcnetPage::showResult(const std::shared_ptr<const Transcoding> &result)
{
    m_charts->setSpeech(result->original, result->decoding.samples);
    m_result = result;
    m_decoding = false;

    const Outcome &outcome = result->decoding.record.outcome;
    m_verdict->setText(lpcnet::summarise(result->decoding.record));
    colourVerdict();
    if (outcome.ok())
        m_details->setText(lpcnet::describeCodebooks(result->files.codebooks) + u'\n' +
                           lpcnet::describeModel(result->files.model));
    else if (!outcome.findings.isEmpty())
        m_details->setText(outcomeText(outcome));
    showStages();
    updateControls();
}

void LpcnetPage::colourVerdict()
{
    colorByVerdict(*m_verdict, m_result && m_result->decoding.record.outcome.ok());
}

void LpcnetPage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        colourVerdict();
    QWidget::changeEvent(event);
}

void LpcnetPage::showStages()
{
    m_stages->clear();
    const lpcnet::DecodeResult decoded = m_result->decoding.result();
    if (decoded.decodeNs <= 0)
        return;
    const auto add = [&](const QString &name, double ns, const QString &clock) {
        auto *row = new QTreeWidgetItem(m_stages, {name, formatTime(ns), clock});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    };
    for (const Transcoding::HostStage &stage : m_result->preparation)
        add(stage.name, static_cast<double>(stage.ns), tr("host"));
    add(tr("decode, on the host"), static_cast<double>(decoded.decodeNs - decoded.roundTripNs), tr("host"));
    if (decoded.roundTripNs == 0)
        return;
    const Timing timing = timingOf(m_result->decoding.record);
    add(tr("write to the device"), timing.write.median(), tr("events"));
    for (const StageTiming &stage : timing.stages) {
        if (stage.kind == CommandKind::Kernel)
            add(stage.label, stage.ns.median(), tr("events"));
    }
    add(tr("read from the device"), timing.read.median(), tr("events"));
    add(tr("check"), static_cast<double>(decoded.checkNs), tr("host"));
}

void LpcnetPage::togglePlaying(QPushButton *button, std::span<const qint16> samples)
{
    const bool wanted = button->isChecked();
    m_player.stop();
    if (wanted)
        m_player.play(samples);
    button->setChecked(m_player.isPlaying());
}

void LpcnetPage::save()
{
    const QString soundFilter = tr("Decoded speech (*.wav)");
    auto *dialog = new QFileDialog(this, tr("Save the Result"), {}, soundFilter + ";;" + tr("Stream (*.bits)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("wav");
    connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &filter) {
        dialog->setDefaultSuffix(filter == soundFilter ? QString("wav") : QString("bits"));
    });
    connect(dialog, &QFileDialog::fileSelected, this, [this, result = m_result](const QString &path) {
        const Outcome outcome = attempt([&] {
            ProtectedFiles inputs;
            inputs.set({result->files.input, result->files.codebooks, result->files.model});
            if (path.endsWith(".bits", Qt::CaseInsensitive))
                writeOutput(path, lpcnet::streamFiles(), result->stream);
            else
                writeWav(path, result->decoding.samples, lpcnet::sampleRate, lpcnet::decodedFiles());
        });
        m_details->setText(outcome.ok() ? tr("Saved as %1").arg(path) : outcomeText(outcome));
    });
    dialog->open();
}

void LpcnetPage::updateControls()
{
    m_codebookNote->setText(
        m_codebooks->path() == lpcnet::bundledCodebooks()
            ? tr("A stream does not name its codebooks. One made by FreeDV needs FreeDV's, not the bundled ones.")
            : tr("A stream does not name its codebooks. It must have been made with the ones chosen here."));
    const bool hasSound = m_result && !m_result->decoding.samples.empty();
    m_decode->setEnabled(!m_workbench.isBusy());
    m_stop->setEnabled(m_decoding);
    m_progress->setVisible(m_decoding);
    m_playOriginal->setEnabled(m_result && !m_result->original.empty());
    m_playDecoded->setEnabled(hasSound);
    m_save->setEnabled(hasSound);
    m_stages->setVisible(!m_decoding && m_stages->topLevelItemCount() > 0);
}

} // namespace clwb
