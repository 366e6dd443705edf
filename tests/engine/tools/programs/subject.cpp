// SPDX-License-Identifier: GPL-3.0-or-later
// A program to record, with a way to behave for each thing that is tested: `recording_subject WAY [ARGUMENTS...]`.
#include "subjecthost.h"

#include <CL/cl_ext.h>
#include <algorithm>
#include <atomic>
#include <cmath>
#include <csignal>
#include <map>
#include <random>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace subject {
namespace {

void tidy(Host &host)
{
    cl_kernel scale = host.kernel("scale", host.in, host.out, 2.0F);
    cl_kernel grow = host.kernel("grow", host.out);
    host.upload(host.in);
    host.launch(scale);
    for (int each = 0; each < 5; ++each)
        host.launch(grow);
    host.printSum(host.out);
}

void repeats(Host &host)
{
    cl_kernel scale = host.kernel("scale", host.in, host.out, 2.0F);
    host.launch(scale);
    host.launch(scale);
    host.printSum(host.out);
}

/// Prints all that could give profiling away.
void curious(Host &host)
{
    const cl_queue_properties outOfOrder[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 0};
    const cl_queue_properties profiled[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
    const cl_queue_properties empty[] = {0};
    std::vector queues = {clCreateCommandQueue(host.context, host.devices[0], 0, nullptr)};
    for (const cl_queue_properties *list :
         {outOfOrder, profiled, empty, static_cast<const cl_queue_properties *>(nullptr)})
        queues.push_back(clCreateCommandQueueWithProperties(host.context, host.devices[0], list, nullptr));
    for (cl_command_queue queue : queues) {
        cl_ulong flags = 0;
        cl_ulong list[8] = {};
        size_t listBytes = 0;
        cl_event event = nullptr;
        clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof flags, &flags, nullptr);
        clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES_ARRAY, sizeof list, list, &listBytes);
        host.launch(host.kernel("grow", host.out), items, 8, &event, queue);
        clWaitForEvents(1, &event);
        clReleaseCommandQueue(queue);
        cl_ulong end = 0;
        const cl_int answer = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
        std::printf("%lu %zu %lu %lu %d\n", flags, listBytes, list[0], list[1], answer);
        clReleaseEvent(event);
    }
}

