// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace clwb {

/// Watches paths rather than files: it goes on after a file was replaced by a rename, or removed and made again.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    explicit FileWatcher(QObject *parent = nullptr);
    void setPaths(const QStringList &paths);

signals:
    void touched(const QString &path);

private:
    void schedule(const QString &path);
    void rearm();

    QFileSystemWatcher m_watcher;
    QTimer m_settleTimer;
    QStringList m_paths;
    QSet<QString> m_touched;
};

} // namespace clwb
