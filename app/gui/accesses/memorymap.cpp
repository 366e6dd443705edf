// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/memorymap.h"

#include "app/gui/accesses/marks.h"
#include "app/gui/core/widgets.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace clwb::inside {

namespace {

constexpr int mapMargin = 8;
constexpr int smallestCell = 3;

} // namespace

MemoryMap::MemoryMap(Playhead &playhead, bool forValues) : m_playhead(playhead), m_forValues(forValues)
{
    setAccessibleName(tr("Map of memory"));
    setFrameShape(NoFrame);
    setMinimumSize(260, 120);
    // A bar that came and went would change the layout that called for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&playhead, &Playhead::groupChanged, this, &MemoryMap::takeGroup);
    connect(&playhead, &Playhead::changed, this, &MemoryMap::follow);
    takeGroup();
}

void MemoryMap::takeGroup()
{
    m_grids = ArrayGrid::of(m_playhead.launch(), m_playhead.position().group);
    layOut();
}

QString MemoryMap::titleOf(int array) const
{
    const Array &shown = m_playhead.launch().arrays[array];
    const QString size = shown.width > 0 ? QString("[%1][%2]").arg(shown.count / shown.width).arg(shown.width)
                                         : QString("[%1]").arg(shown.count);
    return QString("%1 %2 %3%4").arg(nameOf(shown.space), shown.type.name, shown.name, size);
}

QString MemoryMap::rowLabel(int array, qint64 row) const
{
    return m_grids[array].isMatrix ? QString::number(row) : QString("[%1]").arg(row * m_grids[array].width);
}

QSize MemoryMap::arrange(int largestCell)
{
    const QFontMetrics small(smallFont(font()));
    const int right = viewport()->width() - mapMargin;
    QPoint corner(mapMargin, lanesHeight() + 2 * mapMargin);
    QSize whole;
    m_blocks.clear();
    for (int array = 0; array < m_grids.size(); ++array) {
        const ArrayGrid &grid = m_grids[array];
        const qint64 lastRow =
            grid.rows.at(grid.rows.size() - 1).value_or(grid.rows.at(grid.rows.size() - 2).value_or(0));
        const int labels = std::max(small.horizontalAdvance(rowLabel(array, lastRow)), 2 * small.height()) + 4;
        const int columns = std::max(grid.columns.size(), 1);
        const int fitting =
            m_forValues ? largestCell : std::clamp((right - mapMargin - labels) / columns, smallestCell, largestCell);
        const int cell = std::max(qRound(fitting * std::pow(1.3, m_zoom)), smallestCell);
        const int width = std::max(labels + columns * cell, fontMetrics().horizontalAdvance(titleOf(array)));
        if (corner.x() > mapMargin && corner.x() + width > right)
            corner = {mapMargin, whole.height()};
        const QPoint origin = corner + QPoint(labels, fontMetrics().height() + small.height());
        m_blocks.append({corner, origin, cell});
        whole = whole.expandedTo({corner.x() + width + mapMargin, origin.y() + grid.rows.size() * cell + mapMargin});
        corner.rx() += width + 2 * mapMargin;
    }
    return whole;
}

