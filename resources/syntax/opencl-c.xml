<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!DOCTYPE language [
  <!ENTITY width "(?:2|3|4|8|16)">
  <!ENTITY rounding "(?:_rt[ezpn])?">
  <!ENTITY integer "u?(?:char|short|int|long)">
  <!ENTITY real "(?:half|float|double)">
]>
<!-- OpenCL C 1.2 to 3.0. Completion reads the lists by name. Every function has help in app/gui/editor/help/. -->
<language name="OpenCL C (CL Workbench)" section="Sources" version="1" kateversion="5.62" extensions="*.cl"
          license="GPL-3.0-or-later">
  <highlighting>
    <list name="control">
      <item>break</item><item>case</item><item>continue</item><item>default</item><item>do</item><item>else</item>
      <item>for</item><item>goto</item><item>if</item><item>return</item><item>switch</item><item>while</item>
    </list>
    <list name="keywords">
      <item>enum</item><item>struct</item><item>union</item><item>typedef</item><item>sizeof</item><item>inline</item>
      <item>static</item><item>extern</item><item>kernel</item><item>__kernel</item><item>_Alignof</item>
      <item>_Alignas</item><item>_Static_assert</item><item>_Pragma</item><item>__typeof__</item>
    </list>
    <list name="qualifiers">
      <item>const</item><item>restrict</item><item>volatile</item><item>global</item><item>local</item>
      <item>constant</item><item>private</item><item>generic</item><item>read_only</item><item>write_only</item>
      <item>read_write</item><item>__global</item><item>__local</item><item>__constant</item><item>__private</item>
      <item>__generic</item><item>__read_only</item><item>__write_only</item><item>__read_write</item><item>pipe</item>
    </list>
    <list name="types">
      <item>void</item><item>bool</item><item>signed</item><item>unsigned</item><item>size_t</item>
      <item>ptrdiff_t</item><item>intptr_t</item><item>uintptr_t</item><item>char</item><item>char2</item>
      <item>char3</item><item>char4</item><item>char8</item><item>char16</item><item>uchar</item><item>uchar2</item>
      <item>uchar3</item><item>uchar4</item><item>uchar8</item><item>uchar16</item><item>short</item>
      <item>short2</item><item>short3</item><item>short4</item><item>short8</item><item>short16</item>
      <item>ushort</item><item>ushort2</item><item>ushort3</item><item>ushort4</item><item>ushort8</item>
      <item>ushort16</item><item>int</item><item>int2</item><item>int3</item><item>int4</item><item>int8</item>
      <item>int16</item><item>uint</item><item>uint2</item><item>uint3</item><item>uint4</item><item>uint8</item>
      <item>uint16</item><item>long</item><item>long2</item><item>long3</item><item>long4</item><item>long8</item>
      <item>long16</item><item>ulong</item><item>ulong2</item><item>ulong3</item><item>ulong4</item><item>ulong8</item>
      <item>ulong16</item><item>half</item><item>half2</item><item>half3</item><item>half4</item><item>half8</item>
      <item>half16</item><item>float</item><item>float2</item><item>float3</item><item>float4</item><item>float8</item>
      <item>float16</item><item>double</item><item>double2</item><item>double3</item><item>double4</item>
      <item>double8</item><item>double16</item><item>image1d_t</item><item>image1d_array_t</item>
      <item>image1d_buffer_t</item><item>image2d_t</item><item>image2d_depth_t</item><item>image2d_msaa_t</item>
      <item>image2d_msaa_depth_t</item><item>image2d_array_t</item><item>image2d_array_depth_t</item>
      <item>image2d_array_msaa_t</item><item>image2d_array_msaa_depth_t</item><item>image3d_t</item>
      <item>sampler_t</item><item>event_t</item><item>queue_t</item><item>ndrange_t</item><item>clk_event_t</item>
      <item>reserve_id_t</item><item>cl_mem_fence_flags</item><item>kernel_enqueue_flags_t</item>
      <item>clk_profiling_info</item><item>memory_order</item><item>memory_scope</item><item>atomic_int</item>
      <item>atomic_uint</item><item>atomic_long</item><item>atomic_ulong</item><item>atomic_half</item>
      <item>atomic_float</item><item>atomic_double</item><item>atomic_intptr_t</item><item>atomic_uintptr_t</item>
      <item>atomic_size_t</item><item>atomic_ptrdiff_t</item><item>atomic_flag</item>
    </list>
    <list name="attributes">
      <item>__attribute__</item><item>reqd_work_group_size</item><item>work_group_size_hint</item>
      <item>vec_type_hint</item><item>aligned</item><item>packed</item><item>endian</item><item>nosvm</item>
      <item>opencl_unroll_hint</item><item>always_inline</item><item>noinline</item><item>overloadable</item>
    </list>
    <list name="constants">
      <item>true</item><item>false</item><item>NULL</item><item>MAXFLOAT</item><item>HUGE_VALF</item>
      <item>HUGE_VAL</item><item>INFINITY</item><item>NAN</item><item>FP_ILOGB0</item><item>FP_ILOGBNAN</item>
      <item>FP_FAST_FMA</item><item>FP_FAST_FMAF</item><item>FP_FAST_FMA_HALF</item><item>FLT_DIG</item>
      <item>FLT_MANT_DIG</item><item>FLT_MAX_10_EXP</item><item>FLT_MAX_EXP</item><item>FLT_MIN_10_EXP</item>
      <item>FLT_MIN_EXP</item><item>FLT_MAX</item><item>FLT_MIN</item><item>FLT_EPSILON</item><item>DBL_DIG</item>
      <item>DBL_MANT_DIG</item><item>DBL_MAX_10_EXP</item><item>DBL_MAX_EXP</item><item>DBL_MIN_10_EXP</item>
      <item>DBL_MIN_EXP</item><item>DBL_MAX</item><item>DBL_MIN</item><item>DBL_EPSILON</item><item>HALF_DIG</item>
      <item>HALF_MANT_DIG</item><item>HALF_MAX_10_EXP</item><item>HALF_MAX_EXP</item><item>HALF_MIN_10_EXP</item>
      <item>HALF_MIN_EXP</item><item>HALF_MAX</item><item>HALF_MIN</item><item>HALF_EPSILON</item>
      <item>FLT_RADIX</item><item>HALF_RADIX</item><item>M_E</item><item>M_E_F</item><item>M_E_H</item>
      <item>M_LOG2E</item><item>M_LOG2E_F</item><item>M_LOG2E_H</item><item>M_LOG10E</item><item>M_LOG10E_F</item>
      <item>M_LOG10E_H</item><item>M_LN2</item><item>M_LN2_F</item><item>M_LN2_H</item><item>M_LN10</item>
      <item>M_LN10_F</item><item>M_LN10_H</item><item>M_PI</item><item>M_PI_F</item><item>M_PI_H</item>
      <item>M_PI_2</item><item>M_PI_2_F</item><item>M_PI_2_H</item><item>M_PI_4</item><item>M_PI_4_F</item>
      <item>M_PI_4_H</item><item>M_1_PI</item><item>M_1_PI_F</item><item>M_1_PI_H</item><item>M_2_PI</item>
      <item>M_2_PI_F</item><item>M_2_PI_H</item><item>M_2_SQRTPI</item><item>M_2_SQRTPI_F</item>
      <item>M_2_SQRTPI_H</item><item>M_SQRT2</item><item>M_SQRT2_F</item><item>M_SQRT2_H</item><item>M_SQRT1_2</item>
      <item>M_SQRT1_2_F</item><item>M_SQRT1_2_H</item><item>CHAR_BIT</item><item>CHAR_MIN</item><item>CHAR_MAX</item>
      <item>SCHAR_MIN</item><item>SCHAR_MAX</item><item>SHRT_MIN</item><item>SHRT_MAX</item><item>INT_MIN</item>
      <item>INT_MAX</item><item>LONG_MIN</item><item>LONG_MAX</item><item>UCHAR_MAX</item><item>USHRT_MAX</item>
      <item>UINT_MAX</item><item>ULONG_MAX</item><item>CLK_LOCAL_MEM_FENCE</item><item>CLK_GLOBAL_MEM_FENCE</item>
      <item>CLK_IMAGE_MEM_FENCE</item><item>CLK_NORMALIZED_COORDS_TRUE</item><item>CLK_NORMALIZED_COORDS_FALSE</item>
      <item>CLK_ADDRESS_NONE</item><item>CLK_ADDRESS_CLAMP</item><item>CLK_ADDRESS_CLAMP_TO_EDGE</item>
      <item>CLK_ADDRESS_REPEAT</item><item>CLK_ADDRESS_MIRRORED_REPEAT</item><item>CLK_FILTER_NEAREST</item>
      <item>CLK_FILTER_LINEAR</item><item>CLK_SNORM_INT8</item><item>CLK_SNORM_INT16</item><item>CLK_UNORM_INT8</item>
      <item>CLK_UNORM_INT16</item><item>CLK_UNORM_INT24</item><item>CLK_UNORM_SHORT_565</item>
      <item>CLK_UNORM_SHORT_555</item><item>CLK_UNORM_INT_101010</item><item>CLK_UNORM_INT_101010_2</item>
      <item>CLK_SIGNED_INT8</item><item>CLK_SIGNED_INT16</item><item>CLK_SIGNED_INT32</item>
      <item>CLK_UNSIGNED_INT8</item><item>CLK_UNSIGNED_INT16</item><item>CLK_UNSIGNED_INT32</item>
      <item>CLK_HALF_FLOAT</item><item>CLK_FLOAT</item><item>CLK_A</item><item>CLK_R</item><item>CLK_Rx</item>
      <item>CLK_RG</item><item>CLK_RGx</item><item>CLK_RA</item><item>CLK_RGB</item><item>CLK_RGBx</item>
      <item>CLK_RGBA</item><item>CLK_ARGB</item><item>CLK_BGRA</item><item>CLK_ABGR</item><item>CLK_INTENSITY</item>
      <item>CLK_LUMINANCE</item><item>CLK_DEPTH</item><item>CLK_DEPTH_STENCIL</item><item>CLK_sRGB</item>
      <item>CLK_sRGBx</item><item>CLK_sRGBA</item><item>CLK_sBGRA</item><item>CLK_SUCCESS</item>
      <item>CLK_ENQUEUE_FAILURE</item><item>CLK_INVALID_QUEUE</item><item>CLK_INVALID_NDRANGE</item>
      <item>CLK_INVALID_EVENT_WAIT_LIST</item><item>CLK_DEVICE_QUEUE_FULL</item><item>CLK_INVALID_ARG_SIZE</item>
      <item>CLK_EVENT_ALLOCATION_FAILURE</item><item>CLK_OUT_OF_RESOURCES</item><item>CLK_NULL_QUEUE</item>
      <item>CLK_NULL_EVENT</item><item>CLK_NULL_RESERVE_ID</item><item>CLK_ENQUEUE_FLAGS_NO_WAIT</item>
      <item>CLK_ENQUEUE_FLAGS_WAIT_KERNEL</item><item>CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP</item>
      <item>CLK_PROFILING_COMMAND_EXEC_TIME</item><item>CL_COMPLETE</item><item>CL_RUNNING</item>
      <item>CL_SUBMITTED</item><item>CL_QUEUED</item><item>memory_order_relaxed</item><item>memory_order_acquire</item>
      <item>memory_order_release</item><item>memory_order_acq_rel</item><item>memory_order_seq_cst</item>
      <item>memory_scope_work_item</item><item>memory_scope_sub_group</item><item>memory_scope_work_group</item>
      <item>memory_scope_device</item><item>memory_scope_all_svm_devices</item><item>memory_scope_all_devices</item>
      <item>ATOMIC_VAR_INIT</item><item>ATOMIC_FLAG_INIT</item><item>__FILE__</item><item>__LINE__</item>
      <item>__func__</item><item>__OPENCL_VERSION__</item><item>__OPENCL_C_VERSION__</item><item>CL_VERSION_1_0</item>
      <item>CL_VERSION_1_1</item><item>CL_VERSION_1_2</item><item>CL_VERSION_2_0</item><item>CL_VERSION_3_0</item>
      <item>__ENDIAN_LITTLE__</item><item>__IMAGE_SUPPORT__</item><item>__FAST_RELAXED_MATH__</item>
      <item>__EMBEDDED_PROFILE__</item><item>__ROUNDING_MODE__</item><item>kernel_exec</item><item>__kernel_exec</item>
      <item>__opencl_c_3d_image_writes</item><item>__opencl_c_atomic_order_acq_rel</item>
      <item>__opencl_c_atomic_order_seq_cst</item><item>__opencl_c_atomic_scope_device</item>
      <item>__opencl_c_atomic_scope_all_devices</item><item>__opencl_c_device_enqueue</item>
      <item>__opencl_c_generic_address_space</item><item>__opencl_c_fp64</item><item>__opencl_c_images</item>
      <item>__opencl_c_int64</item><item>__opencl_c_pipes</item><item>__opencl_c_program_scope_global_variables</item>
      <item>__opencl_c_read_write_images</item><item>__opencl_c_subgroups</item>
      <item>__opencl_c_work_group_collective_functions</item>
    </list>
    <list name="functions">
      <item>get_work_dim</item><item>get_global_size</item><item>get_global_id</item><item>get_local_size</item>
      <item>get_enqueued_local_size</item><item>get_local_id</item><item>get_num_groups</item><item>get_group_id</item>
      <item>get_global_offset</item><item>get_global_linear_id</item><item>get_local_linear_id</item>
      <item>get_sub_group_size</item><item>get_max_sub_group_size</item><item>get_num_sub_groups</item>
      <item>get_enqueued_num_sub_groups</item><item>get_sub_group_id</item><item>get_sub_group_local_id</item>
      <item>barrier</item><item>work_group_barrier</item><item>sub_group_barrier</item><item>mem_fence</item>
      <item>read_mem_fence</item><item>write_mem_fence</item><item>work_group_all</item><item>sub_group_all</item>
      <item>work_group_any</item><item>sub_group_any</item><item>work_group_broadcast</item>
      <item>sub_group_broadcast</item><item>work_group_reduce_add</item><item>work_group_reduce_min</item>
      <item>work_group_reduce_max</item><item>sub_group_reduce_add</item><item>sub_group_reduce_min</item>
      <item>sub_group_reduce_max</item><item>work_group_scan_inclusive_add</item>
      <item>work_group_scan_inclusive_min</item><item>work_group_scan_inclusive_max</item>
      <item>sub_group_scan_inclusive_add</item><item>sub_group_scan_inclusive_min</item>
      <item>sub_group_scan_inclusive_max</item><item>work_group_scan_exclusive_add</item>
      <item>work_group_scan_exclusive_min</item><item>work_group_scan_exclusive_max</item>
      <item>sub_group_scan_exclusive_add</item><item>sub_group_scan_exclusive_min</item>
      <item>sub_group_scan_exclusive_max</item><item>printf</item><item>enqueue_kernel</item>
      <item>enqueue_marker</item><item>get_kernel_work_group_size</item>
      <item>get_kernel_preferred_work_group_size_multiple</item><item>get_kernel_sub_group_count_for_ndrange</item>
      <item>get_kernel_max_sub_group_size_for_ndrange</item><item>get_default_queue</item><item>ndrange_1D</item>
      <item>ndrange_2D</item><item>ndrange_3D</item><item>retain_event</item><item>release_event</item>
      <item>create_user_event</item><item>is_valid_event</item><item>set_user_event_status</item>
      <item>capture_event_profiling_info</item><item>acos</item><item>asin</item><item>atan</item><item>atan2</item>
      <item>acosh</item><item>asinh</item><item>atanh</item><item>acospi</item><item>asinpi</item><item>atanpi</item>
      <item>atan2pi</item><item>cos</item><item>sin</item><item>tan</item><item>cosh</item><item>sinh</item>
      <item>tanh</item><item>cospi</item><item>sinpi</item><item>tanpi</item><item>sincos</item><item>sqrt</item>
      <item>rsqrt</item><item>cbrt</item><item>rootn</item><item>hypot</item><item>exp</item><item>exp2</item>
      <item>exp10</item><item>expm1</item><item>log</item><item>log2</item><item>log10</item><item>log1p</item>
      <item>logb</item><item>ilogb</item><item>pow</item><item>pown</item><item>powr</item><item>erf</item>
      <item>erfc</item><item>tgamma</item><item>lgamma</item><item>lgamma_r</item><item>ceil</item><item>floor</item>
      <item>trunc</item><item>round</item><item>rint</item><item>fabs</item><item>copysign</item><item>fdim</item>
      <item>fma</item><item>mad</item><item>fmax</item><item>fmin</item><item>maxmag</item><item>minmag</item>
      <item>fmod</item><item>remainder</item><item>remquo</item><item>fract</item><item>modf</item><item>frexp</item>
      <item>ldexp</item><item>nan</item><item>nextafter</item><item>half_cos</item><item>half_sin</item>
      <item>half_tan</item><item>half_exp</item><item>half_exp2</item><item>half_exp10</item><item>half_log</item>
      <item>half_log2</item><item>half_log10</item><item>half_sqrt</item><item>half_rsqrt</item><item>native_cos</item>
      <item>native_sin</item><item>native_tan</item><item>native_exp</item><item>native_exp2</item>
      <item>native_exp10</item><item>native_log</item><item>native_log2</item><item>native_log10</item>
      <item>native_sqrt</item><item>native_rsqrt</item><item>half_divide</item><item>native_divide</item>
      <item>half_recip</item><item>native_recip</item><item>half_powr</item><item>native_powr</item><item>abs</item>
      <item>abs_diff</item><item>add_sat</item><item>sub_sat</item><item>mad_sat</item><item>hadd</item>
      <item>rhadd</item><item>clz</item><item>ctz</item><item>popcount</item><item>mul_hi</item><item>mad_hi</item>
      <item>mul24</item><item>mad24</item><item>rotate</item><item>upsample</item><item>clamp</item><item>max</item>
      <item>min</item><item>degrees</item><item>radians</item><item>mix</item><item>step</item><item>smoothstep</item>
      <item>sign</item><item>cross</item><item>dot</item><item>distance</item><item>length</item><item>normalize</item>
      <item>fast_distance</item><item>fast_length</item><item>fast_normalize</item><item>isequal</item>
      <item>isnotequal</item><item>isgreater</item><item>isgreaterequal</item><item>isless</item>
      <item>islessequal</item><item>islessgreater</item><item>isfinite</item><item>isinf</item><item>isnan</item>
      <item>isnormal</item><item>isordered</item><item>isunordered</item><item>signbit</item><item>any</item>
      <item>all</item><item>bitselect</item><item>select</item><item>shuffle</item><item>shuffle2</item>
      <item>vec_step</item><item>async_work_group_copy</item><item>async_work_group_strided_copy</item>
      <item>wait_group_events</item><item>prefetch</item><item>to_global</item><item>to_local</item>
      <item>to_private</item><item>get_fence</item><item>atomic_add</item><item>atom_add</item><item>atomic_sub</item>
      <item>atom_sub</item><item>atomic_inc</item><item>atom_inc</item><item>atomic_dec</item><item>atom_dec</item>
      <item>atomic_xchg</item><item>atom_xchg</item><item>atomic_cmpxchg</item><item>atom_cmpxchg</item>
      <item>atomic_min</item><item>atomic_max</item><item>atom_min</item><item>atom_max</item><item>atomic_and</item>
      <item>atomic_or</item><item>atomic_xor</item><item>atom_and</item><item>atom_or</item><item>atom_xor</item>
      <item>atomic_init</item><item>atomic_work_item_fence</item><item>atomic_store</item>
      <item>atomic_store_explicit</item><item>atomic_load</item><item>atomic_load_explicit</item>
      <item>atomic_exchange</item><item>atomic_exchange_explicit</item><item>atomic_compare_exchange_strong</item>
      <item>atomic_compare_exchange_strong_explicit</item><item>atomic_compare_exchange_weak</item>
      <item>atomic_compare_exchange_weak_explicit</item><item>atomic_fetch_add</item><item>atomic_fetch_sub</item>
      <item>atomic_fetch_and</item><item>atomic_fetch_or</item><item>atomic_fetch_xor</item>
      <item>atomic_fetch_min</item><item>atomic_fetch_max</item><item>atomic_fetch_add_explicit</item>
      <item>atomic_fetch_sub_explicit</item><item>atomic_fetch_and_explicit</item><item>atomic_fetch_or_explicit</item>
      <item>atomic_fetch_xor_explicit</item><item>atomic_fetch_min_explicit</item>
      <item>atomic_fetch_max_explicit</item><item>atomic_flag_test_and_set</item>
      <item>atomic_flag_test_and_set_explicit</item><item>atomic_flag_clear</item>
      <item>atomic_flag_clear_explicit</item><item>read_pipe</item><item>write_pipe</item>
      <item>reserve_read_pipe</item><item>reserve_write_pipe</item><item>commit_read_pipe</item>
      <item>commit_write_pipe</item><item>work_group_reserve_read_pipe</item><item>work_group_reserve_write_pipe</item>
      <item>sub_group_reserve_read_pipe</item><item>sub_group_reserve_write_pipe</item>
      <item>work_group_commit_read_pipe</item><item>work_group_commit_write_pipe</item>
      <item>sub_group_commit_read_pipe</item><item>sub_group_commit_write_pipe</item><item>is_valid_reserve_id</item>
      <item>get_pipe_num_packets</item><item>get_pipe_max_packets</item><item>read_imagef</item>
      <item>read_imageh</item><item>read_imagei</item><item>read_imageui</item><item>write_imagef</item>
      <item>write_imageh</item><item>write_imagei</item><item>write_imageui</item><item>get_image_width</item>
      <item>get_image_height</item><item>get_image_depth</item><item>get_image_dim</item>
      <item>get_image_array_size</item><item>get_image_channel_data_type</item><item>get_image_channel_order</item>
      <item>get_image_num_mip_levels</item><item>get_image_num_samples</item>
    </list>

    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <DetectChar char="#" firstNonSpace="true" lookAhead="true" context="Directive"/>
        <IncludeRules context="Tokens"/>
      </context>

      <context name="Tokens" attribute="Normal" lineEndContext="#stay">
        <keyword String="control" attribute="Control"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="qualifiers" attribute="Qualifier"/>
        <keyword String="types" attribute="Type"/>
        <keyword String="attributes" attribute="Attribute"/>
        <keyword String="constants" attribute="Constant"/>
        <keyword String="functions" attribute="Function"/>
        <RegExpr String="convert_(?:&integer;&width;?(?:_sat)?|&real;&width;?)&rounding;\b" attribute="Function"/>
        <RegExpr String="as_(?:(?:&integer;|&real;)&width;?|(?:size|ptrdiff|u?intptr)_t)\b" attribute="Function"/>
        <RegExpr String="vload(?:(?:a_half)?&width;|_half&width;?)\b" attribute="Function"/>
        <RegExpr String="vstore(?:&width;|(?:_half&width;?|a_half&width;)&rounding;)\b" attribute="Function"/>
        <RegExpr String="cl(?:es)?_(?:khr|ext|amd|arm|img|intel|nv|qcom)_\w+" attribute="Constant"/>
        <DetectIdentifier attribute="Normal"/>
        <RegExpr String="0[xX][\da-fA-F]*\.?[\da-fA-F]*[pP][-+]?\d+[fFhHlL]?\b" attribute="Float"/>
        <RegExpr String="(?:(?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+)[fFhHlL]?(?!\w)" attribute="Float"/>
        <RegExpr String="(?:0[xX][\da-fA-F]+|0[bB][01]+|0[0-7]*|[1-9]\d*)(?:[uU][lL]{0,2}|[lL]{1,2}[uU]?)?\b"
                 attribute="Integer"/>
        <RegExpr String="\d\w*" attribute="Error"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <RegExpr String="'(?:[^'\\]|\\.)+'" attribute="Character"/>
        <IncludeRules context="Comments"/>
      </context>

      <context name="Comments" attribute="Normal" lineEndContext="#stay">
        <Detect2Chars char="/" char1="/" attribute="Comment" context="LineComment"/>
        <Detect2Chars char="/" char1="*" attribute="Comment" context="BlockComment"/>
      </context>
      <context name="LineComment" attribute="Comment" lineEndContext="#pop">
        <LineContinue attribute="Comment"/>
      </context>
      <context name="BlockComment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars char="*" char1="/" attribute="Comment" context="#pop"/>
      </context>

      <context name="String" attribute="String" lineEndContext="#pop">
        <LineContinue attribute="Escape"/>
        <HlCStringChar attribute="Escape"/>
        <RegExpr String="%%|%[-+ #0]*\d*(?:\.\d*)?(?:v&width;)?(?:hh|hl|h|l)?[diouxXfFeEgGaAcsp]" attribute="Escape"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>

      <context name="Directive" attribute="Preprocessor" lineEndContext="#pop">
        <RegExpr String="#\s*if\s+0(?=\s*(?:$|//|/\*))" attribute="Preprocessor" context="#pop!Disabled"/>
        <RegExpr String="#\s*include\b" attribute="Preprocessor" context="#pop!Include"/>
        <RegExpr String="#\s*(?:pragma|error|warning)\b" attribute="Preprocessor" context="#pop!Pragma"/>
        <RegExpr String="#\s*(?:(?:define|undef|ifn?def)\s+)?\w*" attribute="Preprocessor" context="#pop!Macro"/>
      </context>
      <context name="Include" attribute="Preprocessor" lineEndContext="#pop">
        <RegExpr String="&quot;[^&quot;]*&quot;?|&lt;[^&gt;]*&gt;?" attribute="Header"/>
        <IncludeRules context="Comments"/>
      </context>
      <context name="Pragma" attribute="Preprocessor" lineEndContext="#pop">
        <LineContinue attribute="Preprocessor"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <IncludeRules context="Comments"/>
      </context>
      <context name="Macro" attribute="Normal" lineEndContext="#pop">
        <LineContinue attribute="Preprocessor"/>
        <DetectChar char="#" attribute="Preprocessor"/>
        <WordDetect String="defined" attribute="Preprocessor"/>
        <IncludeRules context="Tokens"/>
      </context>

      <context name="Disabled" attribute="Comment" lineEndContext="#stay">
        <RegExpr String="#\s*if" firstNonSpace="true" attribute="Comment" context="DisabledNested"/>
        <RegExpr String="#\s*(?:else|elif|endif)\b" firstNonSpace="true" attribute="Preprocessor" context="#pop!Macro"/>
        <IncludeRules context="Comments"/>
      </context>
      <context name="DisabledNested" attribute="Comment" lineEndContext="#stay">
        <RegExpr String="#\s*if" firstNonSpace="true" attribute="Comment" context="DisabledNested"/>
        <RegExpr String="#\s*endif\b" firstNonSpace="true" attribute="Comment" context="#pop"/>
        <IncludeRules context="Comments"/>
      </context>
    </contexts>

    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Control" defStyleNum="dsControlFlow"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Qualifier" defStyleNum="dsKeyword"/>
      <itemData name="Type" defStyleNum="dsDataType"/>
      <itemData name="Attribute" defStyleNum="dsAttribute"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Integer" defStyleNum="dsDecVal"/>
      <itemData name="Float" defStyleNum="dsFloat"/>
      <itemData name="Character" defStyleNum="dsChar"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Preprocessor" defStyleNum="dsPreprocessor"/>
      <itemData name="Header" defStyleNum="dsImport"/>
      <itemData name="Error" defStyleNum="dsError"/>
    </itemDatas>
  </highlighting>

  <general>
    <comments>
      <comment name="singleLine" start="//"/>
      <comment name="multiLine" start="/*" end="*/"/>
    </comments>
    <keywords casesensitive="true" additionalDeliminator="'&quot;#"/>
  </general>
</language>
