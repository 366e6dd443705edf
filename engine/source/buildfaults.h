// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

namespace clwb {

/// What a failed build comes down to: a finding for each well-known mistake among its diagnostics, or else one that
/// quotes its first error. `errorCode` is what clBuildProgram returned.
QList<Finding> explainFailedBuild(const BuildResult &build, int errorCode);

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