void MemoryMap::layOut()
{
    // The largest cells with which all is in view. If there are none, cells that can still be told apart.
    const int em = fontMetrics().height();
    const int wantedZoom = std::exchange(m_zoom, 0);
    int cell = m_forValues ? em * 5 / 2 : 2 * em;
    while (!m_forValues && cell > em * 2 / 5 && arrange(cell).height() > viewport()->height())
        --cell;
    if (!m_forValues && arrange(cell).height() > viewport()->height())
        cell = em * 2 / 3;
    m_zoom = wantedZoom;
    const QSize hidden = arrange(cell) - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(hidden.width(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(em);
    verticalScrollBar()->setRange(0, std::max(hidden.height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(em);
    viewport()->update();
}

void MemoryMap::zoom(int direction)
{
    m_zoom = std::clamp(m_zoom + direction, -8, 8);
    layOut();
    if (m_playhead.element())
        reveal(*m_playhead.element());
}

void MemoryMap::reveal(Element element)
{
    const QRect cell = cellOf(element);
    const QRect view = viewport()->rect().adjusted(0, lanesHeight(), 0, 0);
    if (cell.isEmpty())
        return;
    if (cell.left() < view.left() || cell.right() > view.right())
        horizontalScrollBar()->setValue(scrolled().x() + cell.left() - view.width() / 3);
    if (cell.top() < view.top() || cell.bottom() > view.bottom())
        verticalScrollBar()->setValue(scrolled().y() + cell.top() - view.top() - view.height() / 3);
}

void MemoryMap::follow()
{
    const std::pair now(m_playhead.position(), m_playhead.item());
    const WarpRequest request = m_playhead.request();
    if (std::exchange(m_followed, now) != now && !request.accesses.empty()) {
        const auto own = std::ranges::find(request.accesses, m_playhead.item(), &Access::item);
        const Access &first = own == request.accesses.end() ? request.accesses[0] : *own;
        reveal({first.array, elementsOf(first, m_playhead.launch().arrays[first.array]).first});
    }
    viewport()->update();
}

QPoint MemoryMap::scrolled() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

int MemoryMap::lanesHeight() const
{
    return 2 * fontMetrics().height() + 6;
}

QRectF MemoryMap::laneOf(int lane) const
{
    const int lanes = std::min(m_playhead.model().warp, m_playhead.launch().groupSize());
    const int em = fontMetrics().height();
    const double width = std::min((viewport()->width() - 2.0 * mapMargin) / lanes, 2.5 * em);
    return {mapMargin + lane * width, em + 4.0, width - 1, em + 2.0};
}

std::optional<int> MemoryMap::itemAt(QPoint point) const
{
    const int first = m_playhead.warp() * m_playhead.model().warp;
    for (int lane = 0; lane < m_playhead.model().warp && first + lane < m_playhead.launch().groupSize(); ++lane) {
        if (laneOf(lane).adjusted(0, 0, 1, 0).contains(point))
            return first + lane;
    }
    return std::nullopt;
}

QRect MemoryMap::cellOf(Element element) const
{
    const std::optional<QPoint> slot = m_grids[element.array].slotOf(element.index);
    const Block &block = m_blocks[element.array];
    return slot ? QRect(block.origin + *slot * block.cell - scrolled(), QSize(block.cell, block.cell)) : QRect();
}

std::optional<Element> MemoryMap::elementAt(QPoint point) const
{
    for (int array = 0; array < m_grids.size() && point.y() >= lanesHeight(); ++array) {
        const int cell = m_blocks[array].cell;
        const QPoint within = point + scrolled() - m_blocks[array].origin;
        const std::optional<qint64> index = m_grids[array].elementAt({within.x() / cell, within.y() / cell});
        if (within.x() >= 0 && within.y() >= 0 && index &&
            (*index < m_playhead.launch().arrays[array].count || m_grids[array].touches.contains(*index)))
            return Element{array, *index};
    }
    return std::nullopt;
}

QString MemoryMap::valueOf(Element element) const
{
    const QList<ArrayGrid::Touch> touches = m_grids[element.array].touches.value(element.index);
    const auto later = std::ranges::upper_bound(touches, m_playhead.position().step, {}, &ArrayGrid::Touch::step);
    const Array &array = m_playhead.launch().arrays[element.array];
    if (later == touches.begin() || array.space == MemorySpace::Image)
        return {};
    return valueText(m_playhead.group().steps[later[-1].step].accesses[later[-1].access], array);
}

QString MemoryMap::describeAt(QPoint point) const
{
    const Launch &launch = m_playhead.launch();
    if (const std::optional<int> item = itemAt(point))
        return describeItem(launch, m_playhead.group().number, *item, m_playhead.model().warp);
    const std::optional<Element> element = elementAt(point);
    if (!element)
        return {};
    const auto touches = m_grids[element->array].touches.value(element->index);
    const QString value = valueOf(*element);
    const auto reads = std::ranges::count(touches, AccessKind::Read, &ArrayGrid::Touch::kind);
    return launch.arrays[element->array].elementName(element->index) + (value.isEmpty() ? value : " = " + value) +
           u'\n' +
           tr("This group's reads: %1, writes: %2. Click to see which work-items make them.")
               .arg(reads)
               .arg(touches.size() - reads);
}

bool MemoryMap::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *hover = static_cast<QHelpEvent *>(event);
    QToolTip::showText(hover->globalPos(), plainToolTip(describeAt(hover->pos())), this);
    return true;
}

void MemoryMap::resizeEvent(QResizeEvent *)
{
    layOut();
    m_followed.second = -1;
    follow();
}

void MemoryMap::mousePressEvent(QMouseEvent *event)
{
    if (const std::optional<int> item = itemAt(event->pos()))
        m_playhead.chooseItem(*item);
    else
        m_playhead.chooseElement(elementAt(event->pos()));
}

void MemoryMap::keyPressEvent(QKeyEvent *event)
{
    static const QMap<int, QPoint> arrows = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        return zoom(key == Qt::Key_Minus ? -1 : 1);
    if (m_grids.isEmpty() || (key != Qt::Key_Return && !arrows.contains(key)))
        return QAbstractScrollArea::keyPressEvent(event);

    // Return goes to the next array. An arrow jumps a gap.
    const std::optional<Element> chosen = m_playhead.element();
    const int array = chosen ? static_cast<int>((chosen->array + (key == Qt::Key_Return ? 1 : 0)) % m_grids.size()) : 0;
    const std::optional<QPoint> from =
        chosen && key != Qt::Key_Return ? m_grids[array].slotOf(chosen->index) : std::nullopt;
    const QList<QPoint> slotsToTry = from ? QList<QPoint>{*from + arrows[key], *from + 2 * arrows[key]}
                                          : QList<QPoint>{{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    for (const QPoint &slot : slotsToTry) {
        if (const std::optional<qint64> index = m_grids[array].elementAt(slot)) {
            m_playhead.chooseElement(Element{array, *index});
            return reveal({array, *index});
        }
    }
    if (key == Qt::Key_Return)
        m_playhead.chooseElement(Element{array});
}

void MemoryMap::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) && event->angleDelta().y() != 0)
        zoom(event->angleDelta().y() > 0 ? 1 : -1);
    else
        QAbstractScrollArea::wheelEvent(event);
}

} // namespace clwb::inside
