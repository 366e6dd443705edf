// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/expression.h"
#include "engine/model/runplan.h"

namespace clwb {

using Entries = QMap<QString, QString>;

/// One launch, or several of one kind. Whatever is empty takes a default.
struct Step {
    QString kernel;
    QString global; ///< one to three expressions, as are the next two
    QString local;  ///< "auto" leaves it to the driver
    QString offset;
    QString repeat;
    QString counter;  ///< names the number of the repeat, from 0, in this step's expressions
    QStringList swap; ///< pairs of buffers that trade names after each launch
    /// A pointer's or image's entry names a buffer, "name" or "name + offset"; by default that of its own name.
    Entries arguments;

    bool operator==(const Step &) const = default;
    /// The buffer that a pointer or image is bound to.
    QString bufferOf(const QString &argument) const;
    /// The expression for its offset in elements, or nothing.
    QString offsetOf(const QString &argument) const;
};

/// What the results should be: those of other kernels or of a Python function on the same inputs, or the contents of
/// files.
struct Reference {
    QString source; ///< by default the experiment's own
    QString kernel; ///< short for: the experiment's steps, with this kernel in each
    QList<Step> steps;
    QStringList compare; ///< by default every buffer that the reference writes
    Entries files;       ///< buffer -> a DataFile
    Tolerance tolerance;
    QString python; ///< "FILE:FUNCTION"

    bool operator==(const Reference &) const = default;
    bool hasKernels() const { return !kernel.isEmpty() || !steps.isEmpty(); }
    bool isEmpty() const { return !hasKernels() && files.isEmpty() && python.isEmpty(); }
    QString pythonFile() const { return python.section(u':', 0, -2); }
    QString pythonFunction() const { return python.section(u':', -1); }
};

/// What the tuner may vary, and what it minimises. docs/tuner.md has the forms.
struct Tuning {
    Entries parameters; ///< name -> its list of values
    QStringList constraints;
    QString objective; ///< a step's number or kernel; empty for all steps together
    QStringList sizes; ///< each as "N=512, M=64"; empty for the experiment's own
    bool operator==(const Tuning &) const = default;
};

/// What to run: the contents of a .clwb file. docs/experiments.md has the format.
struct Experiment {
    static constexpr int formatVersion = 3; ///< a file is written in the lowest version that holds it
    static constexpr int maxRepeats = 100'000;
    static constexpr double defaultTimeout = 10;
    static constexpr double minTimeout = 0.001;
    static constexpr double maxTimeout = 1e6;

    QString path; ///< absolute: the .clwb file, or the source of a bare kernel. Other paths start from its folder.
    QString title;
    QString description;
    QString source;
    QString workload;
    QString options;
    QStringList includes;
    int repeats = 0; ///< 0: as many as fit a short wait
    double timeout = defaultTimeout;
    QString bytes;
    QString operations;
    Entries parameters;
    Entries buffers;
    QList<Step> steps;
    Reference reference;
    QString memory; ///< a name of memoryModeNames(); empty for copies
    QString queues; ///< a name of queueModeNames(), and perhaps ":PARTS"; empty for one queue
    Tuning tuning;
    QMap<QString, Entries> tuned; ///< the best values so far, by the name of the device
    int seed = 0;                 ///< another gives the random buffers other values
    QStringList linked;           ///< further files of the program, after `source`
    QStringList unwritten;        ///< buffers whose first contents are only what new memory happened to hold

    bool operator==(const Experiment &) const = default;

    static Experiment forSource(const QString &path);
    /// Reads a .clwb file; any other is a bare kernel. Throws InputError.
    static Experiment load(const QString &path);

    /// The experiment of a bundled workload.
    static QString workloadPath(const QString &workload);
    static Experiment forWorkload(const QString &workload) { return load(workloadPath(workload)); }

    bool isBare() const;
    QString absolute(const QString &relative) const;
    QString sourcePath() const { return absolute(source); }
    QString displayName() const;
    /// The same experiment kept at another place: its paths still lead to the same files.
    Experiment movedTo(const QString &newPath) const;

    /// Applies `change` to the path of each source and data file.
    void changeFiles(const std::function<void(QString &path)> &change);

    /// The absolute paths of those, and its own.
    QStringList files() const;

    /// The parameters' values; see evaluate().
    Scope scope() const;
    /// `options`, and a -D for each parameter. Throws InputError.
    QString buildOptions() const;
};

/// Throws InputError, naming the line.
Experiment parseExperiment(const QString &text, const QString &path);

/// The text of a .clwb file. It keeps the comments and the order of `earlierText`, the file as it was.
QString formatExperiment(const Experiment &experiment, const QString &earlierText = {});

} // namespace clwb
