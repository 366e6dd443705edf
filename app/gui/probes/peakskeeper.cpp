// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/probes/peakskeeper.h"

#include "app/gui/core/widgets.h"
#include "engine/workloads/probes/client.h"
#include "engine/workloads/probes/remembered.h"

namespace clwb {
namespace {

QString keyOf(const std::optional<Device> &device)
{
    return device ? device->id + device->name + device->property("CL_DRIVER_VERSION").toString() : QString();
}

} // namespace

PeaksKeeper::PeaksKeeper(Workbench &workbench) : m_workbench(workbench)
{
    connect(&workbench, &Workbench::devicesChanged, this, &PeaksKeeper::recall);
    connect(&workbench, &Workbench::peaksWanted, this, [this] {
        m_wanted = true;
        measureIfWanted();
    });
    // Queued, so that all who wait for the end of the other work hear of it first.
    // A lesson's check may have measured them.
    connect(&workbench, &Workbench::busyChanged, this, [this](bool busy) {
        if (!busy && !m_workbench.peaks() && m_workbench.device() && rememberedPeaks(*m_workbench.device())) {
            m_device.clear();
            recall();
        }
    });
    connect(&workbench, &Workbench::busyChanged, this, &PeaksKeeper::measureIfWanted, Qt::QueuedConnection);
    recall();
}

void PeaksKeeper::recall()
{
    const std::optional<Device> &device = m_workbench.device();
    if (std::exchange(m_device, keyOf(device)) != keyOf(device)) {
        m_results = {};
        const Outcome outcome = attempt([&] { m_results = device ? probes::remembered(*device) : probes::Results(); });
        m_problem = outcome.ok() ? QString() : outcomeText(outcome);
        m_workbench.setPeaks(probes::peaksOf(m_results));
    }
    emit changed();
    measureIfWanted();
}

void PeaksKeeper::measureIfWanted()
{
    if (m_wanted && !m_measuring)
        measure(true, false);
}

bool PeaksKeeper::measure(bool peaks, bool probes)
{

    const auto work = [=](Session &session, const Job &job, const Control &control) {
        return probes::measure(session, job, peaks, probes, control);
    };
    // Another device may have been chosen by the time that these are called.
    const auto follow = [this, device = m_device](const Progress &progress) {
        if (device == m_device)
            take(progress.news);
    };
    const auto done = [this, peaks, device = m_device](const Result<RunRecord> &result) {
        m_measuring = false;
        const Outcome &outcome = result.ok() ? result.value.outcome : result.outcome;
        // Whoever asked may be far from the page.
        if (peaks && std::exchange(m_wanted, false) && !outcome.ok() && outcome.status != Status::Cancelled)
            emit failed(tr("The peaks could not be measured.") + u'\n' + outcomeText(outcome));
        if (device == m_device)
            finish(outcome, result.value);
        emit changed();
    };
    if (!m_workbench.device() || !m_workbench.start({this, Queue::Device, follow}, work, done))
        return false;
    m_measuring = true;
    m_problem.clear();
    emit changed();
    return true;
}

void PeaksKeeper::take(const Payload &measured)
{
    if (const probes::Results news = probes::resultsOf(measured); !news.measurements.isEmpty()) {
        m_results.measurements.insert(news.measurements);
        emit changed();
    }
}

void PeaksKeeper::finish(const Outcome &outcome, const RunRecord &record)
{
    take(record.results);
    if (!outcome.ok() || !outcome.findings.isEmpty())
        m_problem = outcomeText(outcome);
    m_workbench.setPeaks(probes::peaksOf(m_results));
}

} // namespace clwb
