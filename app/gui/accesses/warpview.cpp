// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/warpview.h"

#include "app/gui/accesses/marks.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"

#include <QComboBox>
#include <QEvent>
#include <QGridLayout>

namespace clwb::inside {

WarpView::WarpView(Playhead &playhead) : m_playhead(playhead), m_reading(plainLabel()), m_picture(new QWidget)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_reading->setAccessibleName(tr("Cost of the warp's request"));
    m_reading->setAlignment(Qt::AlignTop);
    // Always as high, so that the picture does not jump about during play.
    m_reading->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_picture->setMinimumSize(200, 70);
    m_picture->installEventFilter(this);
    QLabel *title = plainLabel(tr("A model of a GPU, not a measurement"));
    QFont bold = title->font();
    bold.setBold(true);
    title->setFont(bold);

    auto *choices = new QGridLayout;
    choices->setVerticalSpacing(0);
    int column = 0;
    const auto addChoice = [&](const QString &name, int MemoryModel::*field, const QList<int> &values) {
        auto *box = new QComboBox;
        box->setAccessibleName(name);
        for (const int value : values)
            box->addItem(QString::number(value), value);
        box->setCurrentIndex(box->findData(playhead.model().*field));
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, field] {
            MemoryModel model = m_playhead.model();
            model.*field = box->currentData().toInt();
            m_playhead.setModel(model);
        });
        auto *label = new QLabel(name);
        label->setFont(smallFont(font()));
        choices->addWidget(label, 0, column);
        choices->addWidget(box, 1, column++);
    };
    addChoice(tr("Warp width"), &MemoryModel::warp, {4, 8, 16, 32, 64});
    addChoice(tr("Segment (bytes)"), &MemoryModel::segmentBytes, {32, 64, 128});
    addChoice(tr("Banks"), &MemoryModel::banks, {4, 8, 16, 32, 64});

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 8, 6);
    layout->setSpacing(3);
    layout->addWidget(title);
    layout->addWidget(m_reading);
    layout->addWidget(m_picture, 1);
    layout->addLayout(choices);
    connect(&playhead, &Playhead::changed, this, [this] {
        m_reading->setText(reading());
        m_picture->update();
    });
}

QString WarpView::reading() const
{
    const AccessStep *step = m_playhead.step();
    const WarpRequest request = m_playhead.request();
    if (step && step->kind == AccessKind::Barrier)
        return tr("Each work-item waits here for the rest of its group. After it, they see each other's writes.");
    if (!step || request.accesses.empty())
        return tr("Warp %1 takes no part in this step. Click a work-item to choose its warp.").arg(request.warp);
    const MemorySpace space = m_playhead.launch().arrays[request.accesses[0].array].space;
    const Cost cost = costOf(request, step->kind, space, m_playhead.model());
    if (space == MemorySpace::Image)
        return tr("Images use a separate cache, which the model leaves out.");
    if (space == MemorySpace::Constant)
        return tr("Constant memory serves one address at a time. Different addresses in this warp: %1.")
            .arg(cost.needed);
    const bool isLocal = space == MemorySpace::Local;
    if (cost.excess() <= 0)
        return (isLocal ? tr("No bank conflict. Passes: %1.") : tr("Coalesced. Transactions: %1.")).arg(cost.needed);
    const QString text =
        isLocal ? tr("Bank conflict: words in the same bank are accessed one after another. Passes: %1 (ideal: %2).")
        : cost.needed < 2 * cost.ideal
            ? tr("Mostly coalesced. Transactions: %1 (ideal: %2).")
            : tr("Not coalesced: the grey bytes are transferred but not used. Transactions: %1 (ideal: %2).");
    return text.arg(cost.needed).arg(cost.ideal);
}

bool WarpView::eventFilter(QObject *watched, QEvent *event)
{
    const WarpRequest request = event->type() == QEvent::Paint ? m_playhead.request() : WarpRequest();
    if (watched != m_picture || request.accesses.empty())
        return false;
    QPainter painter(m_picture);
    painter.setFont(smallFont(font()));
    const MemorySpace space = m_playhead.launch().arrays[request.accesses[0].array].space;
    const std::vector<Piece> pieces = piecesOf(request, space, m_playhead.model());
    if (space == MemorySpace::Local)
        paintBanks(painter, pieces, m_playhead.step()->kind == AccessKind::Atomic);
    else if (space != MemorySpace::Image)
        paintSegments(painter, pieces, space);
    return true;
}