/// Eight threads launch 200 times each, and a callback of each launch asks about its event.
void threads(Host &host)
{
    static std::atomic<int> called = 0;
    std::vector<std::thread> all;
    for (int each = 0; each < 8; ++each) {
        cl_mem own = host.buffer(CL_MEM_READ_WRITE);
        all.emplace_back([&host, own, grow = host.kernel("grow", own), shared = each % 2 == 0] {
            cl_command_queue queue =
                shared ? host.queue : clCreateCommandQueue(host.context, host.devices[0], 0, nullptr);
            for (int round = 0; round < 200; ++round) {
                cl_event event = nullptr;
                host.launch(grow, 8, 8, &event, queue);
                const auto callback = [](cl_event ended, cl_int, void *) {
                    cl_ulong end = 0;
                    called += clGetEventProfilingInfo(ended, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr) == -7
                                  ? 1
                                  : 0;
                };
                clSetEventCallback(event, CL_COMPLETE, callback, nullptr);
                if (round % 50 == 0)
                    clWaitForEvents(1, &event);
                clReleaseEvent(event);
            }
            clFinish(queue);
            clReleaseMemObject(own);
        });
    }
    for (std::thread &thread : all)
        thread.join();
    for (int waited = 0; called < 1600 && waited < 20'000; ++waited)
        usleep(1000);
    std::printf("callbacks %d\n", called.load());
}

/// Makes every mistake that PoCL survives, and ignores them all.
void careless(Host &host)
{
    cl_device_id device = nullptr;
    clGetDeviceIDs(host.platform, CL_DEVICE_TYPE_GPU, 1, &device, nullptr);
    const cl_context_properties unknown[] = {0x7777, 1, 0};
    clCreateContext(unknown, 1, host.devices, nullptr, nullptr, nullptr);
    clCreateBuffer(host.context, CL_MEM_READ_WRITE, 0, nullptr, nullptr);
    clCreateBuffer(host.context, CL_MEM_USE_HOST_PTR, bytes, nullptr, nullptr);
    clEnqueueReadBuffer(host.queue, host.in, CL_TRUE, 16, bytes, host.numbers.data(), 0, nullptr, nullptr);
    clEnqueueReadBuffer(host.queue, host.in, CL_TRUE, 0, bytes, host.numbers.data(), 1, nullptr, nullptr);
    clFinish(nullptr);
    clCreateKernel(host.program, "scal", nullptr);
    host.build("kernel void k(global int *p) {\n p[0] = min(get_global_id(0), 1);\n}");
    host.build("kernel void k() {}", "-no-such-option");

    cl_kernel grow = host.kernel("grow", host.out);
    for (int each = 0; each < 3; ++each)
        host.launch(grow, 100, 8);
    host.launch(grow, 1 << 20, 1 << 20);
    host.launch(grow, 0, 8);
    host.launch(host.kernel("eights", host.out), items, 16);
    host.launch(host.kernel("scale", host.in, host.out, 2.0));
    host.kernel("grow", host.out, 1);
    host.kernel("share", host.out, host.in);
    host.kernel("grow", host.numbers.data());

    cl_context other = clCreateContext(nullptr, 1, host.devices, nullptr, nullptr, nullptr);
    host.launch(grow, items, 8, nullptr, clCreateCommandQueue(other, host.devices[0], 0, nullptr));

    cl_ulong end = 0;
    cl_event event = nullptr;
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    cl_command_queue profiled = clCreateCommandQueue(host.context, host.devices[0], CL_QUEUE_PROFILING_ENABLE, nullptr);
    clEnqueueNDRangeKernel(profiled, grow, 1, nullptr, &items, nullptr, 1, &gate, &event);
    clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
    clSetUserEventStatus(gate, CL_COMPLETE);
    clFinish(profiled);
    host.launch(grow, items, 8, &event);
    clFinish(host.queue);
    clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);

    static float late = 0;
    clEnqueueReadBuffer(host.queue, host.out, CL_FALSE, 0, sizeof late, &late, 0, nullptr, nullptr);
    usleep(200'000);
}

/// As a first port of a vocoder goes: the loop over samples stays on the host, and one small step of it is a kernel.
void roundTrips(Host &host)
{
    cl_kernel scale = host.kernel("scale", host.in, host.out, 0.5F);
    float state[16] = {};
    for (int sample = 0; sample < 2000; ++sample) {
        state[sample % 16] += 1;
        clEnqueueWriteBuffer(host.queue, host.in, CL_TRUE, 0, sizeof state, state, 0, nullptr, nullptr);
        host.launch(scale, 16, 16);
        clEnqueueReadBuffer(host.queue, host.out, CL_TRUE, 0, sizeof state, state, 0, nullptr, nullptr);
    }
}

void wasteful(Host &host)
{
    for (int round = 0; round < 3; ++round)
        clReleaseProgram(host.build("kernel void again(global int *p) { p[0] = 1; }"));
    for (int round = 0; round < 120; ++round) {
        cl_mem result = host.buffer(CL_MEM_READ_WRITE);
        cl_event forgotten = nullptr;
        host.upload(host.in);
        host.launch(host.kernel("scale", host.in, result, 2.0F), items, 8, &forgotten);
        clReleaseMemObject(result);
    }
    clFinish(host.queue);
}

/// Its uploads look repeated, but each is needed: the kernel changes one buffer, and the host one number of the other.
void thrifty(Host &host)
{
    cl_kernel grow = host.kernel("grow", host.out);
    for (int round = 0; round < 20; ++round) {
        host.upload(host.out);
        host.launch(grow);
    }
    for (int round = 0; round < 20; ++round) {
        clFinish(host.queue);
        host.numbers[100] += 1;
        host.upload(host.in);
    }
    clFinish(host.queue);
}

void twoDevices(Host &host, bool inTurns)
{
    const cl_command_queue queues[] = {host.queue, clCreateCommandQueue(host.context, host.devices[1], 0, nullptr)};
    const cl_kernel grows[] = {host.kernel("grow", host.in), host.kernel("grow", host.out)};
    for (int round = 0; round < 5; ++round) {
        cl_event gate = clCreateUserEvent(host.context, nullptr);
        for (int device = 0; device < 2; ++device) {
            clEnqueueNDRangeKernel(queues[device], grows[device], 1, nullptr, &items, nullptr, inTurns ? 0 : 1,
                                   inTurns ? nullptr : &gate, nullptr);
            if (inTurns)
                clFinish(queues[device]);
        }
        usleep(20'000);
        clSetUserEventStatus(gate, CL_COMPLETE);
        clFinish(queues[0]);
        clFinish(queues[1]);
        clReleaseEvent(gate);
    }
}

/// The second of three launches is the bad one, if `far` is.
void threeLaunches(Host &host, cl_long far)
{
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    cl_kernel wild = host.kernel("wild", host.out, far);
    clEnqueueNDRangeKernel(host.queue, host.kernel("grow", host.out), 1, nullptr, &items, nullptr, far != 0 ? 1 : 0,
                           far != 0 ? &gate : nullptr, nullptr);
    host.launch(wild, 64);
    host.launch(host.kernel("scale", host.in, host.out, 2.0F));
    clSetUserEventStatus(gate, CL_COMPLETE);
    clFinish(host.queue);
    clFinish(host.queue);
}

/// One kernel with every kind of argument, from a program that is compiled with a header and then linked.
void varied(Host &host)
{
    const char *header = "#define BIAS 0.25f\n";
    const char *name = "bias.h";
    const char *source = R"(#include "bias.h"
#line 100 "/elsewhere/blend.cl"
typedef struct { int step; float gain; } Knobs;
kernel void blend(global const float *hidden, global float *shared, local float *tile, Knobs knobs, float4 tint,
                  read_only image2d_t picture, sampler_t sampler, write_only image2d_t result) {
    int x = get_global_id(0), y = get_global_id(1), i = y * 16 + x;
    tile[get_local_id(0)] = hidden[i * knobs.step];
    barrier(CLK_LOCAL_MEM_FENCE);
    float4 pixel = read_imagef(picture, sampler, (float2)(x - 1.5f, y)) * tint;
    shared[i] += tile[3 - get_local_id(0)] * knobs.gain + pixel.y + BIAS * TIMES;
    write_imagef(result, (int2)(x, y), pixel);
})";
    cl_program included = clCreateProgramWithSource(host.context, 1, &header, nullptr, nullptr);
    cl_program part = clCreateProgramWithSource(host.context, 1, &source, nullptr, nullptr);
    clCompileProgram(part, 0, nullptr, "-DTIMES=3", 1, &included, &name, nullptr, nullptr);
    host.program = clLinkProgram(host.context, 0, nullptr, "", 1, &part, nullptr, nullptr, nullptr);

    const cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
    const auto image = [&] {
        return clCreateImage2D(host.context, CL_MEM_COPY_HOST_PTR, &format, 16, 8, 0, host.numbers.data(), nullptr);
    };
    const struct {
        cl_int step;
        cl_float gain;
    } knobs = {2, 1.5F};
    cl_kernel blend = host.kernel(
        "blend", host.buffer(CL_MEM_HOST_NO_ACCESS), host.out, host.out, knobs, cl_float4{{1, 0.5F, 0.25F, 1}}, image(),
        clCreateSampler(host.context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_LINEAR, nullptr), image());
    auto *shared = static_cast<float *>(clSVMAlloc(host.context, CL_MEM_READ_WRITE, bytes, 0));
    clEnqueueSVMMemcpy(host.queue, CL_TRUE, shared, host.numbers.data(), bytes, 0, nullptr, nullptr);
    clSetKernelArgSVMPointer(blend, 1, shared + 256);
    clSetKernelArg(blend, 2, 4 * sizeof(float), nullptr);
    const size_t global[] = {16, 8};
    const size_t local[] = {4, 1};
    clEnqueueNDRangeKernel(host.queue, blend, 2, nullptr, global, local, 0, nullptr, nullptr);
    clFinish(host.queue);
}

void fromBinary(Host &host)
{
    size_t size = 0;
    cl_program original = host.build("kernel void grow(global float *data) { data[get_global_id(0)] += 1.0f; }");
    clGetProgramInfo(original, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr);
    std::vector<unsigned char> binary(size);
    const unsigned char *start = binary.data();
    clGetProgramInfo(original, CL_PROGRAM_BINARIES, sizeof start, static_cast<void *>(&start), nullptr);
    host.program = clCreateProgramWithBinary(host.context, 1, host.devices, &size, &start, nullptr, nullptr);
    clBuildProgram(host.program, 0, nullptr, "", nullptr, nullptr);
    host.launch(host.kernel("grow", host.out));
    host.printSum(host.out);
}

void forks(Host &host)
{
    tidy(host);
    if (fork() == 0) {
        cl_uint count = 0;
        for (int each = 0; each < 10'000; ++each)
            clGetPlatformIDs(0, nullptr, &count);
        _exit(0);
    }
    wait(nullptr);
    tidy(host);
}

cl_mem emptyBuffer(const Host &host, cl_mem_flags flags = CL_MEM_READ_WRITE)
{
    return clCreateBuffer(host.context, flags, bytes, nullptr, nullptr);
}

/// Leaves every other element of a new buffer unwritten.
cl_mem halfWritten(Host &host)
{
    cl_mem half = emptyBuffer(host);
    host.launch(host.kernel("evens", half));
    return half;
}

void readsBehindUserEvent(Host &host)
{
    cl_mem half = halfWritten(host);
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    host.printSum(half);
    clSetUserEventStatus(gate, CL_COMPLETE);
}

/// What grow computes reaches the host by way of a copy and another kernel.
void passesOn(Host &host)
{
    cl_mem copy = host.buffer(CL_MEM_READ_WRITE);
    host.launch(host.kernel("grow", host.in));
    clEnqueueCopyBuffer(host.queue, host.in, copy, 0, 0, bytes, 0, nullptr, nullptr);
    host.launch(host.kernel("scale", copy, host.out, 2.0F));
    host.printSum(host.out);
}

/// Each of these is right, though the source alone might suggest otherwise.
void piecewise(Host &host)
{
    cl_mem both = emptyBuffer(host);
    const float zero = 0;
    clEnqueueFillBuffer(host.queue, both, &zero, sizeof zero, 0, bytes / 2, 0, nullptr, nullptr);
    clEnqueueCopyBuffer(host.queue, host.in, both, 0, bytes / 2, bytes / 2, 0, nullptr, nullptr);
    host.launch(host.kernel("bias", cl_mem{}, both));
    cl_mem front = emptyBuffer(host, CL_MEM_WRITE_ONLY);
    host.launch(host.kernel("scale", both, front, 1.0F), items / 2);
    host.launch(host.kernel("scale", both, front, 1.0F));
    host.printSum(front);
}

void breaksFlags(Host &host)
{
    host.launch(host.kernel("scale", host.buffer(CL_MEM_WRITE_ONLY), host.buffer(CL_MEM_READ_ONLY), 2.0F));
    clFinish(host.queue);
}

void severalSizes(Host &host)
{
    cl_kernel grow = host.kernel("grow", host.out);
    for (const size_t size : {items, items / 2, size_t{8}})
        host.launch(grow, size);
    host.printSum(host.out);
}

void unseeded(Host &host)
{
    std::random_device random;
    std::ranges::generate(host.numbers, [&] { return static_cast<float>(random() % 1000); });
    host.upload(host.in);
    host.launch(host.kernel("scale", host.in, host.out, 2.0F));
    host.printSum(host.out);
}

void forksAndWaits(Host &host)
{
    tidy(host);
    if (fork() == 0) {
        alarm(1);
        tidy(host);
        _exit(0);
    }
    wait(nullptr);
}

void waitsForEver(Host &host)
{
    cl_event never = clCreateUserEvent(host.context, nullptr);
    alarm(3);
    clWaitForEvents(1, &never);
}

void usesIntelMemory(Host &host)
{
    const auto find = [&]<class Function>(Function, const char *name) {
        return reinterpret_cast<Function>(clGetExtensionFunctionAddressForPlatform(host.platform, name));
    };
    void *data = find(clDeviceMemAllocINTEL_fn(), "clDeviceMemAllocINTEL")(host.context, host.devices[0], nullptr,
                                                                           bytes, 0, nullptr);
    find(clEnqueueMemcpyINTEL_fn(), "clEnqueueMemcpyINTEL")(host.queue, CL_TRUE, data, host.numbers.data(), bytes, 0,
                                                            nullptr, nullptr);
    cl_mem out = emptyBuffer(host);
    cl_kernel scale = host.kernel("scale", host.in, out, 2.0F);
    find(clSetKernelArgMemPointerINTEL_fn(), "clSetKernelArgMemPointerINTEL")(scale, 0, data);
    host.launch(scale);
    host.printSum(out);
}

void usesLayers(Host &host)
{
    host.program = host.build(
        "kernel void layers(read_only image2d_array_t in, write_only image1d_array_t out) {"
        " int i = get_global_id(0); write_imagef(out, (int2)(i, 1), read_imagef(in, (int4)(i, 1, 2, 0))); }");
    const cl_image_format format{CL_RGBA, CL_FLOAT};
    const auto image = [&](const cl_image_desc &shape) {
        return clCreateImage(host.context, CL_MEM_COPY_HOST_PTR, &format, &shape, host.numbers.data(), nullptr);
    };
    host.launch(host.kernel("layers", image({CL_MEM_OBJECT_IMAGE2D_ARRAY, 16, 4, 0, 3}),
                            image({CL_MEM_OBJECT_IMAGE1D_ARRAY, 16, 0, 0, 2})),
                16);
    clFinish(host.queue);
}

const std::map<std::string, void (*)(Host &)> ways = {
    {"piecewise", piecewise},
    {"breaks-flags", breaksFlags},
    {"several-sizes", severalSizes},
    {"unseeded", unseeded},
    {"reads-behind-event", readsBehindUserEvent},
    {"passes-on", passesOn},
    {"reads-another", [](Host &host) { host.launch(host.kernel("grow", host.out)), host.printSum(host.in); }},
    {"all-nan", [](Host &host) { host.numbers.assign(items, NAN), tidy(host); }},
    {"shares-memory", [](Host &host) { clSVMAlloc(host.context, CL_MEM_READ_WRITE, bytes, 0), tidy(host); }},
    {"forks-and-waits", forksAndWaits},
    {"waits-for-ever", waitsForEver},
    {"intel-memory", usesIntelMemory},
    {"layers", usesLayers},
    {"host-reads-unwritten", [](Host &host) { host.printSum(halfWritten(host)); }},
    {"kernel-reads-unwritten",
     [](Host &host) { host.launch(host.kernel("scale", halfWritten(host), host.out, 2.0F)), clFinish(host.queue); }},
    {"races-later", [](Host &host) { tidy(host), host.launch(host.kernel("shift", host.out)), clFinish(host.queue); }},
    {"decimal-comma",
     [](Host &host) { host.build("kernel void k(global float *x) { x[0] *= GAIN; }", "-D GAIN=0,5"); }},
    {"quoted-folder", [](Host &host) { host.build("#include \"gain.h\"", "-I \"my parts\""); }},
    {"tidy", tidy},
    {"repeats", repeats},
    {"curious", curious},
    {"threads", threads},
    {"careless", careless},
    {"round-trips", roundTrips},
    {"wasteful", wasteful},
    {"thrifty", thrifty},
    {"varied", varied},
    {"binary", fromBinary},
    {"forks", forks},
    {"in-turns", [](Host &host) { twoDevices(host, true); }},
    {"side-by-side", [](Host &host) { twoDevices(host, false); }},
    {"three-launches", [](Host &host) { threeLaunches(host, 0); }},
    {"wild", [](Host &host) { threeLaunches(host, cl_long{1} << 44); }},
    {"wild-at-once",
     [](Host &host) { host.launch(host.kernel("wild", host.out, cl_long{1} << 44), 64), clFinish(host.queue); }},
    {"exit-3", [](Host &host) { tidy(host), std::exit(3); }},
    {"killed", [](Host &host) { tidy(host), raise(SIGKILL); }},
    {"endless", [](Host &host) { tidy(host), pause(); }},
    {"no-wait-list",
     [](Host &host) {
         clEnqueueNDRangeKernel(host.queue, host.kernel("grow", host.out), 1, nullptr, &items, nullptr, 1, nullptr,
                                nullptr);
     }},
    {"enqueued-wait",
     [](Host &host) {
         cl_event event = nullptr;
         host.launch(host.kernel("grow", host.out), items, 8, &event);
         clFinish(host.queue);
         clEnqueueWaitForEvents(host.queue, 1, &event);
     }},
    {"too-much-local",
     [](Host &host) {
         cl_kernel share = host.kernel("share", host.out);
         clSetKernelArg(share, 1, size_t{1} << 30, nullptr);
         host.launch(share);
         clFinish(host.queue);
     }},
};

} // namespace
} // namespace subject

int main(int argc, char **argv)
{
    if (argc < 2 || !subject::ways.contains(argv[1]))
        return 2;
    for (int index = 2; index < argc; ++index)
        std::printf("<%s>\n", argv[index]);
    subject::Host host;
    subject::ways.at(argv[1])(host);
    return 0;
}
