// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/animation.h"

#include "engine/tools/course/trial.h"

namespace clwb::course {

Frames animate(Session &session, const Lesson &lesson, const Answer &answer, const Device &device, quint32 seed,
               const Control &control)
{
    constexpr qint64 mostPoints = 4096;
    const Animation &animation = lesson.animation.value();
    RunRecord record;
    TrialRun run(session, jobFor(lesson, answer, animation.at, device, seed), record, control);
    Buffers state = run.freshContents();
    const qsizetype components = state.value(animation.buffer).shape.type.components.size();
    if (components < 2)
        throw Failure(Status::InvalidLaunch, LessonSignature{animation.buffer, "float4"});

    Frames frames;
    while (frames.size() < animation.frames) {
        if (control.onProgress)
            control.onProgress({static_cast<double>(frames.size()), static_cast<double>(animation.frames)});
        const BufferData points = state[animation.buffer];
        QList<QPointF> &frame = frames.emplace_back();
        for (qint64 point = 0; point < std::min(points.shape.count, mostPoints); ++point)
            frame.append(
                {toDouble(points.number(point * components)), toDouble(points.number(point * components + 1))});
        run.run(state);
        for (const QString &name : run.written())
            state[name] = run.read(name);
    }
    return frames;
}

} // namespace clwb::course
