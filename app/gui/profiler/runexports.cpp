// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/runexports.h"

#include "app/gui/core/chart.h"
#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "app/gui/profiler/breakdownchart.h"
#include "app/gui/profiler/timelinechart.h"
#include "app/gui/profiler/timingchart.h"
#include "engine/experiment/sharing.h"
#include "engine/tools/profiler/runreport.h"

#include <QBuffer>
#include <QMenu>

namespace clwb {

RunExports::RunExports(Workbench &workbench, QWidget &window, QMenu &menu)
    : QObject(&window), m_workbench(workbench), m_window(window)
{
    const auto addAction = [&](const QString &title, const QString &name, const QStringList &filters,
                               void (RunExports::*save)(const QString &)) {
        QAction *action = menu.addAction(title, this, [=, this] {
            if (const QString path = askWhereToSave(&m_window, name, filters); !path.isEmpty())
                (this->*save)(path);
        });
        action->setEnabled(false);
        m_actions.append(action);
    };
    addAction(tr("&Report of the Last Run…"), "run-report", {tr("Web page (*.html)"), tr("Markdown (*.md)")},
              &RunExports::saveReport);
    addAction(tr("&Events of the Last Run…"), "events", {tr("Table (*.csv)")}, &RunExports::saveEventTable);
}

void RunExports::setSubject(Profiles &profiles, const Adviser *adviser)
{
    m_profiles = &profiles;
    m_adviser = adviser;
    for (QAction *action : std::as_const(m_actions))
        action->setEnabled(profiles.latest() != nullptr);
}

void RunExports::saveReport(const QString &path)
{
    TimingChart timing(*m_profiles);
    BreakdownChart breakdown(*m_profiles, BreakdownChart::Span::WholeRun);
    TimelineChart timeline(*m_profiles);
    QList<std::pair<QString, QImage>> images;
    for (Chart *chart : QList<Chart *>{&timing, &breakdown, &timeline}) {
        if (chart->placeholder().isEmpty())
            images.append({chart->accessibleName(), chart->toPixmap(900, 280, 1.5).toImage()});
    }
    const auto save = [path, images, run = m_profiles->latest(),
                       advice = m_adviser ? m_adviser->advice()
                                          : advise(*m_profiles->latest(), {}, std::nullopt)](const RunRecord &shared) {
        QList<std::pair<QString, QByteArray>> pictures;
        for (const auto &[title, image] : images) {
            QBuffer png;
            image.save(&png, "PNG");
            pictures.append({title, png.data()});
        }
        Profile profile = *run;
        profile.record = shared;
        saveArticle(path, articleOf(profile, advice, pictures));
    };
    const auto gather = [run = m_profiles->latest(), device = m_workbench.device().value_or(Device())](
                            const Control &) { return std::optional<SharedRun>(std::in_place, run->record, device); };
    m_workbench.start({this, Queue::Background}, gather, [this, save](const auto &shared) {
        if (!shared.ok())
            return emit failed(outcomeText(shared.outcome));
        const QStringList outside = shared.value->outside();
        const auto answer = outside.isEmpty() ? QMessageBox::No : askAboutOutsideFiles(&m_window, outside, true);
        if (answer != QMessageBox::Cancel)
            inBackground([=] { save(shared.value->record(answer == QMessageBox::Yes)); });
    });
}

void RunExports::saveEventTable(const QString &path)
{
    inBackground([path, run = m_profiles->latest()] { saveEvents(path, run->record); });
}

void RunExports::inBackground(const std::function<void()> &save)
{
    m_workbench.start(
        {this, Queue::Background}, [save](const Control &) { save(); },
        [this](const Result<> &result) {
            if (!result.ok())
                emit failed(outcomeText(result.outcome));
        });
}

} // namespace clwb
