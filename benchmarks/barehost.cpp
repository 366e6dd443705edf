// SPDX-License-Identifier: GPL-3.0-or-later
// The least that a host program can do to time a kernel, to hold against clwb:
//   barehost benchmarks/one_millisecond.cl
//   clwb run benchmarks/one_millisecond.cl --device gpu --global 4194304 --local 256 --repeat 101
#include <CL/opencl.hpp>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <random>
#include <sstream>

int main(int argc, char **argv)
{
    constexpr size_t items = 4194304;
    std::vector<cl::Platform> platforms;
    std::vector<cl::Device> devices;
    cl::Platform::get(&platforms);
    for (size_t index = 0; index < platforms.size() && devices.empty(); ++index)
        platforms[index].getDevices(CL_DEVICE_TYPE_GPU, &devices);
    if (argc != 2 || devices.empty()) {
        std::puts("barehost takes a kernel's file, and needs a GPU.");
        return 2;
    }
    std::ostringstream source;
    source << std::ifstream(argv[1]).rdbuf();
    const cl::Context context(devices[0]);
    const cl::CommandQueue queue(context, devices[0], CL_QUEUE_PROFILING_ENABLE);
    cl::Kernel kernel(cl::Program(context, source.str(), true), "iterate");
    std::vector<float> numbers(items);
    std::ranges::generate(numbers,
                          [engine = std::mt19937()]() mutable { return std::generate_canonical<float, 24>(engine); });
    const cl::Buffer in(context, CL_MEM_COPY_HOST_PTR, items * sizeof(float), numbers.data());
    const cl::Buffer out(context, CL_MEM_WRITE_ONLY, items * sizeof(float));
    kernel.setArg(0, in);
    kernel.setArg(1, out);

    std::vector<cl_ulong> times;
    for (int repeat = -1; repeat < 101; ++repeat) {
        cl::Event event;
        queue.enqueueNDRangeKernel(kernel, cl::NullRange, items, 256, nullptr, &event);
        event.wait();
        if (repeat >= 0)
            times.push_back(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                            event.getProfilingInfo<CL_PROFILING_COMMAND_START>());
    }
    std::ranges::sort(times);
    std::printf("%s: median %.0f ns\n", devices[0].getInfo<CL_DEVICE_NAME>().c_str(),
                static_cast<double>(times[times.size() / 2]));
    return 0;
}
