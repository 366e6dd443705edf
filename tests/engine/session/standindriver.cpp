// SPDX-License-Identifier: GPL-3.0-or-later
// A driver that behaves as the name of its file says, so that copies of it stand in for many:
//   crash, hang          does so at its first call
//   empty                has a platform without devices
//   hole, refusing       lacks clGetDeviceIDs, or answers it with an error
//   nvidia, Rusticl      is PoCL in disguise, or empty, as that driver's variable says
//   any other            has a GPU that looks better than any real device, and cannot make a context
#include <CL/cl_icd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <string_view>
#include <unistd.h>

namespace {

cl_icd_dispatch dispatch{};
cl_icd_dispatch *platformObject = &dispatch;
cl_icd_dispatch *deviceObject = &dispatch;

cl_int answerWith(const void *bytes, size_t size, void *value, size_t *sizeOut)
{
    if (value)
        std::memcpy(value, bytes, size);
    if (sizeOut)
        *sizeOut = size;
    return CL_SUCCESS;
}

cl_int answerText(const char *text, void *value, size_t *sizeOut)
{
    return answerWith(text, std::strlen(text) + 1, value, sizeOut);
}

template <class Handle>
cl_int listOne(void *object, Handle *handles, cl_uint *count)
{
    if (handles)
        *handles = static_cast<Handle>(object);
    if (count)
        *count = 1;
    return CL_SUCCESS;
}

cl_int platformInfo(cl_platform_id, cl_platform_info name, size_t, void *value, size_t *sizeOut)
{
    const char *text = name == CL_PLATFORM_EXTENSIONS ? "cl_khr_icd"
                       : name == CL_PLATFORM_VERSION  ? "OpenCL 1.2 "
                                                      : "Broken";
    return answerText(text, value, sizeOut);
}

cl_int deviceInfo(cl_device_id, cl_device_info name, size_t, void *value, size_t *sizeOut)
{
    const cl_device_type type = CL_DEVICE_TYPE_GPU;
    const cl_bool yes = CL_TRUE;
    if (name == CL_DEVICE_NAME)
        return answerText("Broken GPU", value, sizeOut);
    if (name == CL_DEVICE_TYPE)
        return answerWith(&type, sizeof type, value, sizeOut);
    if (name == CL_DEVICE_PLATFORM) {
        const void *platform = static_cast<void *>(&platformObject);
        return answerWith(static_cast<const void *>(&platform), sizeof(cl_platform_id), value, sizeOut);
    }
    if (name == CL_DEVICE_AVAILABLE || name == CL_DEVICE_COMPILER_AVAILABLE)
        return answerWith(&yes, sizeof yes, value, sizeOut);
    return CL_INVALID_VALUE;
}

bool isNamed(const char *part)
{
    Dl_info self{};
    dladdr(&dispatch, &self);
    return std::strstr(std::strrchr(self.dli_fname, '/'), part) != nullptr;
}

bool isSwitchedOn()
{
    const char *cuda = std::getenv("CUDA_VISIBLE_DEVICES");
    const char *rusticl = std::getenv("RUSTICL_ENABLE");
    if (rusticl && std::strstr(rusticl, "libclc")) {
        std::fputs("Libclc failed to load.\n", stderr);
        return false;
    }
    return isNamed("nvidia") ? !cuda || *cuda != 0 : isNamed("Rusticl") && rusticl;
}

cl_int listPlatforms(cl_uint, cl_platform_id *platforms, cl_uint *count)
{
    if (isNamed("crash"))
        std::raise(SIGSEGV);
    while (isNamed("hang"))
        pause();
    dispatch.clGetPlatformInfo = platformInfo;
    dispatch.clGetDeviceInfo = deviceInfo;
    dispatch.clRetainDevice = dispatch.clReleaseDevice = [](cl_device_id) { return CL_SUCCESS; };
    dispatch.clGetDeviceIDs = [](cl_platform_id, cl_device_type, cl_uint, cl_device_id *devices, cl_uint *found) {
        if (isNamed("empty") || isNamed("nvidia") || isNamed("Rusticl"))
            return CL_DEVICE_NOT_FOUND;
        return listOne(static_cast<void *>(&deviceObject), devices, found);
    };
    if (isNamed("hole"))
        dispatch.clGetDeviceIDs = nullptr;
    if (isNamed("refusing"))
        dispatch.clGetDeviceIDs = [](auto, auto, auto, auto, auto) { return CL_OUT_OF_HOST_MEMORY; };
    dispatch.clCreateContext = [](auto, auto, auto, auto, auto, cl_int *error) -> cl_context {
        *error = CL_OUT_OF_RESOURCES;
        return nullptr;
    };
    return listOne(static_cast<void *>(&platformObject), platforms, count);
}

} // namespace

extern "C" void *clGetExtensionFunctionAddress(const char *func_name)
{
    if (isSwitchedOn()) {
        void *pocl = dlopen("libpocl.so.2", RTLD_NOW);
        return reinterpret_cast<void *(*)(const char *)>(dlsym(pocl, "clGetExtensionFunctionAddress"))(func_name);
    }
    const std::string_view name = func_name;
    if (name == "clGetPlatformInfo")
        return reinterpret_cast<void *>(platformInfo);
    return name == "clIcdGetPlatformIDsKHR" ? reinterpret_cast<void *>(listPlatforms) : nullptr;
}
