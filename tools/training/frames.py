# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes augmented training frames from a kit's speech, with the product's encoder."""

import json
import os
import random
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
FRAME_SAMPLES = 160
KIT_VERSION = 1
PROGRAM = "clwb-training-frames"
# The layout of tools/trainingframe.h.
FRAME = np.dtype([("features", "<f4", 20), ("pitch_row", "<i4"), ("codes", "u1", (FRAME_SAMPLES, 4))])
# Pieces for each run of the program. A fixed number makes the frames the same on any number of cores.
PIECES_PER_RUN = 16


class Recording(NamedTuple):
    """All that a kit has of one voice."""

    file: str
    samples: int
    least_stretch: float
    most_stretch: float
    held_out: bool


def write_index(kit: Path, recordings: list[Recording]) -> None:
    index = {"version": KIT_VERSION, "recordings": [recording._asdict() for recording in recordings]}
    (kit / "index.json").write_text(json.dumps(index, indent=1))


def read_index(kit: Path) -> list[Recording]:
    path = kit / "index.json"
    try:
        index = json.loads(path.read_text(encoding="utf-8-sig"))
        if index["version"] != KIT_VERSION:
            raise ValueError(f"its version is {index['version']!r}, not {KIT_VERSION}")
        recordings = [Recording(**fields) for fields in index["recordings"]]
        for recording in recordings:
            if not (0 < recording.samples < 2**53 and 0.5 <= recording.least_stretch <= recording.most_stretch <= 2):
                raise ValueError(f"{recording.file} needs samples, and stretches from 0.5 to 2")
        return recordings
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ValueError(f"{path} is not the index of a kit from gather.py: {error}") from error


def draw_piece(recording: Recording, frames: int, chance: random.Random) -> str:
    stretch = round(chance.uniform(recording.least_stretch, recording.most_stretch), 4)
    spare = recording.samples - round(frames * FRAME_SAMPLES / stretch) - FRAME_SAMPLES
    if spare < 0:
        raise ValueError(f"{recording.file} is too short for a piece of {frames} frames.")
    return f"{chance.randint(0, spare)} {frames} {stretch} {recording.file}\n"


def make(kit: Path, recordings: list[Recording], pieces: int, piece_frames: int, seed: int) -> NDArray[np.void]:
    """Each piece is from a random place in all that speech, and is augmented in its own way."""
    if not recordings:
        raise ValueError(f"{kit} has no speech to train on.")
    chance = random.Random(seed)
    chosen = chance.choices(recordings, [recording.samples for recording in recordings], k=pieces)
    lines = [draw_piece(recording, piece_frames, chance) for recording in chosen]
    seeds = {first: chance.getrandbits(31) for first in range(0, pieces, PIECES_PER_RUN)}
    frames = np.empty(pieces * piece_frames, FRAME)
    kit = kit.resolve()

    def run(first: int) -> None:
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder) / "frames"
            subprocess.run(
                [str(kit / "bin" / PROGRAM), str(seeds[first]), str(out)],
                input="".join(lines[first : first + PIECES_PER_RUN]).encode(),
                cwd=kit,
                env=os.environ | {"LD_LIBRARY_PATH": str(kit / "lib")},
                check=True,
            )
            frames[first * piece_frames : (first + PIECES_PER_RUN) * piece_frames] = np.fromfile(out, FRAME)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(run, seeds))
    return frames
