// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/probes/shared/messages.h"

// What the measurements are called, and what they show. These need no device.
namespace clwb::probes {

/// What a measurement shows.
struct Conclusion {
    QString text;          ///< one sentence, which may say that it cannot tell
    QList<double> figures; ///< the sentence's main figures, for scripts; empty if it cannot tell
};

struct Topic {
    QString id;
    bool isProbe = false;
    QString title;
    QString xLabel;
    bool xIsBytes = false;
    QString unit;
    Conclusion (*judge)(const Measurement &) = nullptr;

    Conclusion conclude(const Measurement &measurement) const;
    QString formatX(double x) const;
    /// Where its times come from.
    QString clock() const;
};

/// In the order in which they are measured.
QList<Topic> topics();
QString curveTitle(const QString &name);
/// Three digits or more, in the user's locale.
QString formatFigure(double value);

} // namespace clwb::probes
