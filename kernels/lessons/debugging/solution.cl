// The tape is a loop. Its length is a power of two, so `& (LENGTH - 1)` wraps any index round.
#define LENGTH 16

// The sound at any position, also between two samples.
float sound_at(__global const float *tape, float position)
{
    int sample = floor(position);
    float part = position - sample;
    float before = tape[sample & (LENGTH - 1)];
    float after = tape[(sample + 1) & (LENGTH - 1)];
    return before + part * (after - before);
}

// Plays the tape at a quarter of its speed, with a wobble, and adds a softer echo.
__kernel void play(__global const float *tape, __global const float *wobble, __global float *out, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    float position = 0.25f * i + wobble[i];
    float direct = sound_at(tape, position + 8.0f);
    float echo = sound_at(tape, position);
    out[i] = direct + 0.5f * echo;
}
