// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>

#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

namespace subject {

constexpr size_t items = 4096;
constexpr size_t bytes = items * sizeof(float);

constexpr const char *kernels = R"(
kernel void scale(global const float *in, global float *out, float factor) { int i = get_global_id(0); out[i] = factor * in[i]; }
kernel void grow(global float *data) { data[get_global_id(0)] += 1.0f; }
kernel void wild(global float *data, long far) { data[far + get_global_id(0)] = 1.0f; }
kernel void share(global float *data, local float *tile) { tile[0] = data[0]; data[get_global_id(0)] = tile[0]; }
kernel void evens(global float *data) { int i = get_global_id(0); if (i % 2 == 0) data[i] = i; }
kernel void shift(global float *data) { int i = get_global_id(0); data[i] = data[(i + 1) % 4096]; }
kernel void bias(global const float *extra, global float *data) { int i = get_global_id(0); data[i] += extra ? extra[i] : 2; }
kernel __attribute__((reqd_work_group_size(8, 1, 1))) void eights(global float *data) { data[get_global_id(0)] = 8; }
)";

/// A context on PoCL, or on the only driver, with a queue, a program and two buffers. It checks no error, as its users
/// want to make them.
class Host
{
public:
    cl_platform_id platform = nullptr;
    cl_device_id devices[2] = {};
    cl_context context;
    cl_command_queue queue;
    cl_program program;
    std::vector<float> numbers = std::vector<float>(items);
    cl_mem in;
    cl_mem out;

    Host()
    {
        cl_platform_id platforms[16];
        cl_uint count = 0;
        clGetPlatformIDs(16, platforms, &count);
        for (cl_uint index = 0; index < count; ++index) {
            char name[256] = "";
            clGetPlatformInfo(platforms[index], CL_PLATFORM_NAME, sizeof name, name, nullptr);
            platform = count == 1 || std::string(name) == "Portable Computing Language" ? platforms[index] : platform;
        }
        if (!platform)
            std::exit(4);
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 2, devices, &count);
        context = clCreateContext(nullptr, count > 1 ? 2 : 1, devices, nullptr, nullptr, nullptr);
        queue = clCreateCommandQueue(context, devices[0], 0, nullptr);
        program = build(kernels, "-DUNUSED=1");
        std::iota(numbers.begin(), numbers.end(), 0.0F);
        in = buffer(CL_MEM_READ_WRITE);
        out = buffer(CL_MEM_READ_WRITE);
    }

    ~Host()
    {
        for (cl_kernel each : m_kernels)
            clReleaseKernel(each);
        clReleaseMemObject(in);
        clReleaseMemObject(out);
        clReleaseProgram(program);
        clReleaseCommandQueue(queue);
        clReleaseContext(context);
    }

    cl_program build(const char *source, const char *options = "") const
    {
        cl_program built = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
        clBuildProgram(built, 0, nullptr, options, nullptr, nullptr);
        return built;
    }

    cl_mem buffer(cl_mem_flags flags)
    {
        return clCreateBuffer(context, flags | CL_MEM_COPY_HOST_PTR, bytes, numbers.data(), nullptr);
    }

    template <class... Arguments>
    cl_kernel kernel(const char *name, const Arguments &...arguments)
    {
        cl_kernel made = m_kernels.emplace_back(clCreateKernel(program, name, nullptr));
        [[maybe_unused]] cl_uint index = 0;
        // NOLINTNEXTLINE(bugprone-sizeof-expression)
        (clSetKernelArg(made, index++, sizeof arguments, static_cast<const void *>(&arguments)), ...);
        return made;
    }

    cl_int launch(cl_kernel which, size_t global = items, size_t local = 8, cl_event *event = nullptr,
                  cl_command_queue on = nullptr) const
    {
        return clEnqueueNDRangeKernel(on ? on : queue, which, 1, nullptr, &global, &local, 0, nullptr, event);
    }

    void upload(cl_mem to) const
    {
        clEnqueueWriteBuffer(queue, to, CL_FALSE, 0, bytes, numbers.data(), 0, nullptr, nullptr);
    }

    void printSum(cl_mem of) const
    {
        std::vector<float> result(items);
        clEnqueueReadBuffer(queue, of, CL_TRUE, 0, bytes, result.data(), 0, nullptr, nullptr);
        std::printf("sum %.1f\n", std::accumulate(result.begin(), result.end(), 0.0));
        std::fflush(stdout);
    }

private:
    std::vector<cl_kernel> m_kernels;
};

} // namespace subject
