#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures the intelligibility (STOI) and speed of LPCNet through `clwb`. Needs `pip install pystoi`.

Each recording is encoded and decoded with the bundled codebooks, and again with any others that are given. A stream
NAME.bits beside NAME.wav is taken to be made with those others, and is decoded too.
"""

import argparse
import json
import subprocess
import tempfile
import wave
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pystoi import stoi  # type: ignore[import-untyped, import-not-found, unused-ignore]

CLWB = Path(__file__).resolve().parent.parent / "build" / "release" / "bin" / "clwb"
RATE = 16_000
DELAY_SAMPLES = 880
DECODING_OPTIONS = ("device", "model", "strategy")


def lpcnet(*arguments: str | Path) -> Any:
    finished = subprocess.run([CLWB, "lpcnet", *arguments, "--json"], stdout=subprocess.PIPE, check=False)
    result = json.loads(finished.stdout)
    if result["status"] != "ok":
        raise SystemExit("\n".join(finding["message"] for finding in result["findings"]))
    return result


def samples_of(path: Path) -> NDArray[np.float64]:
    with wave.open(str(path)) as sound:
        if (sound.getframerate(), sound.getnchannels(), sound.getsampwidth()) != (RATE, 1, 2):
            raise SystemExit(f"{path} must be 16-bit mono at 16 kHz.")
        return np.frombuffer(sound.readframes(sound.getnframes()), "<i2").astype(np.float64)


def measure(label: str, recording: Path, stream: Path, options: list[str], scratch: Path) -> None:
    result = lpcnet("decode", stream, scratch / "decoded.wav", *options)
    decoded = samples_of(scratch / "decoded.wav")[DELAY_SAMPLES:]
    score = stoi(samples_of(recording)[: len(decoded)], decoded, RATE)
    speed = f"{result['realtime_factor']:.1f} times real time, {result['verdict']}"
    print(f"{recording.name:12} {label:32} STOI {score:.3f}  {speed}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", nargs="+", type=Path, help="WAV files: 16-bit mono at 16 kHz")
    parser.add_argument("--codebooks", help="other codebooks to compare with, such as FreeDV's")
    for name in DECODING_OPTIONS:
        parser.add_argument(f"--{name}", help="as for clwb lpcnet decode")
    arguments = parser.parse_args()
    decoding = [f"--{name}={value}" for name in DECODING_OPTIONS if (value := getattr(arguments, name))]
    codebooks: dict[str, list[str]] = {"bundled": []}
    if arguments.codebooks:
        codebooks["given"] = ["--codebooks", arguments.codebooks]

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        encoded = scratch / "encoded.bits"
        for recording in arguments.recordings:
            for name, options in codebooks.items():
                lpcnet("encode", recording, encoded, *options)
                measure(f"our encoder, {name} codebooks", recording, encoded, options + decoding, scratch)
            stream = recording.with_suffix(".bits")
            if "given" in codebooks and stream.exists():
                measure(f"{stream.name}, given codebooks", recording, stream, codebooks["given"] + decoding, scratch)


if __name__ == "__main__":
    main()
