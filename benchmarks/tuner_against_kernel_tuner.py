#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Holds `clwb tune` against Kernel Tuner. Run it with a Python that has the packages kernel_tuner and pyopencl.

replay  searches recorded T4 spaces with both, and gives the mean share of the optimum that each strategy reaches.
live    takes both through one space of the convolution example, with empty compiler caches. Then it gives our T4 file
        to Kernel Tuner's schema and simulator, and its T4 file to us. Ends with status 1 unless both find the other's
        best time, and we take at most half as long for a winner within 5 %.
"""

import argparse
import gzip
import importlib
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path
from typing import Any

import same_device

ROOT = Path(__file__).resolve().parent.parent
CLWB = ROOT / "build" / "release" / "bin" / "clwb"
EXAMPLE = ROOT / "kernels" / "examples" / "convolution_tunable"
STRATEGIES = "genetic_algorithm,hybrid_vndx,adaptive_tabu_greywolf,dual_annealing,bayes_opt,bayes_opt:ei"
FILTER = 7
ROUNDS = 7
SPACES = {
    "small": {"GROUP_X": [16, 64], "GROUP_Y": [1, 4], "PIXELS_X": [1, 2], "PIXELS_Y": [1, 4], "USE_LOCAL": [0, 1]},
    "large": {
        "GROUP_X": [16, 32, 64],
        "GROUP_Y": [1, 2, 4],
        "PIXELS_X": [1, 2, 4],
        "PIXELS_Y": [1, 2, 4, 8],
        "USE_LOCAL": [0, 1],
    },
}

kernel_tuner = importlib.import_module("kernel_tuner")
file_utils = importlib.import_module("kernel_tuner.file_utils")
numpy = importlib.import_module("numpy")


def clwb(*arguments: object) -> Any:
    command = [str(CLWB), "--json", *map(str, arguments)]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


class Recording:
    """A T4 file, as the cache that Kernel Tuner's simulator reads."""

    def __init__(self, path: Path, folder: Path) -> None:
        data = path.read_bytes()
        self.document = json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)
        results = [each for each in self.document["results"] if each["invalidity"] != "constraints"]
        names = list(results[0]["configuration"])
        self.values = {name: sorted({each["configuration"][name] for each in results}) for name in names}
        self.entries = {}
        for each in results:
            value = each["measurements"][0]["value"] if each["invalidity"] == "correct" else "RuntimeFailedConfig"
            costs = dict.fromkeys(["compile_time", "verification_time", "benchmark_time", "strategy_time"], 0)
            key = ",".join(str(each["configuration"][name]) for name in names)
            self.entries[key] = {**each["configuration"], **costs, "time": value, "times": []}
        self.optimum = min(each["time"] for each in self.entries.values() if not isinstance(each["time"], str))
        self.cache = folder / "cache.json"
        heading = {"device_name": "recorded", "kernel_name": "k", "problem_size": [1], "objective": "time"}
        lists = {"tune_params_keys": names, "tune_params": self.values}
        self.cache.write_text(json.dumps({**heading, **lists, "cache": self.entries}))

    def simulate(self, strategy: str, budget: int, seed: int) -> float:
        """The best time among the first `budget` different candidates. A colon in `strategy` sets its method."""
        strategy, _, method = strategy.partition(":")
        settings = {"max_fevals": budget, **({"method": method} if method else {})}
        random.seed(seed)
        numpy.random.seed(seed)
        entries, names = self.entries, list(self.values)

        def is_recorded(values: dict[str, Any]) -> bool:
            return ",".join(str(values[name]) for name in names) in entries

        results, _ = kernel_tuner.tune_kernel(
            "k",
            "__kernel void k() {}",
            [1],
            [],
            self.values,
            restrictions=is_recorded,
            lang="OpenCL",
            cache=str(self.cache),
            simulation_mode=True,
            strategy=strategy,
            strategy_options={} if strategy == "brute_force" else settings,
            quiet=True,
        )
        times = {tuple(each[name] for name in names): each.get("time") for each in results}
        return min(each for each in list(times.values())[:budget] if isinstance(each, float))


def replay(options: argparse.Namespace, folder: Path) -> bool:
    seeds = range(1, options.seeds + 1)
    for path in options.files:
        recording = Recording(path, folder)
        print(path.name)
        for strategy in options.ours.replace(",", " ").split():
            common = ["tune", "--replay", path, "--budget", options.budget, "--strategy", strategy]
            replies = [clwb(*common, "--seed", seed) for seed in seeds]
            share = statistics.mean(recording.optimum / reply["best"]["time_ms"] for reply in replies)
            thinking = statistics.mean(reply["thinking_ms"] for reply in replies) / options.budget
            print(f"  clwb {strategy}: {share:.3f}, thinking {thinking:.2f} ms a try", flush=True)
        for strategy in options.theirs.replace(",", " ").split():
            shares = [recording.optimum / recording.simulate(strategy, options.budget, seed) for seed in seeds]
            print(f"  Kernel Tuner {strategy}: {statistics.mean(shares):.3f}", flush=True)
    return True


