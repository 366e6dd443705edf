// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"
#include "engine/source/missingfeatures.h"

namespace clwb {

/// What a failed build comes down to: a finding for each well-known mistake among its diagnostics, or else one that
/// quotes its first error. `errorCode` is what clBuildProgram returned.
QList<Finding> explainFailedBuild(const BuildResult &build, int errorCode, const BuildSetting &setting = {});

/// A warning for each -D whose value is a number with a decimal comma. `code` tells a number from a list.
QList<Finding> findDecimalCommas(const QString &options, const QString &code);

struct CompilerUnknownCpu {
    QString text, source, library;
    CLWB_FINDING("pocl-unknown-cpu", Error, text, source, library)
    CLWB_WORDING(Findings::tr("PoCL's compiler does not know this processor, so it can build no kernel. {text}"),
                 Findings::tr("Install a PoCL that was built with a newer LLVM, or use another driver."),
                 Findings::tr("The kernel is not at fault. The LLVM inside PoCL is older than the processor."))

    /// Nothing unless a build log shows this fault.
    static std::optional<Finding> in(const QString &log);
};

struct BuildError {
    QString text, name;
    CLWB_FINDING("build-failed", Error, text, name)
    CLWB_WORDING(Findings::tr("The program does not build: {text}"),
                 Findings::tr("Fix the first error; later ones often follow from it."))
    CLWB_CASE(asMacro, "macro", Findings::tr("The program does not build: {text}"),
              Findings::tr("If {name} is a macro, give it a value: with -D{name}=… among the build options, or with "
                           "--param {name}=… on the command line."))
    CLWB_CASE(asReference, "reference", Findings::tr("The reference does not build: {text}"),
              Findings::tr("Fix the reference, or remove it from the experiment."))
    CLWB_CASE(asHost, "host", "{text}")
};

struct BuildUnresolved {
    QString text;
    CLWB_FINDING("build-unresolved", Error, text)
    CLWB_WORDING(
        Findings::tr("Something that the program refers to is missing: {text}"),
        Findings::tr("If it is a header, add its folder to the include folders. If it is a function, give it a body."))
};

struct LocalMemoryTooBig {
    QString kernel;
    qint64 needed = 0, limit = 0;
    CLWB_FINDING("launch-local-too-big", Error, kernel, needed, limit)
    CLWB_WORDING(Findings::tr("{kernel} needs {needed:bytes} of local memory, and the device has {limit:bytes}."),
                 Findings::tr("Make the __local arrays smaller: at most {limit} bytes together."))
    CLWB_CASE(asUnknown, "unknown", Findings::tr("The kernel needs more local memory than the device has."),
              Findings::tr("Keep the total size of the __local arrays within the device's CL_DEVICE_LOCAL_MEM_SIZE."))
};

} // namespace clwb
