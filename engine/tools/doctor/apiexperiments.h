// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"
#include "engine/session/session.h"

namespace clwb {

/// A few lines of host code, and what the driver made of them.
struct ApiAnswer {
    QString lines;
    Outcome outcome; ///< not ok if the worker died, or could not get as far as the lines
    std::optional<ApiResult> seen;

    /// In the user's language. Empty before it has run.
    QString text() const;
};

/// One mistake of host code, and its correction.
struct ApiExperiment {
    QString id;
    QString title;
    QString lesson;
    ApiAnswer wrong;
    ApiAnswer right;
};

/// All of them, with their lines and no answers yet.
QList<ApiExperiment> apiExperiments();

/// Runs both sides in a worker that does nothing else.
ApiExperiment runApiExperiment(Session &session, const Device &device, ApiExperiment experiment,
                               const Control &control = {});

Article articleOf(const ApiExperiment &experiment);

} // namespace clwb
