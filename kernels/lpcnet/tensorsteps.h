// SPDX-License-Identifier: GPL-3.0-or-later

// The layers of tensor.h. Each is for whole warps, and `me` counts from the first work-item that takes part.

typedef WIDE(ushort, WIDTH) Halves;

INLINE void hold_weights(__global const Arranged *arranged, Held *held, int me)
{
    UNROLLED (i, 2) {
        UNROLLED (side, 2) {
            UNROLLED (bundle, HELD_BUNDLES) {
                held->sparse[side][bundle][i] =
                    load_tile(arranged->held[me / WARP * 2 + side][bundle].tiles + i, me % WARP);
            }
        }
        UNROLLED (gate, 3)
            held->toB[gate][i] = load_tile(arranged->toB[me / WARP][gate] + i, me % WARP);
    }
}

// A warp's 32 units are two sides of 16, and each side has three groups of gates.
INLINE void multiply_sparse(__global const Arranged *arranged, __local const Shared *shared, Held *held, int me)
{
    const int lane = me % WARP;
    const int firstLoose = arranged->firstLoose[me / WARP];
    const int endLoose = arranged->firstLoose[me / WARP + 1];
    Inputs inputs[2][2];
    float4 sums[2][3] = {{0.0f, 0.0f, 0.0f}, {0.0f, 0.0f, 0.0f}};
    UNROLLED (turn, HELD_BUNDLES) {
        const int bundle = (2 + 3 * turn) % HELD_BUNDLES; // 2, 0, 3, 1, 4: the candidates' three wait for each other
        const int gate = min(bundle, 2);
        UNROLLED (side, 2)
            gather(shared->stateA, arranged->held[me / WARP * 2 + side][bundle].offsets, lane, inputs[side]);
        UNROLLED (i, 2) {
            UNROLLED (side, 2)
                sums[side][gate] = multiply(held->sparse[side][bundle][i], inputs[side][i], sums[side][gate]);
        }
    }
    float2 products[6];
    UNROLLED (i, 6)
        products[i] = OUTPUTS(sums[i / 3][i % 3]);

    // Few gates have more blocks than the registers hold.
#pragma unroll 1
    for (int index = firstLoose; index < endLoose; ++index) {
        __global const Bundle *bundle = arranged->loose + index;
        gather(shared->stateA, bundle->offsets, lane, inputs[0]);
        const float4 halfWay = multiply(load_tile(bundle->tiles, lane), inputs[0][0], (float4)0.0f);
        const float4 more = multiply(load_tile(bundle->tiles + 1, lane), inputs[0][1], halfWay);
        UNROLLED (i, 6)
            products[i] += arranged->looseGates[index] == i ? OUTPUTS(more) : 0.0f;
    }
    UNROLLED (gate, 3)
        held->products[gate] = own_outputs(products[gate], products[3 + gate], me);
}

// Three warps would do. The others repeat their work, which is quicker than a branch.
INLINE void multiply_recurrent_b(__global const Model *model, __local Shared *shared, Inputs state, int me)
{
    const int gate = min(me / WARP % 4, 2);
    const int lane = me % WARP;
    const float4 sums = multiply(load_tile(model->arranged.recurrentB + gate, lane), state, (float4)0.0f);
    shared->recurrentB[gate][lane] =
        ((__global const float2 *)model->recurrentB.bias)[gate * UNITS_B / 2 + lane / 4] + OUTPUTS(sums);
}

