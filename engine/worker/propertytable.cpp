// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/propertytable.h"

#include <CL/cl_ext.h>

#define NAMED(constant) constant, #constant

namespace clwb {
namespace {

using enum Form;
using enum Unit;

const std::vector<Constant> deviceTypes = {{NAMED(CL_DEVICE_TYPE_DEFAULT)},
                                           {NAMED(CL_DEVICE_TYPE_CPU)},
                                           {NAMED(CL_DEVICE_TYPE_GPU)},
                                           {NAMED(CL_DEVICE_TYPE_ACCELERATOR)},
                                           {NAMED(CL_DEVICE_TYPE_CUSTOM)}};
const std::vector<Constant> cacheTypes = {{NAMED(CL_NONE)}, {NAMED(CL_READ_ONLY_CACHE)}, {NAMED(CL_READ_WRITE_CACHE)}};
const std::vector<Constant> floatFeatures = {
    {NAMED(CL_FP_DENORM)},           {NAMED(CL_FP_INF_NAN)},
    {NAMED(CL_FP_ROUND_TO_NEAREST)}, {NAMED(CL_FP_ROUND_TO_ZERO)},
    {NAMED(CL_FP_ROUND_TO_INF)},     {NAMED(CL_FP_FMA)},
    {NAMED(CL_FP_SOFT_FLOAT)},       {NAMED(CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)}};
const std::vector<Constant> queueFeatures = {{NAMED(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)},
                                             {NAMED(CL_QUEUE_PROFILING_ENABLE)}};
const std::vector<Constant> kernelKinds = {{NAMED(CL_EXEC_KERNEL)}, {NAMED(CL_EXEC_NATIVE_KERNEL)}};
const std::vector<Constant> partitions = {{NAMED(CL_DEVICE_PARTITION_EQUALLY)},
                                          {NAMED(CL_DEVICE_PARTITION_BY_COUNTS)},
                                          {NAMED(CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN)}};
const std::vector<Constant> affinityDomains = {
    {NAMED(CL_DEVICE_AFFINITY_DOMAIN_NUMA)},     {NAMED(CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE)},
    {NAMED(CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE)}, {NAMED(CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE)},
    {NAMED(CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE)}, {NAMED(CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE)}};
const std::vector<Constant> svmFeatures = {{NAMED(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER)},
                                           {NAMED(CL_DEVICE_SVM_FINE_GRAIN_BUFFER)},
                                           {NAMED(CL_DEVICE_SVM_FINE_GRAIN_SYSTEM)},
                                           {NAMED(CL_DEVICE_SVM_ATOMICS)}};
const std::vector<Constant> atomicFeatures = {
    {NAMED(CL_DEVICE_ATOMIC_ORDER_RELAXED)},    {NAMED(CL_DEVICE_ATOMIC_ORDER_ACQ_REL)},
    {NAMED(CL_DEVICE_ATOMIC_ORDER_SEQ_CST)},    {NAMED(CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM)},
    {NAMED(CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP)}, {NAMED(CL_DEVICE_ATOMIC_SCOPE_DEVICE)},
    {NAMED(CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES)}};
const std::vector<Constant> deviceQueueFeatures = {{NAMED(CL_DEVICE_QUEUE_SUPPORTED)},
                                                   {NAMED(CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT)}};
const std::vector<Constant> commandBufferFeatures = {{NAMED(CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR)},
                                                     {NAMED(CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR)},
                                                     {NAMED(CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR)}};

} // namespace

// clang-format off
const std::vector<PropertyGroup> &platformProperties()
{
    static const std::vector<PropertyGroup> table = {
        {0, nullptr, {
            {NAMED(CL_PLATFORM_NAME), Text},
            {NAMED(CL_PLATFORM_VENDOR), Text},
            {NAMED(CL_PLATFORM_VERSION), Text},
            {NAMED(CL_PLATFORM_PROFILE), Text},
            {NAMED(CL_PLATFORM_EXTENSIONS), Text},
        }},
        {21, nullptr, {
            {NAMED(CL_PLATFORM_HOST_TIMER_RESOLUTION), Integer, Nanoseconds},
        }},
        {30, nullptr, {
            {NAMED(CL_PLATFORM_NUMERIC_VERSION), Version},
            {NAMED(CL_PLATFORM_EXTENSIONS_WITH_VERSION), NamedVersions},
        }},
        {0, "cl_khr_icd", {
            {NAMED(CL_PLATFORM_ICD_SUFFIX_KHR), Text},
        }},
    };
    return table;
}

const std::vector<PropertyGroup> &deviceProperties()
{
    static const std::vector<PropertyGroup> table = {
        {0, nullptr, {
            {NAMED(CL_DEVICE_NAME), Text},
            {NAMED(CL_DEVICE_VENDOR), Text},
            {NAMED(CL_DEVICE_VENDOR_ID), Integer, Hexadecimal},
            {NAMED(CL_DEVICE_TYPE), Flags, None, deviceTypes},
            {NAMED(CL_DEVICE_VERSION), Text},
            {NAMED(CL_DRIVER_VERSION), Text},
            {NAMED(CL_DEVICE_OPENCL_C_VERSION), Text},
            {NAMED(CL_DEVICE_PROFILE), Text},
            {NAMED(CL_DEVICE_AVAILABLE), Truth},
            {NAMED(CL_DEVICE_COMPILER_AVAILABLE), Truth},
            {NAMED(CL_DEVICE_MAX_COMPUTE_UNITS), Integer},
            {NAMED(CL_DEVICE_MAX_CLOCK_FREQUENCY), Integer, Megahertz},
            {NAMED(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS), Integer},
            {NAMED(CL_DEVICE_MAX_WORK_ITEM_SIZES), Sizes},
            {NAMED(CL_DEVICE_MAX_WORK_GROUP_SIZE), Integer},
            {NAMED(CL_DEVICE_GLOBAL_MEM_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_MAX_MEM_ALLOC_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_GLOBAL_MEM_CACHE_TYPE), Choice, None, cacheTypes},
            {NAMED(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_LOCAL_MEM_TYPE), Choice, None, {{NAMED(CL_NONE)}, {NAMED(CL_LOCAL)}, {NAMED(CL_GLOBAL)}}},
            {NAMED(CL_DEVICE_LOCAL_MEM_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_MAX_CONSTANT_ARGS), Integer},
            {NAMED(CL_DEVICE_MAX_PARAMETER_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_MEM_BASE_ADDR_ALIGN), Integer, Bits},
            {NAMED(CL_DEVICE_ADDRESS_BITS), Integer, Bits},
            {NAMED(CL_DEVICE_ENDIAN_LITTLE), Truth},
            {NAMED(CL_DEVICE_ERROR_CORRECTION_SUPPORT), Truth},
            {NAMED(CL_DEVICE_HOST_UNIFIED_MEMORY), Truth},
            {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR), Integer},
            {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR), Integer},
            {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT), Integer},
            {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT), Integer},
            {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT), Integer},
            {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_INT), Integer},
            {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG), Integer},
            {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG), Integer},
            {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF), Integer},
            {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF), Integer},
            {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT), Integer},
            {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT), Integer},
            {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE), Integer},
            {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE), Integer},
            {NAMED(CL_DEVICE_SINGLE_FP_CONFIG), Flags, None, floatFeatures},
            {NAMED(CL_DEVICE_DOUBLE_FP_CONFIG), Flags, None, floatFeatures},
            {NAMED(CL_DEVICE_IMAGE_SUPPORT), Truth},
            {NAMED(CL_DEVICE_IMAGE2D_MAX_WIDTH), Integer, Pixels},
            {NAMED(CL_DEVICE_IMAGE2D_MAX_HEIGHT), Integer, Pixels},
            {NAMED(CL_DEVICE_IMAGE3D_MAX_WIDTH), Integer, Pixels},
            {NAMED(CL_DEVICE_IMAGE3D_MAX_HEIGHT), Integer, Pixels},
            {NAMED(CL_DEVICE_IMAGE3D_MAX_DEPTH), Integer, Pixels},
            {NAMED(CL_DEVICE_MAX_READ_IMAGE_ARGS), Integer},
            {NAMED(CL_DEVICE_MAX_WRITE_IMAGE_ARGS), Integer},
            {NAMED(CL_DEVICE_MAX_SAMPLERS), Integer},
            {NAMED(CL_DEVICE_QUEUE_PROPERTIES), Flags, None, queueFeatures},
            {NAMED(CL_DEVICE_PROFILING_TIMER_RESOLUTION), Integer, Nanoseconds},
            {NAMED(CL_DEVICE_EXECUTION_CAPABILITIES), Flags, None, kernelKinds},
            {NAMED(CL_DEVICE_EXTENSIONS), Text},
        }},
        {12, nullptr, {
            {NAMED(CL_DEVICE_LINKER_AVAILABLE), Truth},
            {NAMED(CL_DEVICE_IMAGE_MAX_BUFFER_SIZE), Integer, Pixels},
            {NAMED(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE), Integer},
            {NAMED(CL_DEVICE_IMAGE_PITCH_ALIGNMENT), Integer, Pixels},
            {NAMED(CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT), Integer, Pixels},
            {NAMED(CL_DEVICE_PARTITION_MAX_SUB_DEVICES), Integer},
            {NAMED(CL_DEVICE_PARTITION_PROPERTIES), Choices, None, partitions},
            {NAMED(CL_DEVICE_PARTITION_AFFINITY_DOMAIN), Flags, None, affinityDomains},
            {NAMED(CL_DEVICE_PREFERRED_INTEROP_USER_SYNC), Truth},
            {NAMED(CL_DEVICE_PRINTF_BUFFER_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_BUILT_IN_KERNELS), Text},
        }},
        {20, nullptr, {
            {NAMED(CL_DEVICE_SVM_CAPABILITIES), Flags, None, svmFeatures},
            {NAMED(CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT), Integer, Bytes},
            {NAMED(CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT), Integer, Bytes},
            {NAMED(CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT), Integer, Bytes},
            {NAMED(CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS), Integer},
            {NAMED(CL_DEVICE_MAX_PIPE_ARGS), Integer},
            {NAMED(CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS), Integer},
            {NAMED(CL_DEVICE_PIPE_MAX_PACKET_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_QUEUE_ON_HOST_PROPERTIES), Flags, None, queueFeatures},
            {NAMED(CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES), Flags, None, queueFeatures},
            {NAMED(CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE), Integer, Bytes},
            {NAMED(CL_DEVICE_MAX_ON_DEVICE_QUEUES), Integer},
            {NAMED(CL_DEVICE_MAX_ON_DEVICE_EVENTS), Integer},
        }},
        {21, nullptr, {
            {NAMED(CL_DEVICE_IL_VERSION), Text},
            {NAMED(CL_DEVICE_MAX_NUM_SUB_GROUPS), Integer},
            {NAMED(CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS), Truth},
        }},
        {30, nullptr, {
            {NAMED(CL_DEVICE_NUMERIC_VERSION), Version},
            {NAMED(CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED), Text},
            {NAMED(CL_DEVICE_OPENCL_C_ALL_VERSIONS), NamedVersions},
            {NAMED(CL_DEVICE_OPENCL_C_FEATURES), NamedVersions},
            {NAMED(CL_DEVICE_EXTENSIONS_WITH_VERSION), NamedVersions},
            {NAMED(CL_DEVICE_ILS_WITH_VERSION), NamedVersions},
            {NAMED(CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION), NamedVersions},
            {NAMED(CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE), Integer},
            {NAMED(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT), Truth},
            {NAMED(CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT), Truth},
            {NAMED(CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT), Truth},
            {NAMED(CL_DEVICE_PIPE_SUPPORT), Truth},
            {NAMED(CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES), Flags, None, atomicFeatures},
            {NAMED(CL_DEVICE_ATOMIC_FENCE_CAPABILITIES), Flags, None, atomicFeatures},
            {NAMED(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES), Flags, None, deviceQueueFeatures},
        }},
        {0, "cl_khr_fp16", {
            {NAMED(CL_DEVICE_HALF_FP_CONFIG), Flags, None, floatFeatures},
        }},
        {0, "cl_khr_spir", {
            {NAMED(CL_DEVICE_SPIR_VERSIONS), Text},
        }},
        {0, "cl_khr_device_uuid", {
            {NAMED(CL_DEVICE_UUID_KHR), Identifier},
            {NAMED(CL_DRIVER_UUID_KHR), Identifier},
            {NAMED(CL_DEVICE_LUID_VALID_KHR), Truth},
            {NAMED(CL_DEVICE_LUID_KHR), Identifier},
            {NAMED(CL_DEVICE_NODE_MASK_KHR), Integer, Hexadecimal},
        }},
        {0, "cl_khr_pci_bus_info", {
            {NAMED(CL_DEVICE_PCI_BUS_INFO_KHR), Integers},
        }},
        {0, "cl_khr_command_buffer", {
            {NAMED(CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR), Flags, None, commandBufferFeatures},
            {NAMED(CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR), Flags, None, queueFeatures},
        }},
        {0, "cl_khr_subgroup_named_barrier", {
            {NAMED(CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR), Integer},
        }},
        {0, "cl_khr_external_memory", {
            {NAMED(CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR), Integers},
        }},
        {0, "cl_khr_semaphore", {
            {NAMED(CL_DEVICE_SEMAPHORE_TYPES_KHR), Integers},
        }},
        {0, "cl_khr_external_semaphore", {
            {NAMED(CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR), Integers},
            {NAMED(CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR), Integers},
        }},
        {0, "cl_nv_device_attribute_query", {
            {NAMED(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV), Integer},
            {NAMED(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV), Integer},
            {NAMED(CL_DEVICE_REGISTERS_PER_BLOCK_NV), Integer},
            {NAMED(CL_DEVICE_WARP_SIZE_NV), Integer},
            {NAMED(CL_DEVICE_GPU_OVERLAP_NV), Truth},
            {NAMED(CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV), Truth},
            {NAMED(CL_DEVICE_INTEGRATED_MEMORY_NV), Truth},
        }},
        {0, "cl_amd_device_attribute_query", {
            {NAMED(CL_DEVICE_BOARD_NAME_AMD), Text},
            {NAMED(CL_DEVICE_GFXIP_MAJOR_AMD), Integer},
            {NAMED(CL_DEVICE_GFXIP_MINOR_AMD), Integer},
            {NAMED(CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD), Integer},
            {NAMED(CL_DEVICE_SIMD_WIDTH_AMD), Integer},
            {NAMED(CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD), Integer},
            {NAMED(CL_DEVICE_WAVEFRONT_WIDTH_AMD), Integer},
            {NAMED(CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD), Integer},
            {NAMED(CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD), Integer},
            {NAMED(CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD), Integer},
            {NAMED(CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD), Integer},
            {NAMED(CL_DEVICE_LOCAL_MEM_BANKS_AMD), Integer},
            {NAMED(CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD), Integer},
            {NAMED(CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD), Integer, Bytes},
            {NAMED(CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD), Integer, Bytes},
            {NAMED(CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD), Integer, Bytes},
        }},
        {0, "cl_intel_required_subgroup_size", {
            {NAMED(CL_DEVICE_SUB_GROUP_SIZES_INTEL), Sizes},
        }},
        {0, "cl_intel_device_attribute_query", {
            {NAMED(CL_DEVICE_ID_INTEL), Integer, Hexadecimal},
            {NAMED(CL_DEVICE_NUM_SLICES_INTEL), Integer},
            {NAMED(CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL), Integer},
            {NAMED(CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL), Integer},
            {NAMED(CL_DEVICE_NUM_THREADS_PER_EU_INTEL), Integer},
        }},
        {0, "cl_arm_core_id", {
            {NAMED(CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM), Integer, Hexadecimal},
        }},
    };
    return table;
}
// clang-format on

} // namespace clwb
