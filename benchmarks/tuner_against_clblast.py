#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Tunes the matrix multiply example, and times its winner in turns with CLBlast's SGEMM. Needs pyopencl and CLBlast.

Both are timed by the host's clock over batches of calls, as CLBlast's event covers only its last kernel. Ends with
status 1 unless ours reaches 0.95 of CLBlast's best rate.
"""

import argparse
import ctypes
import importlib
import json
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import same_device

ROOT = Path(__file__).resolve().parent.parent
CLWB = ROOT / "build" / "release" / "bin" / "clwb"
EXAMPLE = ROOT / "kernels" / "examples" / "matmul_tunable"
LEAST_RATIO = 0.95
BATCH_SECONDS = 0.05
ROW_MAJOR = 101
NOT_TRANSPOSED = 111
SINGLE_PRECISION = 32
XGEMM_NAMES = b"GEMMK KREG KWG KWI MDIMA MDIMC MWG NDIMB NDIMC NWG SA SB STRM STRN VWM VWN".split()

cl = importlib.import_module("pyopencl")
numpy = importlib.import_module("numpy")


def clblast_call(library: str, queue: Any, n: int, buffers: list[Any]) -> Callable[[], None]:
    sgemm = ctypes.CDLL(library).CLBlastSgemmWithTempBuffer
    # Or it would make one in every call.
    scratch = cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, 16 * (n + 256) ** 2)
    side, zero = ctypes.c_size_t(n), ctypes.c_size_t(0)
    a, b, c = [(ctypes.c_void_p(buffer.int_ptr), zero, side) for buffer in buffers]
    shape = (ROW_MAJOR, NOT_TRANSPOSED, NOT_TRANSPOSED, side, side, side)
    handle = ctypes.c_void_p(queue.int_ptr)

    def call() -> None:
        rest = (ctypes.byref(handle), None, ctypes.c_void_p(scratch.int_ptr))
        if status := sgemm(*shape, ctypes.c_float(1), *a, *b, ctypes.c_float(0), *c, *rest):
            raise RuntimeError(f"CLBlastSgemm gave {status}")

    return call


def override_parameters(library: str, queue: Any, values: list[int]) -> None:
    names = (ctypes.c_char_p * len(XGEMM_NAMES))(*XGEMM_NAMES)
    numbers = (ctypes.c_size_t * len(XGEMM_NAMES))(*values)
    device, count = ctypes.c_void_p(queue.device.int_ptr), ctypes.c_size_t(len(values))
    override = ctypes.CDLL(library).CLBlastOverrideParameters
    if status := override(device, b"Xgemm", SINGLE_PRECISION, count, names, numbers):
        raise RuntimeError(f"CLBlastOverrideParameters gave {status}")


def our_call(best: Any, queue: Any, n: int, buffers: list[Any]) -> Callable[[], None]:
    kernel = cl.Program(queue.context, EXAMPLE.with_suffix(".cl").read_text()).build(best["options"]).matmul_tunable
    values = best["parameters"]
    group = (values["GROUP_X"], values["GROUP_Y"])
    block = (values["COLUMNS"] * values["VECTOR"], values["ROWS"])
    items = tuple(-(-n // (side * each)) * side for side, each in zip(group, block, strict=True))

    def call() -> None:
        kernel(queue, items, group, *buffers)

    return call


def seconds_of(call: Callable[[], None], queue: Any, batch: int) -> float:
    began = time.perf_counter()
    for _ in range(batch):
        call()
    queue.finish()
    return (time.perf_counter() - began) / batch


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clblast", default="libclblast.so.1", help="the library's path")
    parser.add_argument("--device", default="gpu")
    parser.add_argument("--size", type=int, default=4096)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--budget", type=int, default=300)
    parser.add_argument(
        "--xgemm",
        action="append",
        default=[],
        metavar="V,V,...",
        help="also time CLBlast with this row of its database",
    )
    parser.add_argument("--param", action="append", default=[], metavar="NAME=V,...", help="as for clwb tune")
    options = parser.parse_args()
    n = options.size
    command = [str(CLWB), "tune", str(EXAMPLE.with_suffix(".clwb")), "--json", f"--device={options.device}"]
    command += [f"--param=N={n}", f"--budget={options.budget}", *(f"--param={each}" for each in options.param)]
    tuned = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    print(f"{tuned['device']['name']}: {tuned['best']['options']} of {tuned['counts']}")

    platform, index = same_device.numbers_of(tuned["device"]["name"])
    queue = cl.CommandQueue(cl.Context([cl.get_platforms()[platform].get_devices()[index]]))
    a, b, c = numpy.random.rand(3, n, n).astype(numpy.float32)
    buffers = [cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=matrix) for matrix in (a, b, c)]
    ours, theirs = our_call(tuned["best"], queue, n, buffers), clblast_call(options.clblast, queue, n, buffers)
    expected = a @ b

    def compare(name: str) -> float:
        for call in (ours, theirs):
            cl.enqueue_copy(queue, buffers[2], numpy.zeros_like(c))
            call()
            cl.enqueue_copy(queue, c, buffers[2])
            numpy.testing.assert_allclose(c, expected, rtol=1e-3)
        batches = {call: math.ceil(BATCH_SECONDS / seconds_of(call, queue, 1)) for call in (ours, theirs)}
        rounds = [[seconds_of(call, queue, batch) for call, batch in batches.items()] for _ in range(options.rounds)]
        our_rate, their_rate = (2 * n**3 / statistics.median(each) / 1e9 for each in zip(*rounds, strict=True))
        print(f"Both correct. clwb {our_rate:.1f} GFLOP/s, {name} {their_rate:.1f}: {our_rate / their_rate:.2f}")
        return float(our_rate / their_rate)

    ratios = [compare("CLBlast")]
    for row in options.xgemm:
        override_parameters(options.clblast, queue, [int(value) for value in row.split(",")])
        ratios.append(compare(f"CLBlast with {row}"))
    return 0 if min(ratios) >= LEAST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
