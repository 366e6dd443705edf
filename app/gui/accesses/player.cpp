// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/player.h"

#include "app/gui/accesses/marks.h"
#include "app/gui/core/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QMouseEvent>
#include <QToolButton>
#include <QToolTip>

namespace clwb::inside {

namespace {

constexpr int mostFramesPerSecond = 25;

/// Drawn in a square of 16. Its blue shows on light and dark alike.
QIcon playerIcon(const QList<QPolygon> &shapes, bool mirrored = false)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(mirrored ? 64 : 0, 0);
    painter.scale(mirrored ? -4 : 4, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x2F7FD0));
    for (const QPolygon &shape : shapes)
        painter.drawPolygon(shape);
    return pixmap;
}

QPolygon arrowShape(int left, int right)
{
    return QPolygon({{left, 2}, {right, 8}, {left, 14}});
}

QPolygon barShape(int left, int right)
{
    return QPolygon({{left, 2}, {right, 2}, {right, 14}, {left, 14}});
}

} // namespace

StepStrip::StepStrip(Playhead &playhead) : m_playhead(playhead)
{
    setAccessibleName(tr("Steps of the group"));
    setFixedHeight(2 * fontMetrics().height());
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&playhead, &Playhead::changed, this, qOverload<>(&QWidget::update));
}

double StepStrip::pitch() const
{
    return width() / std::max(static_cast<double>(m_playhead.group().steps.size()), 1.0);
}

void StepStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setFont(smallFont(font()));
    const Launch &launch = m_playhead.launch();
    const QList<AccessStep> &steps = m_playhead.group().steps;
    const int now = m_playhead.position().step;
    const double seam = pitch() > 4 ? 1 : 0;
    // Where steps are narrower than a pixel, the first of each pixel stands for the rest.
    for (int index = 0, covered = -1; index < steps.size(); ++index) {
        const AccessStep &step = steps[index];
        const auto left = static_cast<int>(index * pitch());
        const QRectF slot(left, 3, std::max(std::floor((index + 1) * pitch()) - left - seam, 1.0), height() - 6);
        if (step.kind == AccessKind::Barrier) {
            painter.fillRect(QRectF(slot.center().x() - 1, 0, pitch() > 4 ? 3 : 1, height()), inkTint(palette(), 0.8));
            covered = left;
        } else if (std::exchange(covered, left) < left) {
            const double share = std::clamp(static_cast<double>(step.accesses.size()) / launch.groupSize(), 0.12, 1.0);
            const QRectF bar = slot.adjusted(0, (1 - share) * slot.height(), 0, 0);
            painter.fillRect(bar,
                             blend(accessColor(step.kind), palette().color(QPalette::Base), index <= now ? 0.8 : 0.35));
        }
        if (pitch() < 24)
            continue;
        const QString kind = nameOf(step.kind);
        const QString name = step.accesses.isEmpty() ? QString() : launch.arrays[step.accesses[0].array].name;
        const QRectF room = name.isEmpty() ? slot.adjusted(slot.width() / 2 + 4, 0, 0, 0) : slot;
        painter.setPen(palette().color(QPalette::Text));
        for (const QString &text : {QString(kind + u' ' + name), name}) {
            if (painter.fontMetrics().horizontalAdvance(text) < room.width()) {
                painter.drawText(room, name.isEmpty() ? Qt::AlignVCenter : Qt::AlignCenter, text);
                break;
            }
        }
    }
    painter.setPen(
        QPen(hasFocus() ? palette().highlight() : palette().text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(QRectF(std::floor(now * pitch()) + 1, 1, std::max(pitch() - 2, 1.0), height() - 2));
}

void StepStrip::mouseMoveEvent(QMouseEvent *event)
{
    Position position = m_playhead.position();
    position.step = static_cast<int>(event->position().x() / pitch());
    const QList<AccessStep> &steps = m_playhead.group().steps;
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_playhead.moveTo(position);
    } else if (position.step >= 0 && position.step < steps.size()) {
        const QString text = describeStep(m_playhead.recording(), m_playhead.launch(), steps[position.step]);
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(text), this);
    }
}

void StepStrip::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const Position now = m_playhead.position();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_playhead.advance(key == Qt::Key_Right ? 1 : -1);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        m_playhead.advanceToBarrier(key == Qt::Key_PageDown ? 1 : -1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        m_playhead.moveTo({now.launch, now.group, key == Qt::Key_Home ? 0 : std::numeric_limits<int>::max()});
    else
        QWidget::keyPressEvent(event);
}

