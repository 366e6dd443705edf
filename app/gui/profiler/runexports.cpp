// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/runexports.h"

#include "app/gui/core/chart.h"
#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "app/gui/profiler/adviceview.h"
#include "engine/experiment/sharing.h"
#include "engine/profiler/runreport.h"

#include <QBuffer>
#include <QDockWidget>
#include <QMenu>

namespace clwb {

RunExports::RunExports(Workbench &workbench, Profiles &profiles, AdviceView &advice, QWidget &window, QMenu &menu)
    : QObject(&window), m_workbench(workbench), m_profiles(profiles), m_advice(advice), m_window(window)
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

RunExports::~RunExports()
{
    m_thread.waitForDone();
}

void RunExports::saveReport(const QString &path)
{
    QList<std::pair<QString, QImage>> images;
    for (QDockWidget *dock : m_window.findChildren<QDockWidget *>()) {
        for (QCustomPlot *plot :
             dock->objectName() == "results" ? QList<QCustomPlot *>() : dock->findChildren<QCustomPlot *>()) {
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
    inBackground([this, save, run = m_profiles.latest(), device = m_workbench.device().value_or(Device())] {
        const SharedRun shared(run->record, device);
        if (shared.outside().isEmpty())
            return save(shared.record(false));
        QMetaObject::invokeMethod(this, [this, save, shared] {
            const QMessageBox::StandardButton answer = askAboutOutsideFiles(&m_window, shared.outside(), true);
            if (answer != QMessageBox::Cancel)
                inBackground([=] { save(shared.record(answer == QMessageBox::Yes)); });
        });
    });
}

void RunExports::saveEventTable(const QString &path)
{
    inBackground([path, run = m_profiles.latest()] { saveEvents(path, run->record); });
}

void RunExports::inBackground(const std::function<void()> &save)
{
    m_thread.start([this, save] {
        if (const Outcome outcome = attempt(save); !outcome.ok())
            emit failed(outcomeText(outcome));
    });
}

} // namespace clwb
