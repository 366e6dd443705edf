# SPDX-License-Identifier: GPL-3.0-or-later
"""The decoder's binary model, as named arrays. A matrix is [input][output], and gates are in the order z, r, n."""

import gzip
import math
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

CODES = 256
UNITS_A = 384
UNITS_B = 16
GATES_A = 3 * UNITS_A
CONDITION = 128
EMBEDDING = 128
PITCH_EMBEDDING = 64
FRAME_FEATURES = 38
BLOCK = 16
INDEX_WORDS = 32_767

# In the order of the file, which ends with the index list. Decoding reads nothing that is "unused".
SHAPES: dict[str, tuple[int, ...]] = {
    "tables": (3, CODES, GATES_A),
    "input_bias_a": (GATES_A,),
    "condition_to_a": (CONDITION, GATES_A),
    "pitch_embedding": (256, PITCH_EMBEDDING),
    "convolution1": (3, FRAME_FEATURES + PITCH_EMBEDDING, CONDITION),
    "convolution1_bias": (CONDITION,),
    "convolution2": (3, CONDITION, CONDITION),
    "convolution2_bias": (CONDITION,),
    "dense1_bias": (CONDITION,),
    "dense1": (CONDITION, CONDITION),
    "unused_embedding": (CODES, EMBEDDING),
    "dense2_bias": (CONDITION,),
    "dense2": (CONDITION, CONDITION),
    "unused_gru_a": (2 + 3 * EMBEDDING + CONDITION + UNITS_A, GATES_A),
    "input_bias_b": (3 * UNITS_B,),
    "recurrent_bias_b": (3 * UNITS_B,),
    "input_b": (UNITS_A + CONDITION, 3 * UNITS_B),
    "recurrent_b": (UNITS_B, 3 * UNITS_B),
    "output_bias": (2 * CODES,),
    "output": (UNITS_B, 2 * CODES),
    "output_factors": (2 * CODES,),
    "unused_bias_a": (GATES_A,),
    "recurrent_bias_a": (GATES_A,),
    "diagonal": (GATES_A,),
    "blocks": (UNITS_A * GATES_A // BLOCK, BLOCK),
}
FILE_BYTES = 4 * (sum(map(math.prod, SHAPES.values())) + INDEX_WORDS)
DIAGONAL = (np.arange(GATES_A) % UNITS_A, np.arange(GATES_A))


def read(path: Path) -> dict[str, Array]:
    """GRU A's sparse matrix comes back dense, as "recurrent_a"."""
    with path.open("rb") as file:
        packed = file.read(3) == b"\x1f\x8b\x08"
    try:
        with gzip.open(path) if packed else path.open("rb") as file:
            data = file.read(FILE_BYTES + 1)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise ValueError(f"{path} is damaged or cut short: {error}") from error
    if len(data) != FILE_BYTES:
        raise ValueError(f"{path} is not a binary model, which has {FILE_BYTES:,} bytes.")

    arrays: dict[str, Array] = {}
    offset = 0
    for name, shape in SHAPES.items():
        array = np.frombuffer(data, "<f4", math.prod(shape), offset).reshape(shape)
        offset += array.nbytes
        if not name.startswith("unused"):
            arrays[name] = array.copy()

    blocks = arrays.pop("blocks")
    indices = np.frombuffer(data, "<i4", INDEX_WORDS, offset)
    recurrent = np.zeros((UNITS_A, GATES_A), np.float32)
    for first in range(0, GATES_A, BLOCK):
        count = int(indices[0])
        inputs = indices[1 : 1 + count]
        if not 0 <= count <= UNITS_A or np.any((inputs < 0) | (inputs >= UNITS_A)):
            raise ValueError(f"{path} has a damaged index list.")
        recurrent[inputs, first : first + BLOCK] = blocks[:count]
        indices, blocks = indices[1 + count :], blocks[count:]
    recurrent[DIAGONAL] += arrays.pop("diagonal")
    return arrays | {"recurrent_a": recurrent}


def write(path: Path, arrays: dict[str, Array]) -> None:
    """Takes what read() gives. A name that ends in .gz is compressed."""
    if stray := [name for name, array in arrays.items() if not np.isfinite(array).all()]:
        raise ValueError(f"Training has diverged: {stray[0]} is not finite.")
    recurrent = arrays["recurrent_a"].copy()
    diagonal = recurrent[DIAGONAL]
    recurrent[DIAGONAL] = 0
    blocks = np.zeros(SHAPES["blocks"], np.float32)
    indices: list[int] = []
    stored = 0
    for group in np.hsplit(recurrent, GATES_A // BLOCK):
        inputs = np.flatnonzero(group.any(axis=1))
        indices += [len(inputs), *map(int, inputs)]
        blocks[stored : stored + len(inputs)] = group[inputs]
        stored += len(inputs)

    everything = arrays | {"diagonal": diagonal, "blocks": blocks}
    parts = [
        np.zeros(shape) if name.startswith("unused") else everything[name].reshape(shape)
        for name, shape in SHAPES.items()
    ]
    data = b"".join(part.astype("<f4").tobytes() for part in parts)
    data += np.array(indices + [0] * (INDEX_WORDS - len(indices)), "<i4").tobytes()
    # The file may be the one that training started from.
    unfinished = path.with_name(path.name + ".part")
    unfinished.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)
    unfinished.replace(path)