// Each warp then multiplies the 32 units that it has just worked out, so it waits for no other.
INLINE void step_gru_a(__global const Arranged *arranged, __local Shared *shared, Held *held, int me)
{
    const Codes codes = shared->codes[me % STREAMS];
    const uint o = me / WIDTH;
    __global const Halves *signal =
        (__global const Halves *)arranged->tables[0] + (o + codes.signal * VECTORS(GATES_A));
    __global const Halves *prediction =
        (__global const Halves *)arranged->tables[1] + (o + codes.prediction * VECTORS(GATES_A));
    __global const Halves *excitation =
        (__global const Halves *)arranged->tables[2] + (o + codes.excitation * VECTORS(GATES_A));
    Outputs input[3], recurrent[3];
    UNROLLED (gate, 3) {
        const int i = gate * VECTORS(UNITS_A);
        input[gate].all =
            shared->frameInputA[gate][me] + halves_at(signal, i) + halves_at(prediction, i) + halves_at(excitation, i);
        recurrent[gate].all = fma(arranged->diagonal[gate][o], held->state.all, held->products[gate]);
    }
    recurrent[2].all += arranged->candidateBias[o];
    UNROLLED (i, WIDTH) {
        held->state.of[i] = quick_gru(held->state.of[i], input[0].of[i] + recurrent[0].of[i],
                                      input[1].of[i] + recurrent[1].of[i], input[2].of[i], recurrent[2].of[i]);
        store_state(shared->stateA + unit_of(me, i), held->state.of[i], me);
    }
    wait_for_warp();

    Inputs inputs[2];
    gather_first(shared->stateA + me / WARP * WARP, me % WARP, inputs);
    float4 sums[3] = {0.0f, 0.0f, 0.0f};
    UNROLLED (i, 6)
        sums[i % 3] = multiply(held->toB[i % 3][i / 3], inputs[i / 3], sums[i % 3]);
    UNROLLED (gate, 3)
        shared->partsB[me / WARP][gate][me % WARP] = OUTPUTS(sums[gate]);
}

// A work-item for each of the two outputs of each lane.
INLINE void step_gru_b(__local Shared *shared, int me)
{
    float input[3], recurrent[3];
    UNROLLED (gate, 3) {
        float sums[2] = {AS_FLOATS(shared->frameInputB[gate])[me], -0.0f};
        UNROLLED (warp, WARPS)
            sums[warp % 2] += AS_FLOATS(shared->partsB[warp][gate])[me];
        input[gate] = sums[0] + sums[1];
        recurrent[gate] = AS_FLOATS(shared->recurrentB[gate])[me];
    }
    __local uint *state = shared->stateB[me / 8 * 2 + me % 2].of + me / 2 % COLUMNS;
    *state = split_state(
        quick_gru(state_of(*state), input[0] + recurrent[0], input[1] + recurrent[1], input[2], recurrent[2]));
}

// Each code's logit is a weighted sum of two tanh units, the twins.
INLINE void load_output_tiles(__global const Arranged *arranged, Tile tiles[2][2], int me)
{
    UNROLLED (twin, 2) {
        UNROLLED (side, 2)
            tiles[twin][side] = load_tile(arranged->output[twin] + me / WARP * 2 + side, me % WARP);
    }
}

INLINE void find_likelihoods(__global const Model *model, __local Shared *shared, Tile tiles[2][2], int me, int n)
{
    __global const Arranged *arranged = &model->arranged;
    __local const Task *task = shared->tasks + me % STREAMS;
    const float sharpness = task->sharpness;
    const bool isTraced = task->traceMode != TRACE_OFF;
    Inputs inputs[2];
    gather_first(shared->stateB, me % WARP, inputs);
    Outputs logits = {(Vector)0.0f};
    UNROLLED (twin, 2) {
        const float4 first = multiply(tiles[twin][0], inputs[0], (float4)0.0f);
        const float4 second = multiply(tiles[twin][1], inputs[0], (float4)0.0f);
        const Vector x = arranged->outputBias[twin][me / WIDTH] + own_outputs(OUTPUTS(first), OUTPUTS(second), me);
        logits.all = fma(arranged->outputFactors[twin][me / WIDTH], EACH(quick_tanh, x), logits.all);
    }
    multiply_recurrent_b(model, shared, inputs[0], me); // for the next sample
    const Outputs likelihoods = {likelihood_of(logits.all, sharpness)};
    UNROLLED (i, WIDTH)
        AS_FLOATS(shared->likelihoods[me % STREAMS])[unit_of(me, i)] = likelihoods.of[i];
    if (isTraced) {
        UNROLLED (i, WIDTH)
            task->traces[n].logits[unit_of(me, i)] = logits.of[i];
    }
}
