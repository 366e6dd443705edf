// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/debugger/debugpanel.h"

#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"
#include "engine/model/workgroups.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSlider>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace clwb {

using namespace debug;

namespace {

QString placeText(const SourceLine &place)
{
    return QString("%1:%2").arg(QFileInfo(place.file).fileName()).arg(place.line);
}

} // namespace

DebugPanel::DebugPanel(Debugger &debugger, const DebugActions &actions)
    : m_debugger(debugger), m_launch(new QComboBox), m_item(new QLineEdit), m_steps(new QSlider(Qt::Horizontal)),
      m_state(plainLabel()), m_tree(new QTreeWidget)
{
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (QAction *action : actions.moves + QList{actions.end}) {
        if (action->icon().isNull())
            continue;
        if (action == actions.end)
            buttons->addStretch();
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({22, 22});
        button->setAutoRaise(true);
        buttons->addWidget(button);
    }
    m_launch->setAccessibleName(tr("Launch to debug"));
    m_launch->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_item->setAccessibleName(tr("Work-item"));
    m_item->setToolTip(tr("Its global id, such as 17 or 3, 5. Press Enter to follow it."));
    m_steps->setAccessibleName(tr("Step"));
    m_state->setAccessibleName(tr("State of the debugger"));
    m_tree->setAccessibleName(tr("Values at this step"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(Space::large - Space::small);
    setFocusProxy(m_tree);

    auto *choice = new QHBoxLayout;
    choice->addWidget(m_launch, 5);
    choice->addWidget(new QLabel(tr("Item")));
    choice->addWidget(m_item, 2);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Space::small, Space::small, Space::small, Space::small);
    layout->addLayout(buttons);
    layout->addLayout(choice);
    layout->addWidget(m_steps);
    layout->addWidget(m_state);
    layout->addWidget(m_tree, 1);

    connect(&debugger, &Debugger::changed, this, &DebugPanel::refresh);
    connect(m_launch, &QComboBox::activated, this, [this](int launch) { m_debugger.follow({launch, 0}); });
    connect(m_item, &QLineEdit::returnPressed, this, &DebugPanel::chooseWorkItem);
    connect(m_steps, &QSlider::valueChanged, this,
            [this](int step) { m_debugger.moveTo({m_debugger.position().item, step}); });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_tree, signal, this, [this](const QTreeWidgetItem *row) {
            if (m_links.contains(row))
                QTimer::singleShot(0, this, m_links[row]); // It refills the list, which is in the middle of a click.
        });
    }
    connect(m_tree, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem *row) {
        m_opened.insert(row->text(0));
        for (const Shown &part : m_folded.take(row).parts)
            addValue(row, part);
    });
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem *row) { m_opened.remove(row->text(0)); });
}

void DebugPanel::chooseWorkItem()
{
    const Trace *trace = m_debugger.trace();
    qint64 number = 0;
    if (const Outcome read =
            attempt([&] { number = numberOf(trace->launch(), m_item->text().remove(u'(').remove(u')')); });
        !read.ok())
        return m_state->setText(outcomeText(read));
    const Node *here = trace->steps(m_debugger.position().item).value(m_debugger.position().step).node;
    if (const auto [group, inGroup] = placeOf(trace->launch(), number); group == trace->group())
        m_debugger.chooseInGroup(inGroup);
    else
        m_debugger.follow({trace->workItem(0).launch, number}, here ? trace->lineOf(*here) : SourceLine());
}

QString DebugPanel::describePosition() const
{
    const Trace &trace = *m_debugger.trace();
    const auto [item, step] = m_debugger.position();
    const Trail &trail = trace.trail(item);
    const qsizetype count = trail.steps.size();
    QString text = step >= count ? tr("The work-item has ended.")
                   : trail.isCut && !trail.hasMore && step + 1 == count
                       ? tr("The recording ends here, but the work-item goes on.")
                       : (trail.isCut ? tr("Step %L1 of over %L2. The marked line runs next.")
                                      : tr("Step %L1 of %L2. The marked line runs next."))
                             .arg(trail.numberOf(step) + 1)
                             .arg(trail.numberOf(trail.endStep()));
    if (const std::optional<Finding> &difference = trace.difference())
        text += u' ' + outcomeText({Status::Ok, {*difference}}).replace(u'\n', u' ');
    else if (trace.hasAtomics())
        text += u' ' + tr("Atomics may come in another order in each run.");
    return text;
}

void DebugPanel::refresh()
{
    const Trace *trace = m_debugger.trace();
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    m_links.clear();
    m_folded.clear();
    for (QWidget *control : QWidgetList{m_launch, m_item, m_steps})
        control->setEnabled(trace != nullptr);
    m_state->setText(m_debugger.news().isEmpty() && trace ? describePosition() : m_debugger.news());
    if (std::exchange(m_listed, trace) != trace) {
        m_launch->clear();
        m_item->clear();
        for (const PlannedLaunch &launch : trace ? trace->launches() : QList<PlannedLaunch>())
            m_launch->addItem(QString("%1. %2").arg(m_launch->count() + 1).arg(launch.kernel));
    }
    if (trace) {
        const auto [item, step] = m_debugger.position();
        const QSignalBlocker quiet(m_steps);
        m_launch->setCurrentIndex(static_cast<int>(trace->workItem(item).launch));
        m_launch->setToolTip(plainToolTip(m_launch->currentText()));
        m_item->setText(idTextOf(trace->launch(), trace->workItem(item).number).mid(1).chopped(1));
        const Trail &trail = trace->trail(item);
        m_steps->setRange(static_cast<int>(trail.firstStep),
                          static_cast<int>(trail.endStep()) - (trail.hasMore ? 1 : 0));
        m_steps->setValue(static_cast<int>(step));
    }
    if (const std::optional<Debugger::Origin> &origin = m_debugger.origin())
        listOrigin(*origin);
    if (trace)
        listState(*trace);
    int widest = 0;
    for (const Shown &variable : trace ? trace->variables(m_debugger.position()) : QList<Shown>())
        widest = std::max(widest, fontMetrics().horizontalAdvance(variable.name));
    m_tree->setColumnWidth(0, std::clamp(widest + 3 * m_tree->indentation(), width() / 3, width() * 2 / 3));
    m_tree->verticalScrollBar()->setValue(scrolled);
}

