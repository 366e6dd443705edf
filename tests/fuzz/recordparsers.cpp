// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/findingtext.h"
#include "engine/experiment/defaults.h"
#include "engine/experiment/planner.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/model/protocol.h"
#include "engine/model/statistics/lanes.h"
#include "engine/model/workerfindings.h"
#include "engine/tools/exchange/traceimport.h"
#include "engine/tools/profiler/runreport.h"
#include "engine/tools/programs/recording.h"
#include "tests/fuzz/parsers.h"

namespace clwb::fuzz {
namespace {

/// What the window does with a record.
void show(const RunRecord &record)
{
    const Profile profile(record);
    require(!profile.summary().isEmpty(), "a run has a summary");
    require(profile.whole.total() >= record.wallNs, "the breakdown covers the run");
    require(Lanes::of(record).rows.empty() == (record.commands.size() == 0), "each command has a lane");
    articleOf(profile, advise(profile, {}, std::nullopt)).toHtml();
    for (const Finding &finding : record.outcome.findings)
        describe(finding);
}

RunRecord traceOf(const QByteArray &bytes)
{
    return importTrace(asFile("trace.json", bytes));
}

QByteArrayList runReplies()
{
    RunRecord record = traceOf(filesAt({"tests/fixtures/formats/trace-v1.json"})[0]);
    record.outcome.findings = {classifyError(OpenClError{"clFinish", -5})};
    record.load = {{1000, 50}};
    return {protocol::encode({protocol::Kind::Result, 1, toCbor(record)}).mid(protocol::lengthBytes)};
}

QCborValue bodyOf(const QByteArray &payload)
{
    const std::optional<protocol::Message> message = protocol::decodePayload(payload);
    if (!message)
        throw Failure(Status::Crashed, WorkerGarbled{});
    return message->body;
}

void readRunReply(const QByteArray &bytes)
{
    const auto reply = fromCbor<RunRecord>(bodyOf(bytes));
    show({.outcome = reply.outcome,
          .verdict = reply.verdict,
          .queues = reply.queues,
          .commands = reply.commands,
          .bytes = reply.bytes,
          .operations = reply.operations,
          .results = reply.results,
          .load = reply.load});
}

/// The two replies from which a launch is planned.
struct DeviceAndBuild {
    Device device;
    BuildResult build;
    CLWB_FIELDS(device, build)
};

QByteArrayList buildReplies()
{
    const DataType floats = DataType::vector(Scalar::Float, 2);
    const Device device{.properties = {{"CL_DEVICE_MAX_WORK_GROUP_SIZE", 256},
                                       {"CL_DEVICE_MAX_WORK_ITEM_SIZES", QCborArray{256, 256, 64}},
                                       {"CL_DEVICE_LOCAL_MEM_SIZE", 32768},
                                       {"CL_DEVICE_GLOBAL_MEM_SIZE", 1 << 30},
                                       {"CL_DEVICE_MAX_MEM_ALLOC_SIZE", 1 << 28},
                                       {"CL_DEVICE_ADDRESS_BITS", 64}}};
    const KernelInfo kernel{"k",
                            {{"a", ArgumentKind::Global, "float2*", floats},
                             {"tile", ArgumentKind::Local, "float2*", floats},
                             {"n", ArgumentKind::Value, "int", DataType::vector(Scalar::Int)}},
                            256,
                            {16, 2, 1},
                            128};
    const QCborValue body = toCbor(DeviceAndBuild{device, {.kernels = {kernel}}});
    return {protocol::encode({protocol::Kind::Result, 1, body}).mid(protocol::lengthBytes)};
}

void readBuildReply(const QByteArray &bytes)
{
    auto [device, build] = fromCbor<DeviceAndBuild>(bodyOf(bytes));
    const Experiment bare = Experiment::forSource("/k.cl");
    build.sources = {{bare.sourcePath(), "kernel void k() { a[get_global_id(0) * n + get_global_id(1)] = 0; }"}};
    FileCache files;
    for (const PlannedBuffer &buffer : planRun(withDefaults(bare, build), {{}, build}, {}, device, files).plan.buffers)
        require(buffer.shape.type.isValid() && buffer.shape.bytes() > 0, "a planned buffer can be read");
}

void readJournal(const QByteArray &bytes)
{
    static const QString run = asFile("program.json", filesAt({"tests/fixtures/formats/recording-v1/*.json"})[0]);
    asFile("1-sample.calls", bytes);
    show(readRecording(QFileInfo(run).path()).record);
}

} // namespace

QList<Parser> recordParsers()
{
    return {
        {"run-reply", runReplies, readRunReply},
        {"build-reply", buildReplies, readBuildReply},
        {"trace",
         [] {
             return filesAt({"tests/fixtures/formats/trace-v*.json", "tests/fixtures/intercept/made-up.json",
                             "tests/fixtures/intercept/kernel-stages.json"});
         },
         [](const QByteArray &bytes) { show(traceOf(bytes)); }},
        {"journal", [] { return filesAt({"tests/fixtures/formats/recording-v1/*.calls"}); }, readJournal},
    };
}

} // namespace clwb::fuzz
