// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/childprocess.h"

#include "engine/base/finding.h"

#include <QDeadlineTimer>

namespace clwb {

ChildResult runChild(const Child &child, const std::stop_token &stop)
{
    QProcess process;
    tieToParent(process);
    process.setProcessEnvironment(child.environment);
    process.setWorkingDirectory(child.folder);
    process.setProcessChannelMode(child.mergesErrors ? QProcess::MergedChannels : QProcess::SeparateChannels);
    process.start(child.command.value(0), child.command.mid(1));
    process.closeWriteChannel();
    if (!process.waitForStarted())
        return {.startError = process.errorString()};

    ChildResult result;
    const auto keep = [&](QByteArray &kept, const QByteArray &more) {
        kept.append(more).remove(0, std::max<qsizetype>(kept.size() - child.keptBytes, 0));
    };
    for (const QDeadlineTimer deadline(qRound64(child.seconds * 1000)); process.state() != QProcess::NotRunning;) {
        result.timedOut = deadline.hasExpired();
        if (result.timedOut || stop.stop_requested())
            process.kill();
        process.waitForFinished(20);
        keep(result.output, process.readAllStandardOutput());
        if (!child.mergesErrors)
            keep(result.errors, process.readAllStandardError());
    }
    if (stop.stop_requested())
        throw Failure(Outcome{Status::Cancelled});
    result.exitCode = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    return result;
}

} // namespace clwb
