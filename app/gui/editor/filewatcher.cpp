// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/filewatcher.h"

#include <QFileInfo>

namespace clwb {

FileWatcher::FileWatcher(QObject *parent) : QObject(parent)
{
    // Other programs save in several steps, between which the file is empty or gone.
    m_settleTimer.setInterval(std::chrono::milliseconds(100));
    m_settleTimer.setSingleShot(true);
    m_settleTimer.callOnTimeout(this, [this] {
        rearm();
        for (const QString &path : std::exchange(m_touched, {}))
            emit touched(path);
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatcher::schedule);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        for (const QString &path : std::as_const(m_paths)) {
            if (!m_watcher.files().contains(path))
                schedule(path);
        }
    });
}

void FileWatcher::setPaths(const QStringList &paths)
{
    m_paths = paths;
    rearm();
}

void FileWatcher::schedule(const QString &path)
{
    m_touched.insert(path);
    if (!m_settleTimer.isActive())
        m_settleTimer.start();
}

void FileWatcher::rearm()
{
    // For a missing file, the nearest folder that exists tells when it returns.
    QStringList wanted;
    for (QString path : std::as_const(m_paths)) {
        while (!QFileInfo::exists(path) && QFileInfo(path).path() != path)
            path = QFileInfo(path).path();
        wanted.append(path);
    }
    // A watch stays with a file that was renamed away, so that of a touched path is renewed.
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.contains(path) || m_touched.contains(path))
            m_watcher.removePath(path);
    }
    for (const QString &path : std::as_const(wanted))
        m_watcher.addPath(path);
}

} // namespace clwb
