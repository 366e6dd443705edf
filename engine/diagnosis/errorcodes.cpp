// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/errorcodes.h"

namespace clwb {

QString errorName(int code)
{
    // The standard numbers its codes in two unbroken rows, from 0 and from -30 downwards.
    static const QStringList runtimeErrors =
        QString("SUCCESS DEVICE_NOT_FOUND DEVICE_NOT_AVAILABLE COMPILER_NOT_AVAILABLE MEM_OBJECT_ALLOCATION_FAILURE "
                "OUT_OF_RESOURCES OUT_OF_HOST_MEMORY PROFILING_INFO_NOT_AVAILABLE MEM_COPY_OVERLAP "
                "IMAGE_FORMAT_MISMATCH IMAGE_FORMAT_NOT_SUPPORTED BUILD_PROGRAM_FAILURE MAP_FAILURE "
                "MISALIGNED_SUB_BUFFER_OFFSET EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST COMPILE_PROGRAM_FAILURE "
                "LINKER_NOT_AVAILABLE LINK_PROGRAM_FAILURE DEVICE_PARTITION_FAILED KERNEL_ARG_INFO_NOT_AVAILABLE")
            .split(u' ');
    static const QStringList invalidThings =
        QString("VALUE DEVICE_TYPE PLATFORM DEVICE CONTEXT QUEUE_PROPERTIES COMMAND_QUEUE HOST_PTR MEM_OBJECT "
                "IMAGE_FORMAT_DESCRIPTOR IMAGE_SIZE SAMPLER BINARY BUILD_OPTIONS PROGRAM PROGRAM_EXECUTABLE "
                "KERNEL_NAME KERNEL_DEFINITION KERNEL ARG_INDEX ARG_VALUE ARG_SIZE KERNEL_ARGS WORK_DIMENSION "
                "WORK_GROUP_SIZE WORK_ITEM_SIZE GLOBAL_OFFSET EVENT_WAIT_LIST EVENT OPERATION GL_OBJECT BUFFER_SIZE "
                "MIP_LEVEL GLOBAL_WORK_SIZE PROPERTY IMAGE_DESCRIPTOR COMPILER_OPTIONS LINKER_OPTIONS "
                "DEVICE_PARTITION_COUNT PIPE_SIZE DEVICE_QUEUE SPEC_ID")
            .split(u' ');
    const qsizetype depth = -qsizetype{code};
    if (const QString name = runtimeErrors.value(depth); !name.isEmpty())
        return "CL_" + name;
    if (const QString name = invalidThings.value(depth - 30); !name.isEmpty())
        return "CL_INVALID_" + name;
    if (code == -72)
        return "CL_MAX_SIZE_RESTRICTION_EXCEEDED";
    return code == -1001 ? QString("CL_PLATFORM_NOT_FOUND_KHR") : QString::number(code);
}

Finding classifyError(Finding finding)
{
    if (finding.id != "opencl-error")
        return finding;
    const int code = static_cast<int>(finding.arguments.value(QString("code")).toInteger());
    const bool whileWaiting = finding.arguments.value(QString("call")).toString() == "clWaitForEvents";
    finding.arguments.insert(QString("name"), errorName(code));
    if (code == -9999)
        finding.id = "launch-vendor-9999";
    else if (whileWaiting && (code == -5 || code == -36))
        finding.id = "launch-out-of-bounds";
    else if (code == -4 || code == -6)
        finding.id = "out-of-memory";
    else if (code == -10)
        finding.id = "image-format";
    return finding;
}

} // namespace clwb
