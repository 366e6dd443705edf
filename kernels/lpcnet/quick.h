// SPDX-License-Identifier: GPL-3.0-or-later

// Activations for a GPU, where a power of two and a reciprocal are one instruction each. NVIDIA's
// built-in functions add several more, for numbers too small to matter here.

INLINE float quick_exp2(float x)
{
#ifdef __NV_CL_C_VERSION
    __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
#else
    return exp2(x);
#endif
}

INLINE float quick_reciprocal(float x)
{
#ifdef __NV_CL_C_VERSION
    __asm__("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
#else
    return 1.0f / x;
#endif
}

INLINE float quick_tanh(float x)
{
#ifdef TENSOR_CORES // Those GPUs have an instruction for this too.
    __asm__("tanh.approx.f32 %0, %0;" : "+f"(x));
    return x;
#else
    return 1.0f - 2.0f * quick_reciprocal(1.0f + quick_exp2(2.0f * M_LOG2E_F * x));
#endif
}

INLINE float quick_sigmoid(float x)
{
    return 0.5f + 0.5f * quick_tanh(0.5f * x);
}

INLINE float quick_gru(float state, float update, float reset, float input, float recurrent)
{
    return mix(quick_tanh(input + quick_sigmoid(reset) * recurrent), state, quick_sigmoid(update));
}

// In proportion to a code's probability. Subtracting the largest logit would take one more step.
// A limit that no trained model reaches keeps the power from overflowing just as well.
INLINE Vector likelihood_of(Vector logit, float sharpness)
{
    const Vector power = min(max(M_LOG2E_F * sharpness * logit, -115.0f), 115.0f);
#if WIDTH == 1
    return quick_exp2(power);
#elif defined(IN_TILES)
    return (float4)(quick_exp2(power.x), quick_exp2(power.y), quick_exp2(power.z), quick_exp2(power.w));
#else
    // A CPU has no instruction for it. The whole part goes into the exponent's bits, and a polynomial does the rest.
    const WIDE(int, WIDTH) exponent = WIDE(convert_int, WIDTH)(power + 127.5f);
    const Vector x = power - WIDE(convert_float, WIDTH)(exponent - 127);
    return WIDE(as_float, WIDTH)(exponent << 23) *
           (1.0f + x * (0.693147f + x * (0.240227f + x * (0.0555041f + x * (0.00961813f + x * 0.00133336f)))));
#endif
}
