// SPDX-License-Identifier: GPL-3.0-or-later

// What both networks are made of.

// tanh as a ratio of polynomials, from Lambert's continued fraction. It is within 0.00001 of
// the true one, and has no branch or table that would break up a vector.
Vector squash(Vector x)
{
    x = min(max(x, -6.297f), 6.297f); // where the ratio reaches 1
    const Vector y = x * x;
    return x * (34459425.0f + y * (4729725.0f + y * (135135.0f + y * (990.0f + y)))) /
           (34459425.0f + y * (16216200.0f + y * (945945.0f + y * (13860.0f + y * 45.0f))));
}

Vector sigmoid(Vector x)
{
    return 0.5f + 0.5f * squash(0.5f * x);
}

// The new state of a GRU. Both arrays hold the update gate, the reset gate and the candidate.
Vector gru(Vector state, const Vector input[3], const Vector recurrent[3])
{
    const Vector update = sigmoid(input[0] + recurrent[0]);
    const Vector reset = sigmoid(input[1] + recurrent[1]);
    const Vector candidate = squash(input[2] + reset * recurrent[2]);
    return update * state + (1.0f - update) * candidate;
}

// One vector of input * matrix. `column` points into the first row of a matrix that has
// `outputs` floats a row.
Vector weigh(__local const float *input, int inputs, __global const Vector *column, int outputs)
{
    Vector even = 0.0f, odd = 0.0f; // two sums, so that neither waits for the other
    for (int i = 0; i < inputs; i += 2) {
        even += input[i] * column[i * VECTORS(outputs)];
        odd += input[i + 1] * column[(i + 1) * VECTORS(outputs)];
    }
    return even + odd;
}

// Vector `i` of one of the sample network's three large matrices. With HALF_WEIGHTS the host has
// stored those as 16-bit floats, which halves the bytes that every sample reads.
Vector weight(__global const Vector *matrix, int i)
{
#ifdef HALF_WEIGHTS
    return WIDE(vload_half, WIDTH)(i, (__global const half *)matrix);
#else
    return matrix[i];
#endif
}

// Like weight(), but always four.
INLINE float4 four_weights(__global const float *matrix, int i)
{
#ifdef HALF_WEIGHTS
    return vloada_half4(i, (__global const half *)matrix);
#else
    return ((__global const float4 *)matrix)[i];
#endif
}
