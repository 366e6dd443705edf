// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/results/buffertable.h"

#include "app/gui/core/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace clwb {
namespace {

constexpr qsizetype maxColumns = 256;

QString rowTitle(const BufferShape &shape, qint64 index)
{
    const qint64 width = shape.extent.value(0);
    const qint64 height = shape.extent.value(1);
    if (shape.extent.isEmpty() || width * height * shape.extent.value(2, 1) != shape.count)
        return QString::number(index);
    QString place = QString("%1, %2").arg(index % width).arg(index / width % height);
    if (shape.extent.size() == 3)
        place += QString(", %1").arg(index / width / height);
    return QString("%1 (%2)").arg(index).arg(place);
}

QString differenceText(Number actual, Number expected)
{
    const double difference = toDouble(actual) - toDouble(expected);
    if (difference == 0)
        return {};
    return (difference > 0 ? QString("+") : QString()) +
           QString::number(difference, 'g', std::holds_alternative<qint64>(actual) ? 15 : 4);
}

} // namespace

BufferTable::BufferTable(Workbench &workbench)
    : m_reader(workbench, std::bind_front(&BufferTable::showPage, this)), m_table(new QTableWidget),
      m_scrollBar(new QScrollBar), m_failure(plainLabel())
{
    m_table->setAccessibleName(tr("Elements of the buffer"));
    m_scrollBar->setAccessibleName(tr("Position in the buffer"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setTabKeyNavigation(false);
    m_table->setMinimumHeight(60);
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->installEventFilter(this);
    m_table->viewport()->installEventFilter(this);
    m_failure->setAlignment(Qt::AlignCenter);
    m_failure->hide();

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table);
    layout->addWidget(m_scrollBar);
    layout->addWidget(m_failure);
    const auto question = [this] { emit elementQuestioned(m_first + std::max(m_table->currentRow(), 0)); };
    m_table->setToolTip(tr("Double-click an element to see which line wrote it."));
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addAction(tr("Why This Value?"), this, question);
    connect(m_table, &QTableWidget::currentCellChanged, this,
            [this](int row) { m_chosen = row < 0 ? m_chosen : m_first + row; });
    connect(m_table, &QTableWidget::cellActivated, this, question);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, [this](int value) { scrollTo(value * rowsPerStep()); });
}

qint64 BufferTable::visibleRows() const
{
    const int fitting = m_table->viewport()->height() / m_table->verticalHeader()->defaultSectionSize();
    return std::min<qint64>(std::max(fitting, 1), m_reader.shape().count);
}

/// 1, unless the buffer has more elements than a scroll bar has positions.
qint64 BufferTable::rowsPerStep() const
{
    return m_reader.shape().count / (qint64{1} << 30) + 1;
}

void BufferTable::showBuffer(const ResultBuffer &buffer)
{
    m_reader.setBuffer(buffer);
    m_table->setRowCount(0);
    m_chosen = -1;
    scrollTo(m_first);
}

void BufferTable::scrollTo(qint64 index)
{
    const qint64 rows = visibleRows();
    const qint64 last = m_reader.shape().count - rows;
    m_first = std::clamp<qint64>(index, 0, last);
    const QSignalBlocker quiet(m_scrollBar);
    m_scrollBar->setRange(0, static_cast<int>((last + rowsPerStep() - 1) / rowsPerStep()));
    m_scrollBar->setPageStep(static_cast<int>(rows));
    m_scrollBar->setValue(static_cast<int>(m_first / rowsPerStep()));
    if (rows > 0)
        m_reader.request({.first = m_first, .count = rows});
}

void BufferTable::choose(qint64 index)
{
    m_chosen = index;
    scrollTo(index);
}

void BufferTable::chooseNextWrong()
{
    const QBitArray &wrong = m_reader.wrong();
    const qint64 next = firstSetIn(wrong, m_chosen + 1, wrong.size());
    choose(next < wrong.size() ? next : firstSetIn(wrong, 0, wrong.size()));
}

void BufferTable::showPage(const Page &page)
{
    if (page.isCompared() && m_chosen < 0)
        return chooseNextWrong();
    const QSignalBlocker quiet(m_table);
    const DataType &type = page.actual.shape.type;
    const QList<Component> components = type.components.mid(0, maxColumns);
    QStringList titles;
    for (const Component &component : components) {
        if (page.isCompared())
            titles << (component.name.isEmpty() ? tr("Actual") : component.name) << tr("Expected") << tr("Difference");
        else
            titles << (component.name.isEmpty() ? tr("Value") : component.name);
    }
    m_table->setColumnCount(static_cast<int>(titles.size()));
    m_table->setHorizontalHeaderLabels(titles);
    m_table->setRowCount(static_cast<int>(page.actual.shape.count));
    m_failure->setText(page.error);
    m_failure->setHidden(page.error.isEmpty());
    m_table->setVisible(page.error.isEmpty());
    m_scrollBar->setVisible(page.error.isEmpty());
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const qint64 index = page.request.first + row;
        const bool isWrong = page.isCompared() && page.wrong.testBit(index);
        m_table->setVerticalHeaderItem(
            row, new QTableWidgetItem((isWrong ? QString("≠ ") : QString()) + rowTitle(m_reader.shape(), index)));
        QStringList texts;
        for (const Component &component : components) {
            const qint64 at = row * type.size + component.offset;
            const char *actual = page.actual.bytes.constData() + at;
            texts << scalarText(component.scalar, actual);
            if (page.isCompared()) {
                const char *expected = page.expected.bytes.constData() + at;
                texts << scalarText(component.scalar, expected)
                      << differenceText(readScalar(component.scalar, actual), readScalar(component.scalar, expected));
            }
        }
        for (int column = 0; column < texts.size(); ++column) {
            auto *cell = new QTableWidgetItem(texts[column]);
            if (isWrong)
                cell->setBackground(blend(palette().color(QPalette::Base), verdictColor(palette(), false), 0.18));
            m_table->setItem(row, column, cell);
        }
    }
    const qint64 chosenRow = m_chosen - page.request.first;
    if (m_chosen >= 0)
        m_table->setCurrentCell(chosenRow >= 0 && chosenRow < m_table->rowCount() ? static_cast<int>(chosenRow) : -1,
                                std::max(m_table->currentColumn(), 0));
    m_table->resizeColumnsToContents();
}

bool BufferTable::scrollByKey(int key)
{
    const qint64 rows = visibleRows();
    const int row = m_table->currentRow();
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        scrollTo(m_first + (key == Qt::Key_PageUp ? -rows : rows));
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        scrollTo(key == Qt::Key_Home ? 0 : m_reader.shape().count);
    else if (key == Qt::Key_Up && row == 0)
        scrollTo(m_first - 1);
    else if (key == Qt::Key_Down && row == rows - 1)
        scrollTo(m_first + 1);
    else
        return false;
    m_chosen = row < 0 ? m_chosen : m_first + row;
    return true;
}

bool BufferTable::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && watched == m_table->viewport() && visibleRows() != m_table->rowCount())
        scrollTo(m_first);
    if (event->type() == QEvent::Wheel && static_cast<QWheelEvent *>(event)->angleDelta().y() != 0)
        return QCoreApplication::sendEvent(m_scrollBar, event);
    return event->type() == QEvent::KeyPress && scrollByKey(static_cast<QKeyEvent *>(event)->key());
}

} // namespace clwb
