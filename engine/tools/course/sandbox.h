// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/workerclient.h"
#include "engine/tools/course/course.h"

namespace clwb::course {

/// Confines other people's code. On a CPU device a kernel is native code, and so is any host program.
class Sandbox
{
public:
    /// Confines nothing: for one's own code.
    Sandbox() = default;
    /// Tries bubblewrap. `secrets` are folders that stay out of sight even if they lie among the system's files.
    Sandbox(const Limits &limits, const Device &device, const QStringList &secrets);

    /// `spec` under the limits and, where bubblewrap works, with no network and no files but the system's. It may
    /// write to `folder`.
    WorkerSpec around(WorkerSpec spec, const QString &folder = {}) const;

    bool isolates() const { return !m_isolation.isEmpty(); }
    /// `grade-sandbox`: a note of what holds, or a warning of what does not.
    Finding finding() const;

private:
    std::optional<Limits> m_limits;
    QStringList m_isolation;
    QString m_whyNot;
};

} // namespace clwb::course
