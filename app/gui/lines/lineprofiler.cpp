// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/lines/lineprofiler.h"

#include "app/gui/core/widgets.h"
#include "app/gui/editor/codeeditor.h"
#include "engine/tools/profiler/baseline.h"

#include <QAction>
#include <QTextBlock>

namespace clwb {

LineProfiler::LineProfiler(Workbench &workbench, EditorTabs &editor, Baseline baseline)
    : m_workbench(workbench), m_editor(editor), m_baseline(std::move(baseline)),
      m_action(new QAction(tr("Profile &Lines"), this))
{
    m_action->setIconText(tr("Profile Lines"));
    m_action->setShortcut(Qt::Key_F4);
    m_action->setToolTip(tr("Counts each line's work, and estimates its share of the time (F4)."));
    connect(m_action, &QAction::triggered, this, &LineProfiler::profile);
    connect(&workbench, &Workbench::busyChanged, m_action, &QAction::setDisabled);
    const auto look = [this] {
        if (m_told != current())
            emit changed();
    };
    connect(&editor, &EditorTabs::textChanged, this, look);
    connect(&editor, &EditorTabs::currentChanged, this, &LineProfiler::markEditor);
    for (const auto signal : {&Workbench::experimentChanged, &Workbench::devicesChanged, &Workbench::built})
        connect(&workbench, signal, this, look);
    connect(this, &LineProfiler::changed, this, &LineProfiler::markEditor);
}

const lines::LineProfile *LineProfiler::current() const
{
    const Profiled *own = m_profiled.object(m_workbench.experiment().path);
    if (!own || own->experiment != m_workbench.experiment() ||
        own->device != m_workbench.device().value_or(Device()).id)
        return nullptr;
    Entries texts = m_workbench.build().sources;
    texts.insert(m_editor.texts());
    const Entries &sources = own->profile.counts.sources;
    const bool isSame = std::ranges::all_of(
        sources.keys(), [&](const QString &path) { return texts.value(path, sources[path]) == sources[path]; });
    return isSame ? &own->profile : nullptr;
}

const lines::LineProfile *LineProfiler::before() const
{
    const Profiled *own = m_profiled.object(m_workbench.experiment().path);
    return own && own->before ? &*own->before : nullptr;
}

void LineProfiler::profile()
{
    const Profiled *last = m_profiled.object(m_workbench.experiment().path);
    const std::optional<lines::LineProfile> earlier = !last ? std::nullopt : current() ? last->before : last->profile;
    const auto work = [earlier, pinned = m_baseline()](Session &session, const Job &job, const Control &control) {
        Profiled profiled{job.experiment, job.device.id, lines::profileLines(session, job, control), earlier};
        if (pinned && pinned->build.sources != profiled.profile.counts.sources)
            attempt([&] { profiled.before = lines::profileLines(session, jobOf(*pinned, {}, job.device), control); });
        return profiled;
    };
    const auto done = [this](const Result<Profiled> &result) {
        m_news = result.ok() || result.outcome.status == Status::Cancelled ? QString() : outcomeText(result.outcome);
        if (result.ok())
            m_profiled.insert(result.value.experiment.path, new Profiled(result.value));
        emit changed();
        if (!result.ok() && !m_news.isEmpty())
            m_workbench.showResult({result.outcome}, RunKind::Experiment);
        if (!current())
            return;
        const auto hottest = std::ranges::max_element(current()->lines, {}, &lines::Line::share);
        if (hottest != current()->lines.end() && hottest->file == m_editor.currentPath())
            m_editor.goTo(hottest->file, hottest->line, 0);
        // No time without a verdict, and the advice holds the run against the device's peaks.
        m_workbench.run();
        if (!m_workbench.peaks())
            emit m_workbench.peaksWanted();
    };
    if (m_workbench.experiment().path.isEmpty() || !m_workbench.start({this}, work, done))
        return;
    m_news = tr("Profiling…");
    emit changed();
}

QList<LineProfiler::Tip> LineProfiler::tips()
{
    QList<Tip> tips;
    const Profiled *own = current() ? m_profiled.object(m_workbench.experiment().path) : nullptr;
    for (const lines::LineAdvice &advice : own ? own->profile.advice : QList<lines::LineAdvice>()) {
        const qsizetype index = tips.size();
        Tip &tip = tips.emplace_back(Tip{advice.finding});
        if (own->trials.contains(index))
            tip.trial = lines::describeTrial(own->trials[index]);
        if (own->trials.contains(index) && lines::hasHelped(own->trials[index]))
            std::tie(tip.offer, tip.take) =
                std::pair(tr("Make this change"), [this, edited = advice.edited] { apply(edited); });
        else if (!own->trials.contains(index) && !advice.edited.isEmpty())
            std::tie(tip.offer, tip.take) = std::pair(tr("Try it on a copy"), [this, index] { tryAdvice(index); });
    }
    return tips;
}

void LineProfiler::tryAdvice(qsizetype index)
{
    if (!current())
        return;
    const auto work = [advice = current()->advice.value(index)](Session &session, const Job &job,
                                                                const Control &control) {
        return lines::tryAdvice(session, job, advice, control);
    };
    m_workbench.start({this}, work, [this, index, asked = current()](const Result<RunRecord> &trial) {
        if (asked != current() || !trial.ok() || trial.value.outcome.status == Status::Cancelled)
            return;
        m_profiled.object(m_workbench.experiment().path)->trials[index] = trial.value;
        emit changed();
    });
}

/// As one step that can be undone.
void LineProfiler::apply(const Entries &edited)
{
    for (auto file = edited.begin(); file != edited.end() && m_editor.open(file.key()); ++file) {
        QTextDocument *document = m_editor.currentEditor()->document();
        const QStringList lines = file->split(u'\n');
        QTextCursor cursor(document);
        cursor.beginEditBlock();
        for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
            const QString wanted = lines.value(block.blockNumber(), block.text()).remove(u'\r');
            cursor.setPosition(block.position());
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            if (wanted != block.text())
                cursor.insertText(wanted);
        }
        cursor.endEditBlock();
    }
    profile();
}

void LineProfiler::markEditor()
{
    m_told = current();
    QMap<QString, QMap<int, double>> heat;
    for (const lines::Line &line : m_told ? m_told->lines : QList<lines::Line>())
        heat[line.file][line.line] = line.share;
    for (const auto &[path, editor] : m_editor.editors().toStdMap())
        editor->setHeat(heat.value(path));
}

} // namespace clwb
