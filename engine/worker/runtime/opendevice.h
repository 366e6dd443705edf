// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"

#include <CL/opencl.hpp>

namespace clwb {

/// Empty if the loader knows no driver.
std::vector<cl::Platform> allPlatforms();
/// Empty if the platform has none, or cannot tell.
std::vector<cl::Device> devicesOf(const cl::Platform &platform);

/// By "platform:device", or "platform:device/UNITS/N" for the Nth sub-device of so many compute units. Throws a Failure
/// if there is none.
cl::Device deviceWithId(const QString &id);
cl::Context contextFor(const cl::Device &device);

/// A device with its context and profiling queue. These are costly to make, so the worker keeps them.
struct OpenDevice {
    /// Throws a Failure if there is no device of that id.
    explicit OpenDevice(const QString &id);

    cl::Device device;
    cl::Context context;
    cl::CommandQueue queue;
    DeviceIdentity identity;
    bool isCpu = false;
};

/// Drivers pad their strings with spaces and NULs.
QString driverText(const std::string &text);

/// PoCL renames whatever shares a built-in function's name, so that `step` comes back as `_cl_step`. This undoes it.
QString sourceName(const std::string &name);
/// As the driver names them.
QStringList kernelNames(const cl::Program &program);
/// By its name in the source.
cl::Kernel createKernel(const cl::Program &program, const QString &name);

/// The most work-items that a group of one dimension can have. Registers may make it far less than the device's limit.
size_t longestGroup(const cl::Kernel &kernel, const cl::Device &device);
/// The first side of its reqd_work_group_size, or 0.
size_t requiredGroupLength(const cl::Kernel &kernel, const cl::Device &device);
/// Empty if the driver refuses it, which must not hide how the build itself went.
QString buildLogOf(const cl::Program &program, const cl::Device &device);
QStringList extensionsOf(const cl::Device &device);

/// For calls that CLHPP lacks: throws as it would.
void requireSuccess(cl_int code, const char *call);
/// Words an exception of CLHPP as a finding: `opencl-error`, with the call and its code.
Finding findingFor(const cl::Error &error);

} // namespace clwb
