// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/tools/course/answer.h"

namespace clwb::course {

using Buffers = QMap<QString, BufferData>;

/// One case with its random inputs, and what the reference makes of them.
struct Trial {
    Case at;
    Buffers initial;
    Buffers expected;

    /// Runs the reference. Inputs depend on `seed`. `changes` are a Mistake's `like`. Throws InputError or a Failure.
    static Trial prepare(Session &trusted, const Lesson &lesson, const Case &at, const Device &device, quint32 seed,
                         const Control &control, const QStringList &changes = {});

    bool agreesWith(const Buffers &results, const Tolerance &tolerance) const;
    qint64 bytes() const;
};

/// A job that is planned once and then run on given contents. The worker never sees what the results should be: a
/// kernel can read and overwrite anything in its process. Everything here throws InputError or a Failure.
class TrialRun
{
public:
    /// `record` gets the build, even one that fails.
    TrialRun(Session &session, const Job &job, RunRecord &record, const Control &control);

    /// Each buffer as the experiment fills it.
    Buffers freshContents() const;
    /// Throws unless the buffers of `contents` are the job's own, in name, type and size.
    void requireSignature(const Buffers &contents) const;
    /// Runs a warm-up and `repeats` more.
    RunRecord run(const Buffers &contents, int repeats = 0, const std::optional<Repeatability> &same = {});
    /// After a run.
    BufferData read(const QString &name);

    QStringList written() const;
    qint64 groupSize() const;
    const RunRequest &request() const { return m_request; }
    /// Has later runs use the text as Clang's preprocessor left it, so that they run the very code that Check has seen.
    void keepToCheckedText(const BuildResult &build);

private:
    Session &m_session;
    const Control &m_control;
    double m_timeout;
    RunRequest m_request;
    QList<ResultBuffer> m_buffers;
};

struct LessonSignature {
    QString name, type;
    CLWB_FINDING("lesson-signature", Error, name, type)
    CLWB_WORDING(Findings::tr("The kernel must have an argument {name} that points to {type}."),
                 Findings::tr("Keep the starter's argument names and types: the check uses them to pass its data."))
};

struct LessonBroken {
    QString lesson, at;
    CLWB_FINDING("lesson-broken", Error, lesson, at)
    CLWB_WORDING(Findings::tr("The reference of the lesson {lesson} gives no results. This is not a fault in the "
                              "answer. Test case: {at}."),
                 Findings::tr("Try another device, or tell the course's author."))
};

} // namespace clwb::course
