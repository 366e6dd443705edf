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

INLINE float quick_sigmoid(float x)
{
    return quick_reciprocal(1.0f + quick_exp2(-M_LOG2E_F * x));
}

INLINE float quick_tanh(float x)
{
    return 1.0f - 2.0f * quick_reciprocal(1.0f + quick_exp2(2.0f * M_LOG2E_F * x));
}

INLINE float quick_gru(float state, float update, float reset, float input, float recurrent)
{
    return mix(quick_tanh(input + quick_sigmoid(reset) * recurrent), state, quick_sigmoid(update));
}

// In proportion to a code's probability. Subtracting the largest logit would take one more step.
// A limit that no trained model reaches keeps the power from overflowing just as well.
INLINE float likelihood_of(float logit, float sharpness)
{
    return quick_exp2(clamp(M_LOG2E_F * sharpness * logit, -115.0f, 115.0f));
}
