// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/accesses/playhead.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace clwb::inside {

/// All steps of the current group from left to right, as high as the share of its work-items that take part.
class StepStrip : public QWidget
{
    Q_OBJECT

public:
    explicit StepStrip(Playhead &playhead);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    double pitch() const;

    Playhead &m_playhead;
};

/// Play, step, the strip of steps, and what this step does.
class Player : public QWidget
{
    Q_OBJECT

public:
    explicit Player(Playhead &playhead);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void setPlaying(bool playing);
    void tick();
    void describeStep();

    Playhead &m_playhead;
    QAction *m_play = nullptr;
    QComboBox *m_speed;
    QLabel *m_text;
    QTimer m_timer;
    bool m_ended = false;
};

} // namespace clwb::inside
