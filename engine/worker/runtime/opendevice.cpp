// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/runtime/opendevice.h"

#include "engine/model/protocol.h"
#include "engine/model/workerfindings.h"

#include <QSysInfo>

#include <bit>
#include <cstdio>

namespace clwb {
namespace {

void CL_CALLBACK forwardPrinted(const char *text, unsigned length, size_t /*complete*/, void * /*userData*/)
{
    std::fwrite(text, 1, length, stdout);
    std::fflush(stdout);
}

} // namespace

std::vector<cl::Platform> allPlatforms()
{
    std::vector<cl::Platform> platforms;
    cl_uint count = 0;
    const cl_int code = clGetPlatformIDs(0, nullptr, &count);
    if (code != CL_PLATFORM_NOT_FOUND_KHR && (code != CL_SUCCESS || count > 0))
        cl::Platform::get(&platforms);
    return platforms;
}

std::vector<cl::Device> devicesOf(const cl::Platform &platform)
{
    std::vector<cl::Device> devices;
    try {
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
    } catch (const cl::Error &) {
        return {}; // One broken platform must not hide the others.
    }
    return devices;
}

cl::Device deviceWithId(const QString &id)
{
    const std::vector<cl::Platform> platforms = allPlatforms();
    const size_t platformIndex = id.section(u':', 0, 0).toUInt();
    const size_t deviceIndex = id.section(u':', 1, 1).section(u'/', 0, 0).toUInt();
    const auto devices =
        platformIndex < platforms.size() ? devicesOf(platforms[platformIndex]) : std::vector<cl::Device>();
    if (deviceIndex >= devices.size())
        throw Failure(Status::NoDevice, DeviceGone{id});

    cl::Device device = devices[deviceIndex];
    if (!id.contains(u'/'))
        return device;
    const std::array<cl_device_partition_property, 3> equally = {CL_DEVICE_PARTITION_EQUALLY,
                                                                 id.section(u'/', 1, 1).toInt(), 0};
    std::vector<cl::Device> parts;
    device.createSubDevices(equally.data(), &parts);
    return parts.at(id.section(u'/', 2, 2).toUInt());
}

cl::Context contextFor(const cl::Device &device)
{
    // Newer bindings give a cl::Platform, and older ones its id.
    const cl::Platform platform(device.getInfo<CL_DEVICE_PLATFORM>());
    std::vector<cl_context_properties> properties = {CL_CONTEXT_PLATFORM,
                                                     reinterpret_cast<cl_context_properties>(platform())};
    // Mali discards what kernels print unless the context has somewhere to send it.
    if (size_t length = 0; clGetDeviceInfo(device(), CL_DEVICE_EXTENSIONS, 0, nullptr, &length) == CL_SUCCESS &&
                           extensionsOf(device).contains("cl_arm_printf")) {
        properties.insert(properties.end(),
                          {CL_PRINTF_CALLBACK_ARM, reinterpret_cast<cl_context_properties>(&forwardPrinted),
                           CL_PRINTF_BUFFERSIZE_ARM, protocol::maxOutputBytes});
    }
    properties.push_back(0);
    return {device, properties.data()};
}

OpenDevice::OpenDevice(const QString &id) : device(deviceWithId(id)), context(contextFor(device))
{
    // Buffers and arguments are passed on as the host has them.
    if ((device.getInfo<CL_DEVICE_ENDIAN_LITTLE>() != CL_FALSE) != (std::endian::native == std::endian::little))
        throw Failure(Status::NoDevice, DeviceByteOrder{});
    queue = cl::CommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE);
    identity = {QSysInfo::machineHostName(), driverText(device.getInfo<CL_DEVICE_NAME>()),
                driverText(device.getInfo<CL_DRIVER_VERSION>())};
    isCpu = (device.getInfo<CL_DEVICE_TYPE>() & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU)) == CL_DEVICE_TYPE_CPU;
}

QString driverText(const std::string &text)
{
    return QString::fromUtf8(text.c_str()).simplified();
}

QString sourceName(const std::string &name)
{
    const QString text = driverText(name);
    return text.startsWith("_cl_") ? text.mid(4) : text;
}

QStringList kernelNames(const cl::Program &program)
{
    // NVIDIA's driver crashes when it is asked for the names of no kernels.
    if (program.getInfo<CL_PROGRAM_NUM_KERNELS>() == 0)
        return {};
    return driverText(program.getInfo<CL_PROGRAM_KERNEL_NAMES>()).split(u';', Qt::SkipEmptyParts);
}

cl::Kernel createKernel(const cl::Program &program, const QString &name)
{
    const QStringList names = kernelNames(program);
    return {program, (names.contains("_cl_" + name) ? "_cl_" + name : name).toUtf8().constData()};
}

size_t longestGroup(const cl::Kernel &kernel, const cl::Device &device)
{
    return std::min(kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device),
                    device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().at(0));
}

size_t requiredGroupLength(const cl::Kernel &kernel, const cl::Device &device)
{
    return kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device)[0];
}

QString buildLogOf(const cl::Program &program, const cl::Device &device)
{
    try {
        return QString::fromUtf8(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device).c_str());
    } catch (const cl::Error &) {
        return {};
    }
}

QStringList extensionsOf(const cl::Device &device)
{
    return driverText(device.getInfo<CL_DEVICE_EXTENSIONS>()).split(u' ');
}

void requireSuccess(cl_int code, const char *call)
{
    if (code != CL_SUCCESS)
        throw cl::Error(code, call);
}

Finding findingFor(const cl::Error &error)
{
    return OpenClError{QString::fromUtf8(error.what()), error.err()};
}

} // namespace clwb
