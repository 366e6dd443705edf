// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMessageBox>
#include <QStringList>

#include <functional>

class QCustomPlot;
class QWidget;

namespace clwb {

/// Asks for a file with one of these filters, such as "Markdown (*.md)", whose ending the name then has.
QString askWhereToSave(QWidget *parent, const QString &name, const QStringList &filters);

/// Asks likewise, saves, and says so if that throws an InputError.
void askAndSave(QWidget *parent, const QString &name, const QStringList &filters,
                const std::function<void(const QString &path)> &save);

/// As PDF if the name ends so, and else as PNG. Throws InputError.
void saveChart(QCustomPlot &chart, const QString &path);

/// Lists files from outside the experiment's folder, and asks whether they may be copied. Returns Yes, No or Cancel;
/// there is a No only if `canLeaveOut`.
QMessageBox::StandardButton askAboutOutsideFiles(QWidget *parent, const QStringList &paths, bool canLeaveOut);

} // namespace clwb