void DebugPanel::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) // for the colour of the links
        refresh();
}

QTreeWidgetItem *DebugPanel::addSection(const QString &title)
{
    auto *section = new QTreeWidgetItem(m_tree, {title});
    QFont bold;
    bold.setBold(true);
    section->setFont(0, bold);
    section->setFirstColumnSpanned(true);
    section->setExpanded(true);
    return section;
}

void DebugPanel::addValue(QTreeWidgetItem *parent, const Shown &value)
{
    auto *row = new QTreeWidgetItem(parent, {value.name, value.text});
    row->setToolTip(1, plainToolTip(value.text));
    if (value.declaration)
        m_links[row] = [this, name = value.name] { m_debugger.watch(name); };
    if (value.parts.isEmpty())
        return;
    m_folded[row] = value;
    row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    row->setExpanded(m_opened.contains(value.name));
}

void DebugPanel::addLink(QTreeWidgetItem *parent, const QStringList &texts, const QString &help,
                         const std::function<void()> &follow)
{
    auto *row = new QTreeWidgetItem(parent, texts);
    row->setForeground(0, palette().link());
    row->setFirstColumnSpanned(texts.size() == 1);
    row->setToolTip(0, plainToolTip(help));
    m_links[row] = follow;
}

void DebugPanel::listOrigin(const Debugger::Origin &origin)
{
    constexpr qsizetype mostRows = 50;
    const QString element = QString("%1[%2]").arg(origin.buffer).arg(origin.index);
    const QList<Write> &all = origin.writes.all;
    QTreeWidgetItem *section =
        addSection(origin.writes.isCut     ? tr("Only some of the writes of %1").arg(element)
                   : all.isEmpty()         ? tr("No kernel writes %1").arg(element)
                   : all.size() > mostRows ? tr("The last %1 writes of %2").arg(mostRows).arg(element)
                                           : tr("Writes of %1").arg(element));
    for (qsizetype number = std::max<qsizetype>(all.size() - mostRows, 0); number < all.size(); ++number) {
        const Write &write = all[number];
        const QString item = idText(padded(write.id, 0), write.id.size());
        addLink(section,
                {tr("Launch %4, %3, line %2: %1")
                     .arg(write.value.text, QString::number(write.place.line), item,
                          QString::number(write.item.launch + 1))},
                write.kernel + ", " + placeText(write.place), [this, number] { m_debugger.followWrite(number); });
    }
    for (const Finding &missed : origin.writes.missed) {
        const QString text = describe(missed).message;
        addLink(section, {tr("Line %1: %2").arg(missed.line).arg(text)}, text,
                [this, missed] { m_debugger.showLine({missed.file, missed.line}); });
    }
}

void DebugPanel::listState(const Trace &trace)
{
    const Debugger::Position position = m_debugger.position();
    if (const QList<StepAccess> accesses = trace.accesses(position); !accesses.isEmpty()) {
        QTreeWidgetItem *section = addSection(tr("This line reads and writes"));
        for (const StepAccess &access : accesses) {
            if (access.writes || access.isOutside)
                (new QTreeWidgetItem(section, {Debugger::describeAccess(access)}))->setFirstColumnSpanned(true);
            else
                addLink(section, {Debugger::describeAccess(access)},
                        tr("Why this value? Go to the line that wrote it."),
                        [this, access] { m_debugger.explain(access); });
        }
    }
    for (const auto &[title, values] : {std::pair(tr("Variables"), trace.variables(position)),
                                        std::pair(tr("Local memory"), trace.localMemory(position))}) {
        QTreeWidgetItem *section = values.isEmpty() ? nullptr : addSection(title);
        for (const Shown &value : values)
            addValue(section, value);
    }
    if (trace.canCatchUp(position))
        addLink(addSection(tr("The rest of the group")), {tr("Record it up to this step")},
                tr("The run is long, so it is recorded in parts. Local memory and the group's values need this part."),
                [this] { m_debugger.catchUpGroup(); });
    const QList<Trace::Step> &steps = trace.steps(position.item);
    if (steps.value(position.step).caller < 0)
        return;
    QTreeWidgetItem *stack = addSection(tr("Call stack"));
    for (qsizetype step = position.step; step >= 0; step = steps[step].caller) {
        const Node &node = *steps[step].node;
        addLink(stack, {(node.is(Node::Kind::Function) ? &node : node.function())->name, placeText(trace.lineOf(node))},
                {}, [this, item = position.item, step = std::max(step, trace.trail(position.item).firstStep)] {
                    m_debugger.moveTo({item, step});
                });
    }
}

} // namespace clwb
