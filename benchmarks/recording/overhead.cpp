// SPDX-License-Identifier: GPL-3.0-or-later
// What recording costs a program. measure.py runs this in turns with the layer and without it.
//   overhead calls N      N times each of some cheap calls
//   overhead launches N   N launches of an empty kernel, waiting after every 100
//   overhead kernels N STEPS   N launches of a kernel of STEPS steps, waiting after each
// It prints the nanoseconds for one, by the wall clock and of this thread's processor time, and its peak memory in KiB.
// The first is from the median round, which other programs hardly move. The second is a mean, and so has rare costs
// too.
#include <CL/opencl.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <functional>
#include <sys/resource.h>
#include <vector>

namespace {

double secondsOf(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// `round` does `size` of what is measured.
void measure(long count, long size, const std::function<void()> &round)
{
    round();
    std::vector<double> walls(std::max(count / size, 1L));
    const double before = secondsOf(CLOCK_THREAD_CPUTIME_ID);
    for (double &wall : walls) {
        const double start = secondsOf(CLOCK_MONOTONIC);
        round();
        wall = secondsOf(CLOCK_MONOTONIC) - start;
    }
    const double processor = (secondsOf(CLOCK_THREAD_CPUTIME_ID) - before) / static_cast<double>(walls.size());
    std::ranges::sort(walls);
    const double scale = 1e9 / static_cast<double>(size);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%.1f %.1f %ld\n", walls[walls.size() / 2] * scale, processor * scale, usage.ru_maxrss);
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 3) {
        std::puts("Usage: overhead calls|launches|kernels COUNT [STEPS]");
        return 2;
    }
    const std::string mode = argv[1];
    const long count = std::stol(argv[2]);
    const cl_int steps = argc > 3 ? std::stoi(argv[3]) : 0;

    const cl::Context context(CL_DEVICE_TYPE_DEFAULT);
    const cl::CommandQueue queue(context);
    const std::string source = "kernel void spin(global float *out, int steps) {\n"
                               "    float x = out[0];\n"
                               "    for (int i = 0; i < steps; ++i) x = x * x * 0.5f + 0.1f;\n"
                               "    out[0] = x;\n"
                               "}\n";
    cl::Kernel kernel(cl::Program(context, source, true), "spin");
    float zero = 0;
    const cl::Buffer buffer(context, CL_MEM_COPY_HOST_PTR, sizeof zero, &zero);
    kernel.setArg(0, buffer);
    kernel.setArg(1, steps);

    const auto launchAndWait = [&](int launches) {
        for (int each = 0; each < launches; ++each)
            queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1);
        queue.finish();
    };
    if (mode == "calls") {
        measure(count, 500, [&] {
            for (int each = 0; each < 100; ++each) {
                kernel.setArg(0, buffer);
                kernel.setArg(1, steps);
                buffer.getInfo<CL_MEM_SIZE>();
                clRetainMemObject(buffer());
                clReleaseMemObject(buffer());
            }
        });
    } else {
        const int launches = mode == "launches" ? 100 : 1;
        measure(count, launches, [&] { launchAndWait(launches); });
    }
    return 0;
}
