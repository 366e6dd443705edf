// SPDX-License-Identifier: GPL-3.0-or-later
// A program that finds OpenCL at run time: `recording_opener LOADER`, or `recording_opener LAYER as-loader` to start a
// layer as loaders do from 2026 on.
#include <CL/cl_icd.h>
#include <cstdio>
#include <dlfcn.h>

namespace {

cl_int CL_API_CALL listNoPlatforms(cl_uint /*room*/, cl_platform_id * /*platforms*/, cl_uint *count)
{
    *count = 0;
    return CL_SUCCESS;
}

} // namespace

int main(int argc, char **argv)
{
    // What comes next depends on who asks, and must be this program and not the recorder.
    if (dlsym(RTLD_NEXT, "dlsym") != dlsym(RTLD_DEFAULT, "dlsym"))
        return 5;
    const bool isThereAlready = dlsym(RTLD_DEFAULT, "clGetPlatformIDs") != nullptr;
    void *library = argc > 1 ? dlopen(argv[1], RTLD_NOW) : nullptr;
    if (isThereAlready || !library || dlsym(library, "clNoSuchFunction"))
        return 2;
    auto list = reinterpret_cast<decltype(&clGetPlatformIDs)>(dlsym(library, "clGetPlatformIDs"));
    if (argc > 2) {
        using Init =
            cl_int (*)(cl_uint, const cl_icd_dispatch *, cl_uint *, const cl_icd_dispatch **, const cl_ulong *);
        const cl_icd_dispatch own{listNoPlatforms};
        const cl_icd_dispatch *layer = nullptr;
        cl_uint entries = 0;
        const auto init = reinterpret_cast<Init>(dlsym(library, "clInitLayerWithProperties"));
        if (!init || init(sizeof own / sizeof(void *), &own, &entries, &layer, nullptr) != CL_SUCCESS)
            return 3;
        list = layer->clGetPlatformIDs;
    }
    cl_uint count = 0;
    return !list || dlerror() ? 4 : list(0, nullptr, &count);
}
