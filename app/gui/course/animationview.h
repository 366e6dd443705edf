// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/animation.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

namespace clwb {

/// Plays frames of points, round and round. A click or the space bar pauses it.
class AnimationView : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::AnimationView)

public:
    AnimationView();

    void play(const course::Frames &frames);
    qsizetype frame() const { return m_frame; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void togglePause();

    course::Frames m_frames;
    qsizetype m_frame = 0;
    double m_reach = 1; ///< from the middle to the nearer edge
    QTimer m_clock;
};

} // namespace clwb
