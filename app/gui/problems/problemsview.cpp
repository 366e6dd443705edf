// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/problems/problemsview.h"

#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"
#include "engine/source/buildfaults.h"
#include "engine/tools/check/check.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace clwb {
namespace {

constexpr qsizetype maxRows = 500;

/// A tree view wraps text but does not make room for it.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QTreeView *view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem wrapped = option;
        wrapped.rect = {0, 0, m_view->columnWidth(index.column()), 1};
        return QStyledItemDelegate::sizeHint(wrapped, index) + QSize(0, 4);
    }

private:
    QTreeView *m_view;
};

} // namespace

ProblemsView::ProblemsView(Workbench &workbench) : m_workbench(workbench)
{
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Where"), tr("Problem")});
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setWordWrap(true);
    setAlternatingRowColors(true);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegateForColumn(1, new WrappingDelegate(this));
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });

    connect(this, &QTreeWidget::itemClicked, this, &ProblemsView::jumpTo);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemsView::jumpTo);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (item->data(0, Qt::UserRole).toBool())
            emit sizeSearchChosen();
    });
    connect(&workbench, &Workbench::built, this, &ProblemsView::refill);
    connect(&workbench, &Workbench::editedSinceRunChanged, this, &ProblemsView::refill);
    connect(&workbench, &Workbench::ran, this, [this](const RunRecord &record) {
        m_lastRun = {.outcome = record.outcome, .experiment = record.experiment, .build = record.build};
        refill();
    });
    connect(&workbench, &Workbench::experimentChanged, this, [this] {
        if (m_lastRun.experiment != m_workbench.experiment().path)
            m_lastRun = {};
    });
    refill();
}

void ProblemsView::refill()
{
    clear();
    m_shown.clear();
    const BuildResult &build = m_workbench.build();
    QList<Finding> findings = build.outcome.findings;
    // The findings of a run that failed in its own build are the build's again.
    if (m_lastRun.build.outcome.ok() && build.outcome.ok())
        findings += m_lastRun.outcome.findings;
    // A run also repeats the warnings of its build.
    for (const Finding &warning : m_lastRun.build.outcome.findings) {
        const auto repeated =
            std::find_if(findings.begin() + build.outcome.findings.size(), findings.end(), [&](const Finding &finding) {
                return finding.id == warning.id && finding.arguments == warning.arguments;
            });
        if (repeated != findings.end())
            findings.erase(repeated);
    }
    if (m_lastRun.build.sources == build.sources)
        findings.removeIf(std::bind_front(confirms, m_lastRun.outcome.findings));

    for (const Diagnostic &diagnostic : build.diagnostics.mid(0, maxRows)) {
        const auto explanation = std::ranges::find_if(findings, [&](const Finding &finding) {
            return finding.line == diagnostic.line && finding.as<BuildError>().text == diagnostic.message;
        });
        const bool explained = explanation != findings.end();
        addProblem(diagnostic, explained && !explanation->is<BuildError>() ? describe(*explanation).fix : QString());
        if (explained)
            findings.erase(explanation);
    }
    const bool runIsOld = m_lastRun.experiment == m_workbench.experiment().path && m_workbench.isEditedSinceRun();
    for (const Finding &finding : findings) {
        const FindingText text = describe(finding);
        const QString message =
            build.outcome.ok() && runIsOld ? tr("Before the last edit: %1").arg(text.message) : text.message;
        const bool offersSearch = finding.isWordedAs(SizeSearchOffered{});
        addProblem({finding.severity, finding.file, finding.line, 0, message},
                   offersSearch ? tr("Double-click here to search.")
                                : QString(text.meaning + u' ' + text.fix).trimmed());
        topLevelItem(topLevelItemCount() - 1)->setData(0, Qt::UserRole, offersSearch);
    }

    const qsizetype hidden = std::max<qsizetype>(0, build.diagnostics.size() - maxRows);
    if (hidden > 0 || m_shown.isEmpty()) {
        auto *note = new QTreeWidgetItem(
            this, {hidden > 0 ? tr("%L1 more are in the build log.").arg(hidden) : tr("No problems.")});
        note->setFlags(Qt::ItemIsEnabled);
        note->setFirstColumnSpanned(true);
    }
    const auto notes = std::ranges::count(m_shown, Severity::Note, &Diagnostic::severity);
    emit countChanged(static_cast<int>(m_shown.size() + hidden - notes));
}

void ProblemsView::addProblem(const Diagnostic &problem, const QString &fix)
{
    const QString place = problem.line > 0 ? QString("%1:%2").arg(QFileInfo(problem.file).fileName()).arg(problem.line)
                                           : describe(problem.severity);
    const QString text = problem.message.left(1000) + (fix.isEmpty() ? fix : u'\n' + fix);
    auto *item = new QTreeWidgetItem(this, {place, text});
    item->setIcon(0, style()->standardIcon(problem.severity == Severity::Error     ? QStyle::SP_MessageBoxCritical
                                           : problem.severity == Severity::Warning ? QStyle::SP_MessageBoxWarning
                                                                                   : QStyle::SP_MessageBoxInformation));
    item->setToolTip(0, plainToolTip(describe(problem.severity) + u' ' + problem.file));
    m_shown.append(problem);
}

void ProblemsView::jumpTo(const QTreeWidgetItem *item)
{
    const Diagnostic problem = m_shown.value(indexFromItem(item).row());
    if (problem.line > 0 && QFileInfo(problem.file).isAbsolute())
        emit placeChosen(problem.file, problem.line, problem.column);
}

} // namespace clwb
