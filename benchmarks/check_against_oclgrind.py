#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Times Check against `oclgrind --data-races` on one core, and against the plain kernel. Needs the package oclgrind.

Each figure is the difference between two whole commands of different sizes, so starting and building cancel out.
Ends with status 1 unless Check does at least 100 times as much work in a second as Oclgrind.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLWB = str(ROOT / "build" / "release" / "bin" / "clwb")
LEAST_RATIO = 100
OCLGRIND = ["OCL_ICD_VENDORS=/usr/lib/oclgrind/liboclgrind-rt-icd.so", "OCLGRIND_DATA_RACES=1"]

# The example, its launch without a reference, the power of N in its work, and N for Check and for Oclgrind.
KERNELS = [
    ("matmul_tiled", ["--global", "N,N", "--local", "16,16", "--arg", "n=N"], 3, 1024, 128),
    ("vector_add", ["--global", "N", "--local", "256", "--arg", "n=N"], 1, 1 << 26, 1 << 19),
]


def seconds_of(command: list[str], expected: str) -> float:
    """The least of three, after a first that fills the caches."""
    times = []
    for _ in range(4):
        start = time.perf_counter()
        output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        times.append(time.perf_counter() - start)
        if expected not in output:
            raise SystemExit(output)
    return min(times[1:])


def main() -> int:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    os.environ.update(POCL_MAX_PTHREAD_COUNT="1", OCLGRIND_NUM_THREADS="1", LANGUAGE="en")
    ratios = []
    for name, launch, power, size, simulated_size in KERNELS:
        run = [CLWB, "run", str(ROOT / "kernels" / "examples" / f"{name}.cl"), *launch, "--repeat", "1"]
        # A run is a warm-up and one repeat. A Check is followed by such a run.
        ways = {
            "plain": (run, size, "kernel", 2),
            "check": ([*run, "--check"], size, "no fault", 1),
            "oclgrind": (["env", *OCLGRIND, *run, "--device", "Oclgrind"], simulated_size, "kernel", 2),
        }
        each = {}
        for way, (command, large, expected, runs) in ways.items():
            slow, quick = (seconds_of([*command, "--param", f"N={n}"], expected) for n in (large, large // 4))
            each[way] = (slow - quick) / (large**power - (large // 4) ** power) / runs
        check = each["check"] - 2 * each["plain"]
        ratios.append(each["oclgrind"] / check)
        cost = check / each["plain"]
        print(f"{name}: {ratios[-1]:.0f} times as fast as Oclgrind; {cost:.1f} times the plain run's time")
    return 0 if min(ratios) >= LEAST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
