// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "app/gui/lpcnet/player.h"
#include "app/gui/lpcnet/transcoding.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace clwb {

class FileChoice;
class SpeechCharts;

/// Sends a recording through the codec, or decodes a stream, with the kernels as they are in the editor.
class LpcnetPage : public QWidget
{
    Q_OBJECT

public:
    explicit LpcnetPage(Workbench &workbench);

protected:
    void changeEvent(QEvent *event) override;

private:
    QWidget *createControls();
    Transcoding::Files files() const;
    void decode();
    void showProgress(const Progress &progress);
    void showResult(const std::shared_ptr<const Transcoding> &result);
    void showStages();
    void colourVerdict();
    void togglePlaying(QPushButton *button, std::span<const qint16> samples);
    void save();
    void updateControls();

    Workbench &m_workbench;
    std::shared_ptr<const Transcoding> m_result;
    bool m_decoding = false;
    Player m_player;

    FileChoice *m_input;
    FileChoice *m_codebooks;
    FileChoice *m_model;
    QCheckBox *m_force;
    QComboBox *m_strategy;
    QLabel *m_codebookNote;
    QPushButton *m_decode;
    QPushButton *m_stop;
    QPushButton *m_playOriginal;
    QPushButton *m_playDecoded;
    QPushButton *m_save;
    QProgressBar *m_progress;
    QLabel *m_verdict;
    QLabel *m_details;
    QTreeWidget *m_stages;
    SpeechCharts *m_charts;
};

} // namespace clwb
