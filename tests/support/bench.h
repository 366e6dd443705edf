// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/findingtext.h"
#include "tests/support/device.h"
#include "tests/support/files.h"

namespace clwb::test {

/// A session on the test device, for kernels and experiments given as text.
class Bench
{
public:
    Session session;
    Device device = testDevice(session);
    Scratch folder;

    /// `settings` is the rest of a .clwb file.
    Job job(const QByteArray &source, const QByteArray &settings = {}) const
    {
        folder.write("k.cl", source);
        return {Experiment::load(folder.write("k.clwb", "format = 1\nrepeat = 2\n" + settings)), device};
    }

    RunRecord run(const QByteArray &source, const QByteArray &settings = {})
    {
        return session.run(job(source, settings));
    }

    /// All numbers of a buffer after the run.
    QList<double> numbers(const RunRecord &record, const QString &name)
    {
        const auto buffer = std::ranges::find(record.buffers, name, &ResultBuffer::name);
        return buffer == record.buffers.end() ? QList<double>() : numbersOf(session.readBuffer(*buffer));
    }
};

inline QByteArray mistake(const QString &name)
{
    return readFile(fixture("mistakes/" + name + ".cl"));
}

inline QString firstId(const Outcome &outcome)
{
    return outcome.findings.value(0).id;
}

} // namespace clwb::test
