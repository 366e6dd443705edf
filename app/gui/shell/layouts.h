// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDockWidget>

namespace clwb {

class MainWindow;

/// Arranges the docks: as usual, round a page, for a lesson or for a projector.
class Layouts : public QObject
{
public:
    explicit Layouts(MainWindow &window);

    /// As the window was last closed.
    void restore();
    void save();
    void reset();
    void setPresenting(bool on);

private:
    void followPage();
    void followLesson();
    void arrangeForLesson();
    void arrangeForPresentation();
    void wrapLines();

    MainWindow &m_window;
    QMap<QDockWidget *, int> m_heightsPutAside; ///< of the editor's docks, while another page has their room
    QByteArray m_layoutPutAside;                ///< while a page has the whole window
    bool m_learning = false;
    /// What to go back to afterwards.
    struct Presentation {
        QFont font;
        QByteArray layout;
        QByteArray geometry;
    };
    std::optional<Presentation> m_presentation;
};

} // namespace clwb
