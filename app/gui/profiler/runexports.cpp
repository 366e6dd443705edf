// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/runexports.h"

#include "app/gui/core/chart.h"
#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "app/gui/profiler/adviceview.h"
#include "engine/experiment/sharing.h"
#include "engine/tools/profiler/runreport.h"

#include <QBuffer>
#include <QDockWidget>
#include <QMenu>

namespace clwb {

RunExports::RunExports(Workbench &workbench, Profiles &profiles, AdviceView &advice, QList<QDockWidget *> charts,
                       QWidget &window, QMenu &menu)
    : QObject(&window), m_workbench(workbench), m_profiles(profiles), m_advice(advice), m_charts(std::move(charts)),
      m_window(window)
{
    const auto addAction = [&](const QString &title, const QString &name, const QStringList &filters,
                               void (RunExports::*save)(const QString &)) {
        QAction *action = menu.addAction(title, this, [=, this] {
            if (const QString path = askWhereToSave(&m_window, name, filters); !path.isEmpty())
                (this->*save)(path);
        });
        action->setEnabled(false);
        connect(&profiles, &Profiles::changed, action, [action] { action->setEnabled(true); });
    };
    addAction(tr("&Report of the Last Run…"), "run-report", {tr("Web page (*.html)"), tr("Markdown (*.md)")},
              &RunExports::saveReport);
    addAction(tr("&Events of the Last Run…"), "events", {tr("Table (*.csv)")}, &RunExports::saveEventTable);
}

void RunExports::saveReport(const QString &path)
{
    QList<std::pair<QString, QImage>> images;
    for (QDockWidget *dock : std::as_const(m_charts)) {
        for (QCustomPlot *plot : dock->findChildren<QCustomPlot *>()) {
            if (static_cast<Chart *>(plot)->placeholder().isEmpty())
                images.append({dock->windowTitle(), plot->toPixmap(900, 280, 1.5).toImage()});
        }
    }
    const auto save = [path, images, run = m_profiles.latest(), advice = m_advice.advice()](const RunRecord &shared) {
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
    const auto gather = [run = m_profiles.latest(), device = m_workbench.device().value_or(Device())](const Control &) {
        return std::optional<SharedRun>(std::in_place, run->record, device);
    };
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
    inBackground([path, run = m_profiles.latest()] { saveEvents(path, run->record); });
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
