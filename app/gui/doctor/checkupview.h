// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/doctor/articleview.h"
#include "engine/tools/doctor/checkup.h"

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace clwb {

class ChainView;

/// One machine: its main fault and that one's fix, its chains, and under them the findings and the facts.
class CheckupView : public QWidget
{
    Q_OBJECT

public:
    explicit CheckupView(const QString &accessibleName);

    void addBesideFix(QWidget *widget);
    void showCheckup(const Checkup &checkup);
    /// In place of all that.
    void showArticle(const Article &article);

private:
    QLabel *m_verdict;
    QLabel *m_fix;
    QBoxLayout *m_fixRow;
    ChainView *m_chains;
    QScrollArea *m_chainArea;
    ArticleView *m_text;
};

} // namespace clwb
