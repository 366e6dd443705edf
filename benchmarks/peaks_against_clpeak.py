#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs clpeak and `clwb peaks` on one device, and compares their peaks and their times. Needs the package clpeak.

Ends with status 1 unless each peak is at least 0.95 of clpeak's, in at most a fifth of its time.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CLWB = Path(__file__).resolve().parent.parent / "build" / "release" / "bin" / "clwb"
LEAST_PEAK = 0.95
MOST_TIME = 0.2

# Our name, the pattern of clpeak's figures, and our measurement with its curve.
PEAKS = [
    ("bandwidth, GB/s", r"Global memory bandwidth.*\n((?:.*:.*\n)+)", "bandwidth", "read"),
    ("float, GFLOP/s", r"Single-precision compute.*\n((?:.*:.*\n)+)", "arithmetic", "float"),
    ("half, GFLOP/s", r"Half-precision compute.*\n((?:.*:.*\n)+)", "arithmetic", "half"),
    ("double, GFLOP/s", r"Double-precision compute.*\n((?:.*:.*\n)+)", "arithmetic", "double"),
    ("int, Gop/s", r"Integer compute \(.*\n((?:.*:.*\n)+)", "arithmetic", "int"),
    ("int24, Gop/s", r"Integer compute Fast.*\n((?:.*:.*\n)+)", "arithmetic", "int24"),
    ("upload, GB/s", r"(enqueueWriteBuffer.*)", "transfers", "upload"),
    ("download, GB/s", r"(enqueueReadBuffer.*)", "transfers", "download"),
]


def timed(command: list[str]) -> tuple[str, float]:
    """Each program starts with empty caches of kernels, and leaves the user's remembered peaks alone."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = {name: f"{folder}/{name}" for name in ("POCL_CACHE_DIR", "CUDA_CACHE_PATH", "XDG_DATA_HOME")}
        began = time.monotonic()
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | scratch, check=False)
        if done.returncode != 0:
            sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
        return done.stdout, time.monotonic() - began


def figures(pattern: str, output: str) -> list[float]:
    return [float(number) for block in re.findall(pattern, output) for number in re.findall(r": *([\d.]+)", block)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("device", help="its id, such as 0:0; see clwb devices")
    parser.add_argument("--clwb", default=str(CLWB))
    parser.add_argument("--clpeak", default="clpeak")
    arguments = parser.parse_args()
    if not re.fullmatch(r"\d+:\d+", arguments.device):
        parser.error("the device must be an id, such as 0:0")
    platform, device = arguments.device.split(":")

    output, our_seconds = timed([arguments.clwb, "peaks", "--device", arguments.device, "--json"])
    ours = json.loads(output)
    theirs, their_seconds = timed([arguments.clpeak, "--platform", platform, "--device", device])

    print(ours["device"]["name"])
    print(f"{'':18}{'clwb':>12}{'clpeak':>12}{'ratio':>8}")
    passed = []

    def row(name: str, our: float, their: float, good: bool) -> None:
        print(f"{name:18}{our:12.2f}{their:12.2f}{our / their:8.2f}{'' if good else '  MISSED'}")
        passed.append(good)

    for name, pattern, measurement, curve in PEAKS:
        if their := max(figures(pattern, theirs), default=0):
            measured = ours["details"][measurement]["curves"]
            our = max((point["value"] for point in measured.get(curve, [])), default=0)
            row(name, our, their, our >= LEAST_PEAK * their)
    for their in figures(r"(Kernel launch latency.*)", theirs):
        row("latency, us", ours["launch_latency_us"], their, ours["launch_latency_us"] * LEAST_PEAK <= their)
    row("time, s", our_seconds, their_seconds, our_seconds <= MOST_TIME * their_seconds)
    return 0 if all(passed) and len(passed) > 1 else 1


if __name__ == "__main__":
    sys.exit(main())
