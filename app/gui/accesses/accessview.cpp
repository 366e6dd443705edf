// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/accessview.h"

#include "app/gui/accesses/accesstables.h"
#include "app/gui/accesses/codeview.h"
#include "app/gui/accesses/memorymap.h"
#include "app/gui/accesses/player.h"
#include "app/gui/accesses/rangeview.h"
#include "app/gui/accesses/warpview.h"
#include "app/gui/core/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QScreen>
#include <QSplitter>

namespace clwb::inside {

AccessView::AccessView(Form form) : m_form(form)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
}

void AccessView::setRecording(const AccessRecording &recording)
{
    const QList<int> widths = m_columns && isVisible() ? m_columns->sizes() : QList<int>();
    const MemoryModel model = m_playhead ? m_playhead->model() : MemoryModel();
    delete m_body;
    delete m_playhead;
    m_playhead = new Playhead(recording, this);
    m_playhead->setModel(model);

    m_columns = createColumns();
    if (!widths.isEmpty())
        m_columns->setSizes(widths);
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

QSplitter *AccessView::createColumns()
{
    auto *warp = new WarpView(*m_playhead);
    auto *tables = new AccessTables(*m_playhead);
    if (m_form == Form::OwnWindow) {
        QWidget *source = createSource();
        return splitterOf(Qt::Horizontal,
                          {source ? splitterOf(Qt::Vertical, {createRange(), source}, {48, 52}) : createRange(),
                           createMap(), splitterOf(Qt::Vertical, {warp, tables}, {52, 48})},
                          {27, 43, 30});
    }
    auto *range = new RangeView(*m_playhead);
    connect(range, &RangeView::groupWanted, this, &AccessView::groupWanted);
    tables->insertTab(0, warp, tr("Warp"));
    tables->addTab(range, range->accessibleName());
    tables->setCurrentIndex(m_tab);
    connect(tables, &QTabWidget::currentChanged, this, [this](int tab) { m_tab = tab; });
    return splitterOf(Qt::Horizontal, {createMap(), tables}, {62, 38});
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

QWidget *AccessView::createRange()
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
    rows->addWidget(new MemoryMap(*m_playhead, m_form == Form::BesideEditor), 1);
    rows->addWidget(new MapLegend);
    return panel;
}

QWidget *showAccesses(QWidget *parent, const AccessRecording &recording)
{
    auto *view = new AccessView(AccessView::Form::OwnWindow);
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