def empty_caches(folder: Path) -> None:
    folder.mkdir()
    for name in ["POCL_CACHE_DIR", "CUDA_CACHE_PATH", "XDG_CACHE_HOME", "XDG_DATA_HOME"]:
        os.environ[name] = str(folder)


def tune_with_kernel_tuner(space: dict[str, list[int]], size: int, device: str) -> Any:
    image = numpy.random.rand(size + FILTER - 1, size + FILTER - 1).astype(numpy.float32)
    weights = numpy.random.rand(FILTER, FILTER).astype(numpy.float32)
    expected = sum(image[y : y + size, x : x + size] * weights[y, x] for y in range(FILTER) for x in range(FILTER))
    platform, index = same_device.numbers_of(device)
    results, environment = kernel_tuner.tune_kernel(
        "convolve",
        EXAMPLE.with_suffix(".cl").read_text(),
        (size, size),
        [image, weights, numpy.zeros_like(expected), numpy.int32(size), numpy.int32(size)],
        space,
        block_size_names=["GROUP_X", "GROUP_Y"],
        grid_div_x=["GROUP_X", "PIXELS_X"],
        grid_div_y=["GROUP_Y", "PIXELS_Y"],
        answer=[None, None, expected, None, None],
        lang="OpenCL",
        platform=platform,
        device=index,
        quiet=True,
    )
    print(f"Kernel Tuner ran on {environment['device_name']}.")
    return results


def time_in_turns(problem: list[Any], winners: dict[str, dict[str, int]]) -> dict[str, float]:
    times: dict[str, list[float]] = {name: [] for name in winners}
    for _ in range(ROUNDS):
        for name, winner in winners.items():
            run = clwb("run", *problem, *[f"--param={key}={value}" for key, value in winner.items()], "--repeat", 20)
            times[name].append(run["kernel_ns"]["median"] / 1e6)
    return {name: statistics.median(each) for name, each in times.items()}


def live(options: argparse.Namespace, folder: Path) -> bool:
    space = SPACES[options.space]
    problem = [EXAMPLE.with_suffix(".clwb"), "--device", options.device]
    problem += [f"--param=W={options.size}", f"--param=H={options.size}"]
    lists = [f"--param={name}={','.join(map(str, values))}" for name, values in space.items()]
    empty_caches(folder / "ours")
    began = time.monotonic()
    ours = clwb("tune", *problem, *lists, "--strategy", "exhaustive", "--out", folder / "ours.json")
    our_seconds = time.monotonic() - began
    empty_caches(folder / "theirs")
    began = time.monotonic()
    results = tune_with_kernel_tuner(space, options.size, ours["device"]["name"])
    their_seconds = time.monotonic() - began
    best = min((each for each in results if isinstance(each.get("time"), float)), key=lambda each: each["time"])
    theirs = {name: best[name] for name in space}
    print(f"{ours['device']['name']}, {ours['counts']}")
    print(f"clwb {our_seconds:.1f} s, Kernel Tuner {their_seconds:.1f} s: {their_seconds / our_seconds:.2f} times")
    winners = {"clwb": {name: ours["best"]["parameters"][name] for name in space}, "Kernel Tuner": theirs}
    ms = time_in_turns(problem, winners)
    for name, winner in winners.items():
        print(f"{name}'s winner {winner}: correct, {ms[name]:.3f} ms by events")
    as_good = winners["clwb"] == theirs or ms["clwb"] <= 1.05 * ms["Kernel Tuner"]

    recording = Recording(folder / "ours.json", folder)
    _, schema = file_utils.output_file_schema("results")
    importlib.import_module("jsonschema").validate(recording.document, schema)
    found = recording.simulate("brute_force", len(recording.entries), 1)
    print(f"Our T4 file meets Kernel Tuner's schema. Its simulator finds {found} ms in it; we {recording.optimum} ms.")
    file_utils.store_output_file(str(folder / "theirs.json"), results, space)
    replayed = clwb("tune", "--replay", folder / "theirs.json", "--strategy", "exhaustive")["best"]["time_ms"]
    print(f"We find {replayed} ms in its T4 file; it {best['time']} ms.")
    exchanged = found == recording.optimum and replayed == best["time"]
    return bool(exchanged and as_good and 2 * our_seconds <= their_seconds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    replaying = commands.add_parser("replay")
    replaying.add_argument("files", nargs="+", type=Path)
    replaying.add_argument("--seeds", type=int, default=30)
    replaying.add_argument("--budget", type=int, default=220)
    replaying.add_argument("--ours", default="model,local,random", help="strategies, separated by commas")
    replaying.add_argument("--theirs", default=STRATEGIES, help="likewise; NAME:METHOD sets the option `method`")
    replaying.set_defaults(action=replay)
    running = commands.add_parser("live")
    running.add_argument("--device", default="gpu")
    running.add_argument("--size", type=int, default=4096)
    running.add_argument("--space", choices=SPACES, default="large")
    running.set_defaults(action=live)
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        return 0 if options.action(options, Path(folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
