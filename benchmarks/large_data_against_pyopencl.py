#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Times whole commands on large buffers: `clwb run` from file to file beside a PyOpenCL script, and tune beside sweep.

Each command runs several times in a row, and the first run is left out. Memory is the largest sum of the proportional
set sizes of a command's processes, in one more run. Needs NumPy.
"""

import argparse
import contextlib
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

CLWB = Path(__file__).resolve().parent.parent / "build" / "release" / "bin" / "clwb"
REPEATS = 3  # after one warm-up
KERNEL = """__kernel void scale(__global const float *in, __global float *out)
{ out[get_global_id(0)] = 2 * in[get_global_id(0)]; }"""
PEER = f"""import sys, numpy as np, pyopencl as cl
path, name = sys.argv[1:]
data = np.load(path) if path.endswith("npy") else np.loadtxt(path, delimiter=",", dtype="f4").ravel()
context = cl.Context([next(d for p in cl.get_platforms() for d in p.get_devices() if d.name.strip() == name)])
queue = cl.CommandQueue(context)
kernel = cl.Program(context, open("scale.cl").read()).build().scale
given, result = (cl.Buffer(context, cl.mem_flags.READ_WRITE, data.nbytes) for _ in range(2))
out = np.empty_like(data)
for _ in range({1 + REPEATS}):
    cl.enqueue_copy(queue, given, data)
    kernel(queue, data.shape, None, given, result)
    cl.enqueue_copy(queue, out, result)
np.save("peer.npy", out)
"""


def memory_of(process: int) -> int:
    """In KiB, with its children."""
    with contextlib.suppress(OSError, IndexError):  # It may end meanwhile.
        own = int(Path(f"/proc/{process}/smaps_rollup").read_text().split("Pss:")[1].split()[0])
        lists = [path.read_text() for path in Path(f"/proc/{process}/task").glob("*/children")]
        return own + sum(memory_of(int(child)) for child in " ".join(lists).split())
    return 0


def measure(name: str, command: list[str], folder: str, rounds: int) -> float:
    seconds = []
    peak = 0
    for index in range(rounds + 2):
        with tempfile.TemporaryDirectory() as home:  # The tuner must not find its earlier results.
            start = time.perf_counter()
            settings = os.environ | {"XDG_DATA_HOME": home}
            with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, env=settings) as process:
                while index > rounds and process.poll() is None:
                    peak = max(peak, memory_of(process.pid))
            seconds.append(time.perf_counter() - start)
        if process.returncode != 0:
            raise SystemExit(f"This failed: {' '.join(command)}")
    timed = seconds[1:-1]
    print(f"{name:24}{statistics.median(timed):6.2f} s ({min(timed):.2f} to {max(timed):.2f}){peak // 1024:7} MiB")
    return statistics.median(timed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="a Python that has PyOpenCL; without it only our side runs")
    parser.add_argument("--device", default="", help="as for clwb")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--clwb", type=Path, default=CLWB)
    arguments = parser.parse_args()

    def clwb(words: str) -> list[str]:
        return [str(arguments.clwb.resolve()), *words.split(), "--device", arguments.device]

    platforms = json.loads(subprocess.run(clwb("devices --json"), capture_output=True, check=True).stdout)["platforms"]
    device = next(each["name"] for platform in platforms for each in platform["devices"] if each["default"])
    print(device)
    with tempfile.TemporaryDirectory() as folder:
        values = np.random.default_rng(1).random(100_000_000, dtype=np.float32)
        np.save(f"{folder}/in.npy", values)
        np.savetxt(f"{folder}/in.csv", values[:10_000_000].reshape(-1, 10), delimiter=",", fmt="%.7g")
        del values
        Path(folder, "scale.cl").write_text(KERNEL)
        os.sync()

        for source in ("in.npy", "in.csv"):
            run = clwb(f"run scale.cl --arg in=@{source} --repeat {REPEATS} --dump out=ours.npy")
            ours = measure(f"run from {source}", run, folder, arguments.rounds)
            if arguments.peer:
                theirs = measure("PyOpenCL", [arguments.peer, "-c", PEER, source, device], folder, arguments.rounds)
                if not np.array_equal(np.load(f"{folder}/ours.npy").ravel(), np.load(f"{folder}/peer.npy")):
                    raise SystemExit("The results differ.")
                print(f"  {theirs / ours:.2f} times as fast as the peer")

        sizes = "scale.cl --global 20000000 --arg in=20000000:random --arg out=20000000 --param @local=16,32,64,128"
        sweep, tune = (measure(name, clwb(f"{name} {sizes}"), folder, arguments.rounds) for name in ("sweep", "tune"))
        print(f"  tune takes {tune / sweep:.2f} times as long as sweep")


if __name__ == "__main__":
    main()
