// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"
#include "engine/model/device.h"
#include "engine/tools/course/lessontext.h"

#include <QRegularExpression>

namespace clwb::course {

/// Values of the experiment's parameters at which an answer is tried.
using Case = Entries;

/// "N = 1000, GROUP = 64"
QString caseText(const Case &values);

/// The answer must be `ratio` times better than the starter in some respect.
struct Goal {
    QString measure; ///< one of measureNames()
    double ratio = 1;
    QString only; ///< "cpu", or "gpu" for all other devices; empty for both
    Case at;

    static const QStringList &measureNames();
    bool isTimed() const { return measure.endsWith("-time"); }
    bool holdsOn(const Device &device) const { return only.isEmpty() || (only == "cpu") == (device.type == "cpu"); }
};

/// Signs by which a mistake is known. All that are given must be there. Its words are the part "mistake ID".
struct Mistake {
    QString id;
    QRegularExpression finding; ///< in the id of an error or a warning
    QRegularExpression pattern; ///< in the name of the wrong elements' pattern; see Mismatch
    QRegularExpression has;     ///< in the answer's code, as is the next
    QRegularExpression lacks;
    QRegularExpression output; ///< in what the compiler or a host program printed
};

struct Animation {
    QString buffer; ///< of points: the first two components are drawn
    int frames = 0;
    Case at;
};

/// A folder of data. docs/course.md has the format.
struct Lesson {
    QString id; ///< the folder's name
    QString folder;
    Prose prose;
    Experiment experiment;
    bool isHostCode = false; ///< the answer is a C program, which runs the experiment's kernel
    QList<Case> cases;
    QList<Case> hiddenCases;
    std::optional<Case> races;           ///< where Check runs
    std::optional<Case> inside;          ///< where accesses are shown
    QMap<QString, QStringList> settings; ///< what an answer may set, with the values that each takes
    QList<Goal> goals;
    QList<Mistake> rules; ///< mistakes that fail an answer even if its results are right
    QList<Mistake> mistakes;
    std::optional<Animation> animation;

    /// Throws InputError.
    static Lesson load(const QString &folder);

    QString file(const QString &name) const { return folder + u'/' + name; }
    QString suffix() const { return isHostCode ? QString(".c") : QString(".cl"); }
    QString starterPath() const { return file("starter" + suffix()); }
    /// A student's copy does not have it.
    QString solutionPath() const { return file("solution" + suffix()); }
    /// The files "wrong-ID", each of which makes the mistake ID.
    QMap<QString, QString> wrongAnswers() const;
    QString accessesPath() const { return file("recorded.accesses"); }
    /// A picture's SVG, with its words. Throws InputError.
    QString picture(const QString &name = "picture.svg") const;
};

} // namespace clwb::course
