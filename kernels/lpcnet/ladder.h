// SPDX-License-Identifier: GPL-3.0-or-later

// The kernels of the ladder's slow steps, which go back to the host for every sample. They are
// the ports that people write first, and there is nothing wrong with them but that.

// Steps 2 and 3: one layer, with a work-item for each output. `layer` is where its bias begins
// among the floats of the model, and the weights follow that.
__kernel void multiply_dense(__global const float *model, __global const float *input, __global float *output,
                             int layer, int inputs)
{
    const int o = get_global_id(0);
    const int outputs = get_global_size(0);
    __global const float *weights = model + layer + outputs;
    float sum = model[layer + o];
    for (int i = 0; i < inputs; ++i)
        sum += input[i] * weights[i * outputs + o];
    output[o] = sum;
}

// Steps 2 and 3: GRU A's recurrent product.
__kernel void multiply_sparse(__global const Model *model, __global const float *input, __global float *output)
{
    const int o = get_global_id(0);
    __global const float *weights = (__global const float *)model->blockWeights;
    float sum = ((__global const float *)model->recurrentBiasA)[o] +
                ((__global const float *)model->diagonalA)[o] * input[o % UNITS_A];
    for (int block = model->firstBlock[o / BLOCK]; block < model->endBlock[o / BLOCK]; ++block)
        sum += input[model->blockInput[block]] * weights[block * BLOCK + o % BLOCK];
    output[o] = sum;
}

// Step 4: the whole sample network, once. The states stay in `last` from launch to launch, and
// the host reads the logits from there, draws, and comes back with the next codes.
__kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
step_once(__global const Model *model, __global const Conditioning *conditioning, __global SampleTrace *last,
          int signal, int prediction, int excitation)
{
    __local Shared shared;
    if (get_local_id(0) == 0) {
        const Codes codes = {signal, prediction, excitation};
        shared.now.codes = codes;
    }
    SHARED_FOR (i, UNITS_A)
        AS_FLOATS(shared.now.stateA)[i] = last->stateA[i];
    SHARED_FOR (i, UNITS_B)
        AS_FLOATS(shared.now.stateB)[i] = last->stateB[i];
    begin_launch(model, &shared);
    begin_frame(model, conditioning, &shared.now);
    step_network(model, conditioning, &shared, 1.0f);
    write_trace(last, &shared.now);
}