Player::Player(Playhead &playhead) : m_playhead(playhead), m_speed(new QComboBox), m_text(plainLabel())
{
    auto *strip = new StepStrip(playhead);
    setFocusProxy(strip);
    auto *controls = new QHBoxLayout;
    controls->setSpacing(2);
    const auto addButton = [&](const QString &name, const QString &key, const QIcon &icon, const auto &act) {
        QAction *action = addAction(icon, name, this, act);
        action->setToolTip(QString("%1 (%2)").arg(name, key));
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(name);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoRepeat(true);
        controls->addWidget(button);
        connect(button, &QToolButton::pressed, strip, qOverload<>(&QWidget::setFocus));
        return button;
    };
    const auto keyName = [](Qt::Key key) { return QKeySequence(key).toString(QKeySequence::NativeText); };
    const QList<QPolygon> toBarrier = {arrowShape(1, 7), arrowShape(7, 13), barShape(13, 15)};
    const QList<QPolygon> oneStep = {barShape(3, 5), arrowShape(7, 14)};
    addButton(tr("Back to the last barrier"), keyName(Qt::Key_PageUp), playerIcon(toBarrier, true),
              [this] { m_playhead.advanceToBarrier(-1); });
    addButton(tr("Step back"), keyName(Qt::Key_Left), playerIcon(oneStep, true), [this] { m_playhead.advance(-1); });
    QToolButton *play = addButton(tr("Play or pause"), keyName(Qt::Key_Space), playerIcon({arrowShape(3, 14)}),
                                  [this] { setPlaying(!m_timer.isActive()); });
    play->setAutoRepeat(false);
    m_play = play->defaultAction();
    m_play->setShortcut(Qt::Key_Space);
    m_play->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addButton(tr("Step"), keyName(Qt::Key_Right), playerIcon(oneStep), [this] { m_playhead.advance(1); });
    addButton(tr("Forward to the next barrier"), keyName(Qt::Key_PageDown), playerIcon(toBarrier),
              [this] { m_playhead.advanceToBarrier(1); });

    m_speed->setAccessibleName(tr("Steps per second"));
    for (const int speed : {1, 2, 5, 25, 200})
        m_speed->addItem(tr("%1 steps/s").arg(speed), speed);
    m_speed->setCurrentIndex(1);
    controls->addWidget(m_speed);
    m_text->setAccessibleName(tr("This step"));
    m_text->setWordWrap(false);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setVerticalSpacing(2);
    layout->addLayout(controls, 0, 0);
    layout->addWidget(strip, 0, 1);
    layout->addWidget(m_text, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    connect(&m_timer, &QTimer::timeout, this, &Player::tick);
    connect(m_speed, &QComboBox::currentIndexChanged, this, [this] { setPlaying(m_timer.isActive()); });
    connect(&playhead, &Playhead::changed, this, &Player::describeStep);
}

void Player::setPlaying(bool playing)
{
    if (playing && m_ended)
        m_playhead.moveTo({});
    if (playing)
        m_timer.start(1000 / std::min(m_speed->currentData().toInt(), mostFramesPerSecond));
    else
        m_timer.stop();
    m_play->setIcon(playing ? playerIcon({barShape(3, 7), barShape(9, 13)}) : playerIcon({arrowShape(3, 14)}));
}

void Player::tick()
{
    for (int step = 0; step < std::max(m_speed->currentData().toInt() / mostFramesPerSecond, 1); ++step) {
        if (!m_playhead.advance(1))
            return setPlaying(false);
    }
}

void Player::describeStep()
{
    const Group &group = m_playhead.group();
    const int now = m_playhead.position().step;
    m_ended = &group == &m_playhead.recording().launches.last().groups.last() && now + 1 >= group.steps.size();
    if (!m_playhead.step())
        return m_text->setText(group.cut ? tr("This group was stopped before its first access.")
                                         : tr("This group accesses only its private variables."));
    const auto barriers =
        std::ranges::count(group.steps.begin(), group.steps.begin() + now, AccessKind::Barrier, &AccessStep::kind);
    QStringList parts = {tr("Access %1 of %2, barriers passed: %3.").arg(now + 1).arg(group.steps.size()).arg(barriers),
                         inside::describeStep(m_playhead.recording(), m_playhead.launch(), *m_playhead.step())};
    if (group.cut && now + 1 == group.steps.size())
        parts.append(tr("The group continues, but its recording ends here."));
    m_text->setText(parts.join(u' '));
}

void Player::hideEvent(QHideEvent *)
{
    setPlaying(false);
}

} // namespace clwb::inside
