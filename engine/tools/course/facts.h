// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/accesses/accesses.h"
#include "engine/tools/check/counting.h"
#include "engine/tools/course/answer.h"

namespace clwb::course {

/// What an answer's kernels did in one case, as rules and mistakes ask for it. docs/lessons.md lists the names. Each
/// instrumented run is made when it is first needed.
class Facts
{
public:
    Facts(Session &session, Job job, const Control &control)
        : m_session(session), m_job(std::move(job)), m_control{control.stop}
    {}

    /// Of the launches of `kernel`, or of all. Nothing for an unknown name. Throws InputError or a Failure.
    std::optional<Number> valueOf(const QString &name, const QString &kernel);

private:
    const inside::AccessRecording &accesses();
    const RunRequest &request();
    qint64 callsOf(const QString &function, const QString &kernel);
    qint64 localBytes(const QString &kernel);

    Session &m_session;
    Job m_job;
    Control m_control;
    std::optional<inside::AccessRecording> m_accesses;
    std::optional<CountedRun> m_counted;
    std::optional<RunRequest> m_request;
    BuildResult m_build;
};

struct LessonUncounted {
    CLWB_FINDING("lesson-uncounted", Error)
    CLWB_WORDING(Findings::tr("The kernel makes too many accesses to count them all."))
};

} // namespace clwb::course
