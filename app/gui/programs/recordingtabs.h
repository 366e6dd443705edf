// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/programs/recordingshelf.h"
#include "engine/tools/programs/recording.h"

#include <QStringDecoder>
#include <QTabWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;
class QTableWidget;

namespace clwb {

class Article;
class ArticleView;

/// What a recording holds: findings, kernels, calls, builds and a comparison, and what the program printed.
class RecordingTabs : public QTabWidget
{
    Q_OBJECT

public:
    /// What takes long to make of a recording. It is made off the window's thread.
    struct Contents {
        explicit Contents(Recording read);

        Recording recording;
        QList<QStringList> buildRows;
        QList<ShelvedRecording> others;
    };

    RecordingTabs();

    void showRecording(const std::shared_ptr<const Contents> &contents);
    /// In place of the findings.
    void showArticle(const Article &article);
    void showComparison(const Recording &earlier);
    /// Empties the output, for a program that is about to start.
    void beginOutput();
    void addOutput(const QByteArray &bytes);
    void showOutput();
    void setBusy(bool busy);
    /// Its tabs scroll by themselves, so the page need not grow to the height that they would like.
    bool hasHeightForWidth() const override { return false; }

signals:
    void captureWanted(const clwb::WantedLaunch &launch);
    void comparisonWanted(const QString &folder);

private:
    QWidget *createKernels();
    QWidget *createComparison();
    void followKernel();
    void followBuild();

    std::shared_ptr<const Contents> m_contents;
    bool m_busy = false;
    ArticleView *m_findings;
    QTableWidget *m_kernels;
    QSpinBox *m_launch;
    QPushButton *m_capture;
    QLabel *m_captureHint;
    QTableWidget *m_failedCalls;
    QTableWidget *m_callTotals;
    QTableWidget *m_calls;
    QTableWidget *m_builds;
    QPlainTextEdit *m_build;
    QComboBox *m_earlier;
    QTableWidget *m_comparison;
    QPlainTextEdit *m_output;
    QStringDecoder m_decoder{QStringDecoder::System};
};

} // namespace clwb
