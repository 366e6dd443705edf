// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/accesses/playhead.h"

#include <QWidget>

class QSplitter;

namespace clwb::inside {

/// Plays a recording: its source, its NDRange, its memory and what the model makes of it. It needs no device.
class AccessView : public QWidget
{
    Q_OBJECT

public:
    AccessView();

    /// Takes what recordAccesses() or loadAccesses() gave. `canRecordMore` offers the groups that it lacks.
    void setRecording(const AccessRecording &recording, bool canRecordMore = false);
    /// Null before the first recording. Each has its own.
    Playhead *playhead() const { return m_playhead; }

signals:
    void groupWanted(qint64 number);

private:
    QWidget *createSource();
    QWidget *createRange(bool canRecordMore);
    QWidget *createMap();

    QWidget *m_body = nullptr;
    QSplitter *m_columns = nullptr;
    Playhead *m_playhead = nullptr;
};

/// Opens an AccessView in a window of its own, which goes when it is closed.
QWidget *showAccesses(QWidget *parent, const AccessRecording &recording);

} // namespace clwb::inside
