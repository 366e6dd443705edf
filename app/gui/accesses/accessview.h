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
    /// The debugger has the source in its editor, less room, and can record any group.
    enum class Form { OwnWindow, BesideEditor };

    explicit AccessView(Form form);

    void setRecording(const AccessRecording &recording);
    /// Null before the first recording. Each has its own.
    Playhead *playhead() const { return m_playhead; }

signals:
    void groupWanted(qint64 number);

private:
    QSplitter *createColumns();
    QWidget *createSource();
    QWidget *createRange();
    QWidget *createMap();

    Form m_form;
    QWidget *m_body = nullptr;
    int m_tab = 0;
    QSplitter *m_columns = nullptr;
    Playhead *m_playhead = nullptr;
};

/// Opens an AccessView in a window of its own, which goes when it is closed.
QWidget *showAccesses(QWidget *parent, const AccessRecording &recording);

} // namespace clwb::inside