void WarpView::paintSegments(QPainter &painter, const std::vector<Piece> &pieces, MemorySpace space) const
{
    const bool isGlobal = space == MemorySpace::Global;
    const int caption = painter.fontMetrics().height();
    painter.setPen(inkTint(palette(), 0.65));
    painter.drawText(m_picture->rect(), Qt::AlignBottom,
                     isGlobal ? tr("Each bar is one transaction.") : tr("Each bar is one address."));

    int count = 0;
    for (size_t index = 0; index < pieces.size(); ++index)
        count += index == 0 || !pieces[index].sharesPlaceWith(pieces[index - 1]) ? 1 : 0;
    const int columns = count <= 4 ? 1 : count <= 12 ? 2 : count <= 48 ? 4 : 8;
    const int rows = (count + columns - 1) / columns;
    const QSizeF pitch((m_picture->width() + 6.0) / columns,
                       std::min(static_cast<double>(m_picture->height() - caption) / rows, 2.0 * caption));
    const int largest = m_playhead.request().accesses.back().item;
    QRectF bar;
    for (int index = 0, number = 0; index < std::ssize(pieces); ++index) {
        const Piece &piece = pieces[index];
        if (index == 0 || !piece.sharesPlaceWith(pieces[index - 1])) {
            const int row = number / columns;
            bar = {QPointF(number++ % columns * pitch.width(), row * pitch.height()),
                   pitch - QSizeF(6, std::min(pitch.height() / 4, 4.0))};
            painter.fillRect(bar, inkTint(palette(), 0.14));
        }
        const double byte = bar.width() / (isGlobal ? m_playhead.model().segmentBytes : piece.access->bytes);
        const QRectF part = bar & QRectF(bar.left() + static_cast<double>(piece.access->offset - piece.start) * byte,
                                         bar.top(), std::max(piece.access->bytes * byte - 1, 1.0), bar.height());
        const QColor color = itemColor(piece.access->item, m_playhead.launch().groupSize());
        painter.fillRect(part, color);
        paintNumber(painter, part, piece.access->item, largest, color);
    }
}

void WarpView::paintBanks(QPainter &painter, const std::vector<Piece> &pieces, bool takeTurns) const
{
    const MemoryModel &model = m_playhead.model();
    QList<QList<int>> banks(model.banks); // for each word, the first work-item that wants it
    for (size_t index = 0; index < pieces.size(); ++index) {
        if (takeTurns || index == 0 || !pieces[index].sharesPlaceWith(pieces[index - 1]))
            banks[pieces[index].bank(model)].append(pieces[index].access->item);
    }
    const auto passes = static_cast<int>(std::ranges::max(banks, {}, &QList<int>::size).size());
    const int line = painter.fontMetrics().height();
    const QRectF area = QRectF(m_picture->rect()).adjusted(2.2 * line, 0, 0, -2.0 * line);
    const int largest = m_playhead.request().accesses.back().item;
    const int shownPasses = std::max(passes, 4);
    const QSizeF cell(area.width() / model.banks, area.height() / shownPasses);
    for (int bank = 0; bank < model.banks; ++bank) {
        const double left = area.left() + bank * cell.width();
        painter.fillRect(QRectF(left, area.top(), cell.width() - 1, area.height()), inkTint(palette(), 0.07));
        for (int pass = 0; pass < banks[bank].size(); ++pass) {
            const QRectF word(left, area.bottom() - (pass + 1) * cell.height(), cell.width() - 1,
                              cell.height() - (cell.height() > 3 ? 1 : 0));
            const QColor color = itemColor(banks[bank][pass], m_playhead.launch().groupSize());
            painter.fillRect(word, color);
            paintNumber(painter, word, banks[bank][pass], largest, color);
        }
        painter.setPen(inkTint(palette(), 0.65));
        if (bank % std::max(model.banks / 8, 1) == 0)
            painter.drawText(QRectF(left, area.bottom(), cell.width(), line), Qt::AlignCenter | Qt::TextDontClip,
                             QString::number(bank));
    }
    painter.drawText(QRectF(area.left(), area.bottom() + line, area.width(), line), Qt::AlignCenter, tr("Bank"));
    for (const int pass : {1, passes}) {
        const double top = std::max(area.bottom() - (pass - 0.5) * cell.height() - line / 2.0, 0.0);
        painter.drawText(QRectF(0, top, area.left() - 3, line), Qt::AlignRight, QString::number(pass));
        if (passes == 1)
            break;
    }
    painter.rotate(-90);
    painter.drawText(QRectF(-area.bottom(), 0, area.height(), line), Qt::AlignCenter | Qt::TextDontClip, tr("Pass"));
}

} // namespace clwb::inside
