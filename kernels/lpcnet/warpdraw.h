// SPDX-License-Identifier: GPL-3.0-or-later

// The draw of registers.h. Everything waits for it, so a whole warp does it, and what follows from
// each of the 256 outcomes is worked out beforehand.

#define CODES_PER_LANE (CODES / WARP)

typedef struct {
    float position;          // the random number
    float prediction;        // of this sample
    float older;             // the next prediction, but for this sample
    float factor;            // of this sample in it
    uchar2 following[CODES]; // the next codes of signal and prediction, for each excitation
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

INLINE void follow(__local Foresight *foresight, int excitation)
{
    const float signal = foresight->prediction + mu_law_value(excitation);
    foresight->following[excitation] =
        (uchar2)(mu_law_code(signal), mu_law_code(foresight->older + foresight->factor * signal));
}

// Each lane takes eight codes. `now->probabilities` need not add up to 1 before, but do after.
// The lane that has the drawn code leaves the codes of the next sample.
INLINE void draw_together(__local Mailbox *mailbox, __local Sample *now, __local const Foresight *foresight, int me)
{
    const int lane = me % WARP;
    __local float8 *mine = (__local float8 *)now->probabilities + lane;
    const float8 likelihoods = *mine;
    const float position = foresight->position;
    const float4 fours = likelihoods.lo + likelihoods.hi;
    float before;
    const float total = sum_over_warp(mailbox, (fours.x + fours.y) + (fours.z + fours.w), &before);

    float8 sums = max(likelihoods - LEAST_PROBABILITY * total, 0.0f);
    sums.odd += sums.even;
    sums.s2367 += sums.s1155;
    sums.hi += sums.s3;
    const float remaining = position * sum_over_warp(mailbox, sums.s7, &before) - before;

    // Halving the eight three times finds the first running sum that is too large.
    const bool upper = sums.s3 <= remaining;
    const float4 four = upper ? sums.hi : sums.lo;
    const bool right = four.s1 <= remaining;
    const int code = lane * CODES_PER_LANE + 4 * upper + 2 * right + ((right ? four.s2 : four.s0) <= remaining);
    const Codes codes = {foresight->following[code].x, foresight->following[code].y, code};
    const uint reached = vote(mailbox, remaining >= 0.0f && sums.s7 > 0.0f);
    if (me < WARP) {
        if (reached >> lane == 1) // the last of them
            now->codes = codes;
        *mine = likelihoods * quick_reciprocal(total);
    }
}
