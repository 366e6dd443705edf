// SPDX-License-Identifier: GPL-3.0-or-later

// The serial part of a sample in lpcnet.cl, which one work-item does: predict, draw the excitation, and filter.

#define ROWS (CODES / 16) // sums over the codes go in two steps: within each row of 16, then over the rows

typedef struct {
    float16 history; // the last samples before de-emphasis, newest first
    float prediction;
    float output;
    int excitation;
    uint random;
} Voice;

Voice silent_voice(void)
{
    const Voice voice = {(float16)0.0f, 0.0f, 0.0f, SILENT_CODE, 1};
    return voice;
}

float sum_of(float16 x)
{
    const float8 eight = x.lo + x.hi;
    const float4 four = eight.lo + eight.hi;
    return (four.x + four.y) + (four.z + four.w);
}

float largest_of(float16 x)
{
    const float8 eight = max(x.lo, x.hi);
    const float4 four = max(eight.lo, eight.hi);
    return max(max(four.x, four.y), max(four.z, four.w));
}

// Mu-law has 16 steps an octave. The codec defines its logarithm by this cubic, and models are trained on that.
int mu_law_code(float value)
{
    const uint bits = as_uint(1.0f + 255.0f / 32768.0f * fabs(value));
    const int exponent = (int)(bits >> 23) - 126; // and the fraction, as frexp() would give them
    const float d = as_float((bits & 0x7fffff) | 0x3f800000) - 1.5f;
    const float octaves = exponent - 0.41445418f + d * (0.95909232f + d * (-0.33951290f + d * 0.16541097f));
    return clamp(convert_int_sat(SILENT_CODE + copysign(16.000065f * octaves, value) + 0.5f), 0, CODES - 1);
}

float mu_law_value(int code)
{
    const float steps = code - SILENT_CODE;
    return copysign(32768.0f / 255.0f * (quick_exp2(fabs(steps) / 16.0f) - 1.0f), steps);
}

// Predicts the next sample, and returns what the network is told of it and of the last.
Codes predict(__local Voice *voice, float16 lpc)
{
    voice->prediction = -sum_of(lpc * voice->history);
    const Codes codes = {mu_law_code(voice->history.s0), mu_law_code(voice->prediction), voice->excitation};
    return codes;
}

// From 0 up to 1.
float next_random(__local Voice *voice)
{
    voice->random = 1103515245u * voice->random + 12345u;
    return ((voice->random >> 16) & 0x7fff) / 32768.0f;
}

// Unlikely codes are never drawn, as they would be heard as clicks.
#define LEAST_PROBABILITY 0.002f

float total_of(__local const float16 *likelihoods)
{
    float16 sums = 0.0f;
    for (int row = 0; row < ROWS; ++row)
        sums += likelihoods[row];
    return sum_of(sums);
}

// `total` is that of all the likelihoods.
float16 chance_of(float16 likelihoods, float total)
{
    return max(likelihoods - LEAST_PROBABILITY * total, 0.0f);
}

// How many of the chances fit into `*remaining` one after the other, which it takes from there.
// Sums of neighbours, of pairs and of fours and eights give all running sums in four steps.
int count_fitting(float16 chances, float *remaining)
{
    float16 sums = chances;
    sums += (float16)(0.0f, sums.s01234567, sums.s89ab, sums.scde);
    sums += (float16)((float2)0.0f, sums.s01234567, sums.s89ab, sums.scd);
    sums += (float16)((float4)0.0f, sums.s01234567, sums.s89ab);
    sums += (float16)((float8)0.0f, sums.s01234567);
    const int16 fits = sums <= *remaining;
    *remaining -= largest_of(fits ? sums : 0.0f);
    return min((int)sum_of(fits ? (float16)1.0f : 0.0f), 15);
}

// The first code at which the running sum of chances passes `position` of their total: first
// its row, then its place in the row. There is no branch to guess wrongly.
int draw(__local const float16 *likelihoods, float total, float16 rowChances, float position)
{
    float remaining = position * sum_of(rowChances);
    const int row = count_fitting(rowChances, &remaining);
    return 16 * row + count_fitting(chance_of(likelihoods[row], total), &remaining);
}

// Adds the excitation to the prediction, and undoes the encoder's pre-emphasis.
short speak(__local Voice *voice, int excitation)
{
    const float signal = voice->prediction + mu_law_value(excitation);
    voice->history = voice->history.s00123456789abcde;
    voice->history.s0 = signal;
    voice->excitation = excitation;
    voice->output = signal + 0.85f * voice->output;
    return convert_short_sat(floor(clamp(voice->output, -32767.0f, 32767.0f) + 0.5f));
}
