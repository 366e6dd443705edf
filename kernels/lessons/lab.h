// SPDX-License-Identifier: GPL-3.0-or-later
//
// What the lessons' host programs need besides OpenCL. The check puts kernel.cl and each input, as NAME.in, into the
// program's folder, and expects each result there as NAME.out.
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Ends the program unless an OpenCL call has succeeded.
#define CHECK(status) lab_check(status, __LINE__)

static inline void lab_fail(const char *message)
{
    printf("%s\n", message);
    exit(1);
}

static inline void lab_check(cl_int status, int line)
{
    if (status != CL_SUCCESS) {
        printf("line %d: OpenCL error %d\n", line, status);
        exit(1);
    }
}

// Tells the check that a function of this file has been called.
static inline void lab_note(const char *name)
{
    FILE *file = fopen("calls.txt", "a");
    if (file) {
        fprintf(file, "%s\n", name);
        fclose(file);
    }
}

static inline char *lab_file(const char *path, size_t *bytes)
{
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0) {
        perror(path);
        exit(1);
    }
    *bytes = (size_t)ftell(file);
    rewind(file);
    char *contents = calloc(*bytes + 1, 1);
    if (!contents || fread(contents, 1, *bytes, file) != *bytes)
        lab_fail("A file cannot be read.");
    fclose(file);
    return contents;
}

// The text of kernel.cl.
static inline const char *lab_source(void)
{
    size_t bytes;
    return lab_file("kernel.cl", &bytes);
}

// An input, and the number of its elements.
static inline float *lab_input(const char *name, size_t *count)
{
    char path[256];
    snprintf(path, sizeof path, "%s.in", name);
    float *values = (float *)lab_file(path, count);
    *count /= sizeof(float);
    return values;
}

static inline void lab_result(const char *name, const float *values, size_t count)
{
    char path[256];
    snprintf(path, sizeof path, "%s.out", name);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(values, sizeof(float), count, file) != count || fclose(file) != 0)
        lab_fail("A result cannot be written.");
}

// The device that is chosen in CL Workbench, or else the first.
static inline cl_device_id lab_device(void)
{
    lab_note("lab_device");
    const char *wanted = getenv("LAB_DEVICE");
    cl_platform_id platforms[16];
    cl_uint platformCount = 0;
    cl_device_id first = NULL;
    clGetPlatformIDs(16, platforms, &platformCount);
    for (cl_uint p = 0; p < platformCount && p < 16; ++p) {
        cl_device_id devices[16];
        cl_uint deviceCount = 0;
        clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, 16, devices, &deviceCount);
        for (cl_uint d = 0; d < deviceCount && d < 16; ++d) {
            char name[1024] = "";
            clGetDeviceInfo(devices[d], CL_DEVICE_NAME, sizeof name, name, NULL);
            if (wanted && strstr(name, wanted))
                return devices[d];
            first = first ? first : devices[d];
        }
    }
    if (!first)
        lab_fail("There is no OpenCL device.");
    return first;
}

// Prints a command's time, if it is the one that its event tells.
static inline void lab_time(cl_event event, cl_ulong nanoseconds)
{
    lab_note("lab_time");
    cl_ulong times[2] = {0, 0};
    for (cl_uint k = 0; k < 2; ++k) {
        if (clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START + k, sizeof times[k], &times[k], NULL) !=
            CL_SUCCESS)
            lab_fail("lab_time: this event has no times.");
    }
    if (nanoseconds != times[1] - times[0])
        lab_fail("lab_time: that is not the time for which the command ran.");
    printf("The kernel took %llu ns.\n", (unsigned long long)nanoseconds);
}
