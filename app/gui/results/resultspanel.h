// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;
class QTabWidget;
class QToolButton;

namespace clwb {

class BufferImage;
class BufferPlot;
class BufferTable;

/// The buffers of the last run as a table, a plot or a picture, and what its kernels printed.
class ResultsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ResultsPanel(Workbench &workbench);

    /// The name's ending gives the format.
    void saveBuffer(const QString &path);

signals:
    void elementQuestioned(const QString &buffer, qint64 index);
    /// Whether there is a buffer or printed text to show.
    void filled(bool hasContents);

private:
    void showRun(const RunRecord &record);
    void showBuffer();
    void askToSave();
    void say(const QString &message);

    Workbench &m_workbench;
    QList<ResultBuffer> m_buffers;
    QString m_experiment;
    QString m_noBuffers;
    std::optional<std::stop_source> m_saving;
    QComboBox *m_choice;
    QLineEdit *m_index;
    QToolButton *m_nextWrong;
    QSpinBox *m_slice;
    QPushButton *m_save;
    QLabel *m_message;
    QTabWidget *m_views;
    BufferTable *m_table;
    BufferPlot *m_plot;
    BufferImage *m_image;
    QPlainTextEdit *m_output;
};

} // namespace clwb
