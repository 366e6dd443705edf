// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/adviceview.h"

#include "engine/base/findingtext.h"

#include <QEvent>

namespace clwb {

AdviceView::AdviceView(Workbench &workbench, Profiles &profiles) : m_workbench(workbench), m_profiles(profiles)
{
    setAccessibleName(tr("Advice"));
    setOpenLinks(false);
    connect(&profiles, &Profiles::changed, this, &AdviceView::refresh);
    connect(&workbench, &Workbench::peaksChanged, this, &AdviceView::refresh);
    connect(&workbench, &Workbench::experimentChanged, this, &AdviceView::refresh);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        const Advice chosen = m_advice.value(link.path().toInt());
        if (chosen.needsPeaks)
            emit m_workbench.peaksWanted();
        else
            emit sweepChosen(chosen.proof);
    });
    refresh();
}

void AdviceView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) // Links take their colour when they are read.
        refresh();
}

void AdviceView::refresh()
{
    const std::shared_ptr<const ShownRun> run = m_profiles.latest();
    const Device chosen = m_workbench.device().value_or(Device());
    const bool here = run && run->record.queues.value(0).device.name == chosen.name;
    m_advice =
        run ? advise(*run, here ? chosen : Device(), here ? m_workbench.peaks() : std::nullopt) : QList<Advice>();
    QString html;
    for (qsizetype index = 0; index < m_advice.size(); ++index) {
        const Advice &each = m_advice[index];
        const FindingText text = describe(each.finding);
        const bool canTry = !each.proof.isEmpty() && run->record.experiment == m_workbench.experiment().path;
        const QString name = each.proof.value(0).name;
        const QString offer = each.needsPeaks     ? tr("Measure the peaks")
                              : !canTry           ? QString()
                              : name == "@memory" ? tr("Try every memory mode")
                              : name == "@local"  ? tr("Try other group sizes")
                              : name == "@repeat" ? tr("Try more repeats")
                                                  : tr("Sweep %1").arg(name);
        html += QString(R"(<p>%1 <a href="try:%2">%3</a><br>%4</p>)")
                    .arg(text.message.toHtmlEscaped(), QString::number(index), offer.toHtmlEscaped(),
                         text.fix.toHtmlEscaped());
    }
    const bool timed = run && run->record.outcome.ok() && !run->timing.kernel.isEmpty();
    setPlaceholderText(timed ? tr("Nothing stands out. Give the experiment its bytes and operations to hold it against "
                                  "the device's peaks.")
                             : tr("What limits a run will show here, once it has run and is not wrong."));
    setHtml(html);
    emit countChanged(static_cast<int>(m_advice.size()));
}

} // namespace clwb
