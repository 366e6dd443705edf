#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures what recording costs: `benchmarks/recording/measure.py [ROUNDS]`, after `./run test` has built everything.

Each round runs the program once by itself and once under `clwb profile`. It prints medians over the rounds.
"""

import statistics
import subprocess
import sys
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[2] / "build" / "release" / "bin"
WALL, PROCESSOR, MEMORY = range(3)


def run(recorded: bool, *arguments: object) -> list[float]:
    wrapper = [str(PROGRAMS / "clwb"), "profile", "--"] if recorded else []
    command = [*wrapper, str(PROGRAMS / "recording_overhead"), *map(str, arguments)]
    return [float(word) for word in subprocess.run(command, check=True, capture_output=True).stdout.split()]


def compare(title: str, rounds: int, *arguments: object) -> None:
    pairs = [(run(False, *arguments), run(True, *arguments)) for _ in range(rounds)]
    for name, figure in (("wall clock", WALL), ("calling thread", PROCESSOR)):
        alone = statistics.median(pair[0][figure] for pair in pairs) / 1000
        low, added, high = statistics.quantiles(((pair[1][figure] - pair[0][figure]) / 1000 for pair in pairs), n=4)
        print(
            f"{title}, {name}: {alone:.2f} us alone, {added:+.2f} us recorded ({100 * added / alone:+.1f} %),"
            f" quartiles {low:+.2f} to {high:+.2f}"
        )


def main() -> None:
    rounds = max(int(sys.argv[1]), 2) if len(sys.argv) > 1 else 11
    trial_steps = 100_000
    steps = round(trial_steps * 1e6 / min(run(False, "kernels", 100, trial_steps)[WALL] for _ in range(3)))
    compare("A cheap call", rounds, "calls", 200_000)
    compare("A launch of an empty kernel", rounds, "launches", 20_000)
    compare("A 1 ms kernel with its wait", rounds, "kernels", 200, steps)
    for launches in (10_000, 500_000):
        alone, recorded = (run(each, "launches", launches)[MEMORY] / 1024 for each in (False, True))
        print(f"Peak memory after {launches} launches: {alone:.1f} MiB alone, {recorded:.1f} MiB recorded")


if __name__ == "__main__":
    main()
