// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"
#include "engine/model/device.h"

namespace clwb {

struct RecordedProgram;

/// Has Clang read the kernels of a recorded process, each source once.
class Signatures
{
public:
    /// Empty where Clang cannot tell, and once it has taken too long for the process as a whole.
    QList<KernelInfo> of(const RecordedProgram &program, const Device &device);

private:
    QMap<std::pair<quint64, QString>, QList<KernelInfo>> m_known; ///< by fingerprint and options
    qint64 m_spentMs = 0;
};

} // namespace clwb
