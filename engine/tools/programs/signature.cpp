// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/signature.h"

#include "engine/experiment/sources.h"
#include "engine/source/signatures.h"
#include "engine/source/sourceview.h"
#include "engine/tools/programs/lifting.h"
#include "engine/tools/programs/process.h"

#include <QDir>
#include <QElapsedTimer>

namespace clwb {

QList<KernelInfo> Signatures::of(const RecordedProgram &program, const Device &device)
{
    constexpr qint64 mostMs = 10'000;
    const std::pair<quint64, QString> key(program.fingerprint, program.options);
    if (m_known.contains(key) || program.binary || m_spentMs > mostMs)
        return m_known.value(key);
    QElapsedTimer clock;
    clock.start();
    QList<KernelInfo> &kernels = m_known[key];
    attempt([&] {
        Experiment experiment = Experiment::forSource(QDir(program.folder).filePath("clwb+recorded.cl"));
        experiment.options = optionsToRebuild(program);
        Entries texts = {{experiment.path, program.source}};
        for (auto header = program.headers.begin(); header != program.headers.end(); ++header)
            texts[experiment.absolute(header.key())] = *header;
        // The recording does not list the device's extensions, and a kernel that built has what it needs.
        Device able = device;
        able.properties.append({"CL_DEVICE_EXTENSIONS", toCbor(QStringList{"cl_khr_fp64", "cl_khr_fp16"})});
        const SourceView view({gatherSources(experiment, experiment.path, texts).program, able}, {});
        if (view.tree())
            kernels = kernelsDeclaredIn(*view.tree());
    });
    m_spentMs += clock.elapsed();
    return kernels;
}

} // namespace clwb
