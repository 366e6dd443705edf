// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/accessview.h"

#include "app/gui/accesses/accesstables.h"
#include "app/gui/accesses/codeview.h"
#include "app/gui/accesses/memorymap.h"
#include "app/gui/accesses/player.h"
#include "app/gui/accesses/rangeview.h"
#include "app/gui/accesses/warpview.h"

#include <QComboBox>
#include <QGridLayout>
#include <QScreen>
#include <QSplitter>

namespace clwb::inside {

namespace {

QSplitter *splitterOf(Qt::Orientation orientation, const QList<QWidget *> &widgets, const QList<int> &sizes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    for (QWidget *widget : widgets) {
        if (widget)
            splitter->addWidget(widget);
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

AccessView::AccessView()
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
}

void AccessView::setRecording(const AccessRecording &recording, bool canRecordMore)
{
    const QList<int> widths = m_columns && isVisible() ? m_columns->sizes() : QList<int>{2700, 4300, 3000};
    const MemoryModel model = m_playhead ? m_playhead->model() : MemoryModel();
    delete m_body;
    delete m_playhead;
    m_playhead = new Playhead(recording, this);
    m_playhead->setModel(model);

    m_columns =
        splitterOf(Qt::Horizontal,
                   {splitterOf(Qt::Vertical, {createRange(canRecordMore), createSource()}, {4800, 5200}), createMap(),
                    splitterOf(Qt::Vertical, {new WarpView(*m_playhead), new AccessTables(*m_playhead)}, {5200, 4800})},
                   widths);
    auto *player = new Player(*m_playhead);
    m_body = new QWidget;
    m_body->addActions(player->actions()); // so that Space plays wherever the focus is
    auto *rows = new QVBoxLayout(m_body);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(2);
    rows->addWidget(m_columns, 1);
    rows->addWidget(player);
    layout()->addWidget(m_body);
    setFocusProxy(player);
    m_playhead->moveTo({});
}

QWidget *AccessView::createSource()
{
    if (m_playhead->recording().sources[0].text.isEmpty())
        return nullptr;
    auto *code = new CodeView(tr("Source of the recording"));
    const auto shown = std::make_shared<int>(-1);
    connect(m_playhead, &Playhead::changed, code, [this, code, shown] {
        const AccessStep step = m_playhead->step() ? *m_playhead->step() : AccessStep();
        if (std::exchange(*shown, step.source) != step.source)
            code->setPlainText(m_playhead->recording().sources[step.source].text);
        code->markLine(step.line);
    });
    connect(code, &CodeView::lineChosen, m_playhead,
            [this, shown](int line) { m_playhead->advanceToLine(*shown, line); });
    return code;
}

QWidget *AccessView::createRange(bool canRecordMore)
{
    auto *launches = new QComboBox;
    auto *groups = new QComboBox;
    launches->setAccessibleName(tr("Recorded launch"));
    groups->setAccessibleName(tr("Recorded group"));
    launches->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    groups->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Launch &launch : m_playhead->recording().launches)
        launches->addItem(QString("%1. %2").arg(launch.number + 1).arg(launch.kernel));
    const auto follow = [this, launches, groups] {
        const Launch &launch = m_playhead->launch();
        launches->setCurrentIndex(m_playhead->position().launch);
        if (groups->property("launch") != launch.number) {
            groups->setProperty("launch", launch.number);
            groups->clear();
            for (const Group &group : launch.groups)
                groups->addItem(tr("Group %1").arg(launch.idText(launch.groupId(group.number))));
        }
        groups->setCurrentIndex(m_playhead->position().group);
    };
    follow();
    connect(m_playhead, &Playhead::groupChanged, groups, follow);
    connect(launches, &QComboBox::activated, m_playhead, [this](int launch) { m_playhead->moveTo({launch}); });
    connect(groups, &QComboBox::activated, m_playhead, [this](int group) {
        m_playhead->moveTo({m_playhead->position().launch, group, m_playhead->position().step});
    });

    auto *range = new RangeView(*m_playhead);
    if (canRecordMore)
        connect(range, &RangeView::groupWanted, this, &AccessView::groupWanted);
    auto *panel = new QWidget;
    auto *grid = new QGridLayout(panel);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    grid->addWidget(launches, 0, 0);
    grid->addWidget(groups, 0, 1);
    grid->addWidget(range, 1, 0, 1, 2);
    grid->setRowStretch(1, 1);
    return panel;
}

QWidget *AccessView::createMap()
{
    auto *panel = new QWidget;
    auto *rows = new QVBoxLayout(panel);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(0);
    rows->addWidget(new MemoryMap(*m_playhead), 1);
    rows->addWidget(new MapLegend);
    return panel;
}

QWidget *showAccesses(QWidget *parent, const AccessRecording &recording)
{
    auto *view = new AccessView;
    view->setParent(parent, Qt::Window);
    view->setAttribute(Qt::WA_DeleteOnClose);
    view->setWindowTitle(AccessView::tr("Accesses – %1 – CL Workbench").arg(recording.title));
    view->addAction(QString(), QKeySequence::Cancel, view, &QWidget::close);
    view->setRecording(recording);
    view->resize(QSize(1300, 680).boundedTo(view->screen()->availableSize()));
    view->show();
    view->setFocus();
    return view;
}

} // namespace clwb::inside
