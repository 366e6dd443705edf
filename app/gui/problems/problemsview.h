// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"

#include <QTreeWidget>

namespace clwb {

/// The diagnostics of the latest build, the findings of the latest run and then advice, each with what to do about it.
class ProblemsView : public QTreeWidget
{
    Q_OBJECT

public:
    /// A link under a row.
    struct Offer {
        QString text;
        std::function<void()> take;
    };
    struct Tip {
        Finding finding;
        Offer offer;
        QString more; ///< follows the fix
    };

    explicit ProblemsView(Workbench &workbench);

    /// `offers` gives the links under a finding of the last run.
    void setOffers(const std::function<QList<Offer>(const Finding &)> &offers) { m_offers = offers; }
    void setAdvice(const QList<Tip> &advice);

signals:
    void placeChosen(const QString &path, int line, int column);
    void refilled(int errors, int warnings);

protected:
    void changeEvent(QEvent *event) override;

private:
    void refill();
    void listProblems();
    QTreeWidgetItem *addProblem(const Diagnostic &problem, const QString &fix, const QList<Offer> &offers = {});
    void choose(const QTreeWidgetItem *item);

    Workbench &m_workbench;
    QList<Tip> m_advice;
    QList<std::pair<Diagnostic, QList<Offer>>> m_shown;
    std::function<QList<Offer>(const Finding &)> m_offers;
};

} // namespace clwb
