// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/problems/problemsview.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"
#include "app/gui/core/wrappingdelegate.h"
#include "engine/base/findingtext.h"
#include "engine/source/buildfaults.h"
#include "engine/tools/check/check.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clwb {
namespace {

constexpr qsizetype maxRows = 500;

/// Keeps a row's icon beside its first line, and rules it off from the row above.
class ProblemDelegate : public WrappingDelegate
{
public:
    using WrappingDelegate::WrappingDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem fromTop = option;
        fromTop.decorationAlignment = Qt::AlignHCenter | Qt::AlignTop;
        fromTop.rect.setTop(option.rect.top() + 2);
        WrappingDelegate::paint(painter, fromTop, index);
        if (!index.parent().isValid())
            painter->fillRect(QRect(option.rect.topLeft(), option.rect.topRight()), option.palette.midlight());
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the place is not wrapped, so its column follows it
        return index.column() == 0 ? QStyledItemDelegate::sizeHint(option, index)
                                   : WrappingDelegate::sizeHint(option, index);
    }
};

} // namespace

ProblemsView::ProblemsView(Workbench &workbench) : m_workbench(workbench)
{
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Where"), tr("Problem")});
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(0);
    setItemsExpandable(false);
    setFrameShape(NoFrame);
    setItemDelegate(new ProblemDelegate(this));
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    connect(this, &QTreeWidget::itemClicked, this, &ProblemsView::choose);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemsView::choose);
    for (const auto signal : {&Workbench::built, &Workbench::editedSinceRunChanged, &Workbench::lastRunChanged})
        connect(&workbench, signal, this, &ProblemsView::refill);
}

void ProblemsView::setAdvice(const QList<Tip> &advice)
{
    m_advice = advice;
    refill();
}

void ProblemsView::changeEvent(QEvent *event)
{
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) // for the colour of the links
        refill();
}

void ProblemsView::refill()
{
    clear();
    m_shown.clear();
    const BuildResult &build = m_workbench.build();
    // Only the doctor has looked for the cause, so any other advice could contradict it.
    if (build.outcome.status == Status::NoDevice)
        addProblem({.message = tr("No OpenCL device can be used.")}, {},
                   {{tr("See the cause and its fix in the doctor"), [this] { emit m_workbench.needsDoctor(); }}});
    else
        listProblems();
    const auto count = [this](Severity severity) {
        return static_cast<int>(
            std::ranges::count(m_shown, severity, [](const auto &row) { return row.first.severity; }));
    };
    const int errors = count(Severity::Error);
    const int warnings = count(Severity::Warning);

    const bool adviceHolds =
        errors == 0 && m_workbench.lastRun().kind == RunKind::Experiment && !m_workbench.isEditedSinceRun();
    for (const Tip &tip : adviceHolds ? m_advice : QList<Tip>()) {
        const FindingText text = describe(tip.finding);
        QTreeWidgetItem *item = addProblem({Severity::Note, tip.finding.file, tip.finding.line, 0, text.message},
                                           QString(text.fix + u'\n' + tip.more).trimmed(),
                                           tip.offer.text.isEmpty() ? QList<Offer>() : QList{tip.offer});
        if (tip.finding.line == 0)
            item->setText(0, tr("Advice"));
        item->setIcon(0, icon("games-hint"));
    }
    if (const qsizetype hidden = build.diagnostics.size() - maxRows; hidden > 0)
        addProblem({Severity::Note, {}, 0, 0, tr("%L1 more are in the compiler's output.").arg(hidden)}, {});
    emit refilled(errors, warnings);
}

void ProblemsView::listProblems()
{
    const RunRecord run = m_workbench.lastRun();
    const BuildResult &build = m_workbench.build();
    QList<Finding> findings = build.outcome.findings;
    // The findings of a run that failed in its own build are the build's again.
    if (run.build.outcome.ok() && build.outcome.ok())
        findings += run.outcome.findings;
    // A run also repeats the warnings of its build.
    for (const Finding &warning : run.build.outcome.findings) {
        const auto repeated =
            std::find_if(findings.begin() + build.outcome.findings.size(), findings.end(), [&](const Finding &finding) {
                return finding.id == warning.id && finding.arguments == warning.arguments;
            });
        if (repeated != findings.end())
            findings.erase(repeated);
    }
    if (run.build.sources == build.sources)
        findings.removeIf(std::bind_front(confirms, run.outcome.findings));

    for (const Diagnostic &diagnostic : build.diagnostics.mid(0, maxRows)) {
        const auto explanation = std::ranges::find_if(findings, [&](const Finding &finding) {
            return finding.line == diagnostic.line && finding.as<BuildError>().text == diagnostic.message;
        });
        const bool explained = explanation != findings.end();
        addProblem(diagnostic, explained && !explanation->is<BuildError>() ? describe(*explanation).fix : QString());
        if (explained)
            findings.erase(explanation);
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    const bool runIsOld = m_workbench.isEditedSinceRun();
    for (const Finding &finding : findings) {
        const FindingText text = describe(finding);
        const QString message =
            build.outcome.ok() && runIsOld ? tr("Before the last edit: %1").arg(text.message) : text.message;
        const Diagnostic problem{finding.severity, finding.file, finding.line, 0, message};
        addProblem(problem,
                   finding.isWordedAs(SizeSearchOffered{}) ? QString()
                                                           : QString(text.meaning + u' ' + text.fix).trimmed(),
                   m_offers && !runIsOld ? m_offers(finding) : QList<Offer>());
    }
}

QTreeWidgetItem *ProblemsView::addProblem(const Diagnostic &problem, const QString &fix, const QList<Offer> &offers)
{
    const QString place = problem.line > 0 ? QString("%1:%2").arg(QFileInfo(problem.file).fileName()).arg(problem.line)
                                           : describe(problem.severity);
    auto *item = new QTreeWidgetItem(this, {place, problem.message.left(1000) + (fix.isEmpty() ? fix : u'\n' + fix)});
    for (int column = 0; column < columnCount(); ++column)
        item->setTextAlignment(column, Qt::AlignLeft | Qt::AlignTop);
    item->setIcon(0, iconOf(problem.severity));
    item->setToolTip(0, plainToolTip(describe(problem.severity) + u' ' + problem.file));
    m_shown.append({problem, offers});
    for (const Offer &offer : offers) {
        auto *link = new QTreeWidgetItem(item, {QString(), offer.text});
        QFont underlined;
        underlined.setUnderline(true);
        link->setFont(1, underlined);
        link->setForeground(1, palette().link());
        item->setExpanded(true);
    }
    return item;
}

void ProblemsView::choose(const QTreeWidgetItem *item)
{
    const auto [problem, offers] = m_shown.value(indexFromItem(item->parent() ? item->parent() : item).row());
    if (item->parent())
        QTimer::singleShot(
            0, this,
            offers[indexFromItem(item).row()].take); // It may refill the list, which is in the middle of a click.
    else if (problem.line > 0 && QFileInfo(problem.file).isAbsolute())
        emit placeChosen(problem.file, problem.line, problem.column);
}

} // namespace clwb
