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
    QRegularExpression has;     ///< in the answer's code, as is the next. Only format 1 has these two.
    QRegularExpression lacks;
    QRegularExpression output; ///< in what the compiler or a host program printed
    QString when;              ///< an expression of Facts
    std::optional<Case> at;    ///< where those are gathered
    QString kernel;            ///< whose launches count for them; empty for all
    QStringList like;          ///< pairs of texts that put the mistake into the reference

    bool readsText() const { return !has.pattern().isEmpty() || !lacks.pattern().isEmpty(); }
};

/// A right answer is scored by its share of the device's roof.
struct Challenge {
    Case at;
    double fullShare = 1;
};

struct Animation {
    QString buffer; ///< of points: the first two components are drawn
    int frames = 0;
    Case at;
};

/// A folder of data. docs/lessons.md has the format.
struct Lesson {
    static constexpr int formatVersion = 2;

    QString id; ///< the folder's name
    QString folder;
    Prose prose;
    Experiment experiment;
    bool isHostCode = false; ///< the answer is a C program, which runs the experiment's kernel
    QList<Case> cases;
    QList<Case> hiddenCases;
    /// From format 2 on, Check watches every case and host programs are recorded.
    bool watchesEveryCase = false;
    std::optional<Case> races;           ///< where Check runs otherwise
    std::optional<Case> inside;          ///< where accesses are shown
    QMap<QString, QStringList> settings; ///< what an answer may set, with the values that each takes
    QList<Goal> goals;
    QList<Mistake> rules; ///< mistakes that fail an answer even if its results are right
    QList<Mistake> mistakes;
    std::optional<Animation> animation;
    std::optional<Challenge> challenge;
    Experiment example; ///< what the student's Run does

    /// Throws InputError.
    static Lesson load(const QString &folder);

    QString file(const QString &name) const { return folder + u'/' + name; }
    QString suffix() const { return isHostCode ? QString(".c") : QString(".cl"); }
    QString starterPath() const { return file("starter" + suffix()); }
    /// A student's copy does not have it.
    QString solutionPath() const { return file("solution" + suffix()); }
    /// Where facts are gathered, unless a rule says otherwise.
    Case usualCase() const { return inside.value_or(cases.value(0)); }
    /// Changes with all that decides a verdict.
    QString fingerprint() const;
    /// The files "wrong-ID", each of which makes the mistake ID.
    QMap<QString, QString> wrongAnswers() const;
    QString accessesPath() const { return file("recorded.accesses"); }
    /// A picture's SVG, with its words. Throws InputError.
    QString picture(const QString &name = "picture.svg") const;
};

} // namespace clwb::course
