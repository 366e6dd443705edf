// SPDX-License-Identifier: GPL-3.0-or-later
// The way in through a loader that supports layers.
#include "engine/layer/dispatch.h"
#include "engine/layer/system.h"

#include <CL/cl_layer.h>
#include <algorithm>
#include <cstring>

#ifdef _MSC_VER
#include <intrin.h>
#define CLWB_CALLER _ReturnAddress()
#else
#define CLWB_CALLER __builtin_return_address(0)
#endif

namespace clwb::layer {
namespace {

cl_int beginAsLayer(cl_uint count, const cl_icd_dispatch *target, cl_uint *countOut, const cl_icd_dispatch **tableOut,
                    const void *loader)
{
    if (!target || !countOut || !tableOut)
        return CL_INVALID_VALUE;
    cl_icd_dispatch known{};
    *countOut = std::min<cl_uint>(count, sizeof known / sizeof(void *));
    std::memcpy(&known, target, *countOut * sizeof(void *));
    // Where the library stands before this loader already, or before another, a second place would record calls twice.
    if (!standBefore(known, libraryAt(loader)))
        return CL_INVALID_VALUE;
    *tableOut = ownFunctions();
    return CL_SUCCESS;
}

} // namespace
} // namespace clwb::layer

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): cl_layer.h names them in its own style

cl_int CL_API_CALL clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *sizeOut)
{
    static constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    static constexpr char title[] = "CL Workbench";
    const size_t needed = name == CL_LAYER_API_VERSION ? sizeof version : name == CL_LAYER_NAME ? sizeof title : 0;
    if (needed == 0 || (value && size < needed))
        return CL_INVALID_VALUE;
    if (value)
        std::memcpy(value, name == CL_LAYER_NAME ? static_cast<const void *>(title) : &version, needed);
    if (sizeOut)
        *sizeOut = needed;
    return CL_SUCCESS;
}

cl_int CL_API_CALL clInitLayer(cl_uint count, const cl_icd_dispatch *target, cl_uint *countOut,
                               const cl_icd_dispatch **tableOut)
{
    return clwb::layer::beginAsLayer(count, target, countOut, tableOut, CLWB_CALLER);
}

/// Loaders from 2026 on call this one. No property is defined yet.
extern "C" cl_int CL_API_CALL clInitLayerWithProperties(cl_uint count, const cl_icd_dispatch *target, cl_uint *countOut,
                                                        const cl_icd_dispatch **tableOut, const cl_ulong * /*list*/)
{
    return clwb::layer::beginAsLayer(count, target, countOut, tableOut, CLWB_CALLER);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
