// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/answer.h"

#include <QPointF>

namespace clwb::course {

using Frames = QList<QList<QPointF>>;

/// Runs the answer once for each frame of the lesson's animation, each time on the buffers that the last run left.
/// Throws InputError or a Failure.
Frames animate(Session &session, const Lesson &lesson, const Answer &answer, const Device &device, quint32 seed,
               const Control &control);

} // namespace clwb::course
