// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/server.h"

#include "engine/base/inputerror.h"
#include "engine/model/workerfindings.h"
#include "engine/worker/apimistakes.h"
#include "engine/worker/binaries.h"
#include "engine/worker/drivers.h"
#include "engine/worker/gpuaddress.h"
#include "engine/worker/guardzones.h"
#include "engine/worker/prober.h"
#include "engine/worker/properties.h"
#include "engine/worker/runtime/dispatch.h"

namespace clwb {
namespace {

using protocol::Kind;

template <class Action>
Outcome outcomeOf(Action action)
{
    try {
        action();
        return {};
    } catch (const Failure &failure) {
        return failure.outcome;
    } catch (const InputError &error) {
        return Outcome::badInput(error.message());
    } catch (const cl::Error &error) {
        return {Status::RunFailed, {findingFor(error)}};
    } catch (const std::bad_alloc &) {
        return {Status::RunFailed, {OutOfMemory{}}};
    } catch (const std::exception &error) {
        return {Status::RunFailed, {WorkerError{QString::fromUtf8(error.what())}}};
    }
}

} // namespace

void Server::serveForever()
{
    for (;;) {
        const protocol::Message request = m_channel.nextRequest();
        QCborValue result;
        const Outcome outcome = outcomeOf([&] { result = answer(request); });
        m_channel.reply(outcome.ok() ? Kind::Result : Kind::Failed, outcome.ok() ? result : toCbor(outcome));
    }
}

QCborValue Server::answer(const protocol::Message &request)
{
    if (request.kind == Kind::Probe) {
        const auto report = [this](const Probe &probe) { m_channel.report({.news = probe}); };
        return toCbor(probeOpenCl(m_driver, fromCbor<Probe::Depth>(request.body), report));
    }
    loadOpenCl(m_driver);
    switch (request.kind) {
    case Kind::ListDevices:
        return toCbor(listDevices());
    case Kind::TryDevice:
        tryDevice(request.body.toString());
        return true;
    case Kind::TryApi: {
        const auto wanted = fromCbor<ApiRequest>(request.body);
        return toCbor(ApiMistakes(wanted.device).run(wanted.function));
    }
    case Kind::Build: {
        const auto wanted = fromCbor<RunRequest>(request.body);
        return toCbor(bench(wanted.device).programs.inspect(wanted.program, wanted.workload.isEmpty()));
    }
    case Kind::Inspect: {
        const auto wanted = fromCbor<RunRequest>(request.body);
        return toCbor(compileAndReload(bench(wanted.device).device, wanted.program));
    }
    case Kind::Run:
        return toCbor(run(fromCbor<RunRequest>(request.body)));
    case Kind::ReadPage:
        if (!m_lastRun)
            throw Failure(Status::RunFailed, ResultsGone{});
        return m_lastRun->plans.page(fromCbor<PageRequest>(request.body));
    case Kind::SaveBuffer:
        return m_lastRun && m_lastRun->plans.save(fromCbor<SaveRequest>(request.body));
    default:
        throw std::runtime_error("unknown request");
    }
}

Server::Bench &Server::bench(const QString &id)
{
    return m_benches.try_emplace(id, id).first->second;
}

void Server::tryDevice(const QString &id)
{
    DeviceTrial trial{id};
    clwb::tryDevice(trial, [] {}, bench(id).device.context);
    if (!trial.works)
        throw Failure(Outcome{Status::RunFailed});
}

RunRecord Server::run(RunRequest request)
{
    for (auto entry = request.data.begin(); entry != request.data.end(); ++entry) {
        if (entry->isEmpty())
            *entry = m_data.value(entry.key());
    }
    m_data = request.data;
    for (auto slice = request.slices.cbegin(); slice != request.slices.cend(); ++slice) {
        if (m_data.value(slice.key()).isEmpty())
            m_data[slice.key()] = request.data[slice.key()] = slice->read();
    }

    RunRecord record;
    LoadMonitor *load = nullptr;
    const Outcome outcome = outcomeOf([&] {
        Bench &used = bench(request.device);
        const cl::Program program = used.programs.require(request.program);
        if ((used.device.device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0) {
            load = used.load ? &*used.load : &used.load.emplace(gpuAddressOf(used.device.device));
            load->begin([this](const LoadSample &sample) { m_channel.reportLoad(sample); });
        }
        Profiler profiler(used.device, m_channel, record);
        if (request.workload.isEmpty()) {
            if (m_lastRun && m_lastRun != &used)
                m_lastRun->plans.release();
            m_lastRun = &used;
            const GuardZones zones = request.guardZones ? GuardZones(request, used.device.device) : GuardZones();
            used.plans.run(request, program, profiler, m_channel, record,
                           [this](const QString &id) { return Workplace{bench(id).device, bench(id).programs}; });
            record.outcome.findings += zones.inspect(used.plans);
            return;
        }
        const WorkloadDriver driver = findDriver(request.workload);
        if (!driver)
            throw std::runtime_error("unknown workload");
        const auto buildWith = [&](const QString &options) {
            ProgramSource source = request.program;
            source.options += u' ' + options;
            return used.programs.require(source);
        };
        WorkloadRun workload{request, used.device, program, profiler, m_channel, record, buildWith};
        driver(workload);
    });

    if (load)
        load->end(record);
    record.outcome.findings += outcome.findings;
    if (!outcome.ok())
        record.outcome.status = outcome.status;
    else if (record.verdict == Verdict::Wrong)
        record.outcome.status = Status::WrongResult;
    return record;
}

} // namespace clwb
