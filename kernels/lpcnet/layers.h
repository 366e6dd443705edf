// SPDX-License-Identifier: GPL-3.0-or-later

// What both networks are made of.

// tanh as a ratio of polynomials, fitted to be within 0.0001 of the true one. It has no branch
// or table that would break up a vector.
INLINE Vector squash(Vector x)
{
    x = min(max(x, -5.2f), 5.2f); // where the ratio reaches 1
    const Vector y = x * x;
    return x * (0.99976566f + y * (0.10104429f + y * 0.00063559026f)) / (1.0f + y * (0.43371437f + y * 0.012439768f));
}

INLINE Vector sigmoid(Vector x)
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

#if WIDTH == 1
#define halves_at(array, i) vload_half(i, (__global const half *)(array))
#else // The aligned form is one load on any GPU.
#define halves_at(array, i) WIDE(vloada_half, WIDTH)(i, (__global const half *)(array))
#endif

// Vector `i` of one of the sample network's three large matrices. With HALF_WEIGHTS, which is usual,
// the host has stored those as 16-bit floats. That halves the bytes that every sample reads.
#ifdef HALF_WEIGHTS
typedef WIDE(ushort, WIDTH) Stored;
#else
typedef Vector Stored;
#endif

INLINE Stored stored_weight(__global const Vector *matrix, int i)
{
    return ((__global const Stored *)matrix)[i];
}

INLINE Vector unpacked(Stored stored)
{
#ifdef HALF_WEIGHTS
    return WIDE(vload_half, WIDTH)(0, (const half *)&stored);
#else
    return stored;
#endif
}

#ifdef HALF_WEIGHTS
#define one_weight(matrix, i) vload_half(i, (__global const half *)(matrix))
#else
#define one_weight(matrix, i) ((__global const float *)(matrix))[i]
#endif

INLINE Vector weight(__global const Vector *matrix, int i)
{
    return unpacked(stored_weight(matrix, i));
}
