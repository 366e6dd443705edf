// SPDX-License-Identifier: GPL-3.0-or-later

// The serial part of a sample in registers.h. It is what voice.h does, spread over the lanes of
// the first warp, since everything else waits for it.

#define CODES_PER_LANE (CODES / WARP)

// What can be known before the draw.
typedef struct {
    float position;        // the random number
    float olderPrediction; // the next prediction, but for the sample that is about to be drawn
    float newestFactor;    // of that sample
} Foresight;

// It also moves the history on, to make room for that sample.
INLINE void foresee(__local Mailbox *mailbox, __local Voice *voice, __global const float *lpc,
                    __local Foresight *foresight, int me)
{
    __local float *history = AS_FLOATS(&voice->history);
    const bool stays = me < 15;
    const float past = stays ? history[me] : 0.0f;
    float unused;
    const float sum = sum_over_warp(mailbox, stays ? lpc[me + 1] * past : 0.0f, &unused);
    if (stays)
        history[me + 1] = past;
    if (me == 0) {
        const Foresight known = {next_random(voice), -sum, -lpc[0]};
        *foresight = known;
    }
}

// Each lane takes eight codes. `now->probabilities` need not add up to 1 before, but do after.
// The lane that has the drawn code speaks it, and leaves the codes of the next sample.
INLINE void draw_together(__local Mailbox *mailbox, __local Sample *now, __local const Foresight *foresight,
                          __global short *sample, __global uchar *excitation, int me)
{
    const int lane = me % WARP;
    const Foresight known = *foresight;
    const float prediction = now->voice.prediction;
    __local float8 *mine = (__local float8 *)now->probabilities + lane;
    const float8 weights = *mine;
    const float4 fours = weights.lo + weights.hi;
    float before;
    const float total = sum_over_warp(mailbox, (fours.x + fours.y) + (fours.z + fours.w), &before);

    float8 sums = max(weights - LEAST_PROBABILITY * total, 0.0f);
    sums.odd += sums.even;
    sums.s2367 += sums.s1155;
    sums.hi += sums.s3;
    const float target = known.position * sum_over_warp(mailbox, sums.s7, &before);

    const uint candidates = vote(mailbox, before <= target && sums.s7 > 0.0f);
    const float8 fits = sums <= target - before ? (float8)1.0f : 0.0f;
    const float code =
        lane * CODES_PER_LANE + fits.s6 + (fits.s0 + fits.s1) + ((fits.s2 + fits.s3) + (fits.s4 + fits.s5));
    const float signal = prediction + mu_law_value(code);
    const float next = known.olderPrediction + known.newestFactor * signal;
    const Codes codes = {mu_law_code(signal), mu_law_code(next), code};
    if (me < WARP) {
        *mine = weights * quick_reciprocal(total);
        if (candidates >> lane == 1) { // the last of them
            now->codes = codes;
            now->voice.prediction = next;
            *excitation = code;
            *sample = sound(&now->voice, signal, code);
        }
    }
}
