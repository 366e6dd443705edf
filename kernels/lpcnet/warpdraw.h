// SPDX-License-Identifier: GPL-3.0-or-later

// The draw of tensor.h. Everything waits for it, so a whole warp does it for each stream, and all
// that does not depend on the outcome is worked out beforehand.

#define CODES_PER_LANE (CODES / WARP)

typedef struct __attribute__((aligned(16))) {
    float position;   // the random number
    float prediction; // of this sample
    float older;      // the next prediction, but for this sample
    float factor;     // of this sample in it
    int drawn;
} Foresight;

// For one work-item.
INLINE void foresee(__local Voice *voice, __global const float *lpc, __local Foresight *foresight)
{
    __local const float *history = AS_FLOATS(&voice->history);
    float prediction = -lpc[15] * history[15], older = 0.0f;
    UNROLLED (i, 15) {
        prediction -= lpc[i] * history[i];
        older -= lpc[i + 1] * history[i];
    }
    foresight->position = next_random(voice);
    foresight->prediction = voice->prediction = prediction;
    foresight->older = older;
    foresight->factor = -lpc[0];
}

// Each lane takes eight codes. The lane that has the drawn one leaves the codes of the next sample, if `keeps` is set.
INLINE void draw_together(__local Mailbox *mailbox, __local const float8 *all, __local Foresight *foresight,
                          __local Codes *next, int lane, bool keeps)
{
    const float8 likelihoods = all[lane];
    const Foresight known = *foresight;
    const float4 fours = likelihoods.lo + likelihoods.hi;
    float before;
    const float total = sum_over_warp(mailbox, (fours.x + fours.y) + (fours.z + fours.w), &before);

    float8 sums = max(likelihoods - LEAST_PROBABILITY * total, 0.0f);
    sums.odd += sums.even;
    sums.s2367 += sums.s1155;
    sums.hi += sums.s3;
    const float remaining = known.position * sum_over_warp(mailbox, sums.s7, &before) - before;

    // Halving the eight three times finds the first running sum that is too large.
    const bool upper = sums.s3 <= remaining;
    const float4 four = upper ? sums.hi : sums.lo;
    const bool right = four.s1 <= remaining;
    const int code = lane * CODES_PER_LANE + 4 * upper + 2 * right + ((right ? four.s2 : four.s0) <= remaining);
    const float signal = known.prediction + mu_law_value(code);
    const Codes codes = {mu_law_code(signal), mu_law_code(known.older + known.factor * signal), code};
    const uint reached = vote(mailbox, remaining >= 0.0f && sums.s7 > 0.0f);
    if (keeps && reached >> lane == 1) { // the last of them
        *next = codes;
        foresight->drawn = code;
    }
}
