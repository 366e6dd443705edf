#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs distributed.net's benchmark harness and `clwb rc5` on one device, and compares their keys a second.

A CPU is compared on one core, with the harness's assembly cores; a GPU with its OpenCL build. Our rate is that of a
whole search by the host's clock, without building. Ends with status 1 unless it is 1.15 times the peer's on a CPU, or
1.4 times on a GPU. The harness counts only the time that its thread runs, so a busy machine lowers the ratio.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CLWB = Path(__file__).resolve().parent.parent / "build" / "release" / "bin" / "clwb"
LEAST_CPU_RATIO = 1.15
LEAST_GPU_RATIO = 1.4
# The practice contest, far from its key.
CONTEST = "--plain 54686520756e6b6e --cipher 5a282d562a85b72f --iv 07ce591f86149a41 --start CA:00000000:00000000"


def run(command: list[str], folder: str) -> str:
    """In a scratch folder, which also keeps the user's remembered cores and checkpoints out of it."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            cwd=folder,
            env=os.environ | {"XDG_DATA_HOME": folder},
            check=False,
        )
    except OSError as error:
        sys.exit(f"Cannot start {command[0]}: {error.strerror}")
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def peer_rates(output: str) -> dict[str, float]:
    found = re.findall(r"Benchmark for core #\d+ \((.*)\)\s+[\d.:]+ \[([\d,.]+) keys/sec\]", output)
    if not found:
        sys.exit(f"The peer's output has no rate:\n{output}")
    return {name: float(rate.replace(",", "")) for name, rate in found}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="the harness's dnetc program")
    parser.add_argument("--device", default="", help="as clwb takes it, on this machine; by default the best")
    parser.add_argument("--peer-device", type=int, help="the same GPU, by the peer's own number")
    parser.add_argument("--peer-core", type=int, help="only this one of the peer's cores; each takes 20 s")
    parser.add_argument("--seconds", type=float, default=15, help="about how long our search takes")
    parser.add_argument("--clwb", type=Path, default=CLWB)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:

        def clwb(words: str) -> Any:
            command = [str(arguments.clwb.resolve()), *words.split(), "--json", "--device", arguments.device]
            return json.JSONDecoder().raw_decode(run(command, folder))[0]

        device = next(each for one in clwb("devices")["platforms"] for each in one["devices"] if each["default"])
        on_cpu = device["type"] == "cpu"
        if on_cpu:
            os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
            os.environ["POCL_MAX_PTHREAD_COUNT"] = "1"
        bench = clwb("rc5 bench --seconds 4")
        search = clwb(f"rc5 search {CONTEST} --count {round(bench['keys_per_second'] * arguments.seconds)}")

        peer = [str(arguments.peer.resolve())]
        peer += [] if arguments.peer_device is None else ["-devicenum", str(arguments.peer_device)]
        peer += ["-bench", "rc5-72"] + ([] if arguments.peer_core is None else [str(arguments.peer_core)])
        theirs = peer_rates(run(peer, folder))

    print(device["name"] + (", one core" if on_cpu else ""))
    rows = [(f"dnetc {name}", rate) for name, rate in theirs.items()]
    rows += [(f"clwb {core['name']}", core["keys_per_second"]) for core in bench["cores"] if core["passed"]]
    rows.append((f"clwb search, {search['core']} in groups of {search['group_size']}", search["keys_per_second"]))
    for name, rate in rows:
        print(f"{name:44}{rate / 1e6:12.1f} Mkeys/s")
    ratio = search["keys_per_second"] / max(theirs.values())
    least = LEAST_CPU_RATIO if on_cpu else LEAST_GPU_RATIO
    print(f"{'ratio to the best of the peer':44}{ratio:12.2f}{'' if ratio >= least else '  MISSED'}")
    return 0 if ratio >= least else 1


if __name__ == "__main__":
    sys.exit(main())
