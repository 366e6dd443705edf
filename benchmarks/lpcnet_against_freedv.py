#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Times LPCNet's strategies through `clwb`, in turns with FreeDV's `lpcnet_dec -s` on the same stream and model.

A CPU device is held to one core, as the peer is, except for many streams.
"""

import argparse
import gzip
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build" / "release"
BUNDLED = BUILD / "share" / "clworkbench" / "lpcnet"
CLWB = BUILD / "bin" / "clwb"
PACKET_BYTES = 52
PACKET_SECONDS = 0.03


def ours(strategy: str, stream: Path, options: list[str], scratch: Path) -> float:
    one_core = {} if strategy == "streams" else {"POCL_MAX_PTHREAD_COUNT": "1"}
    command = [str(CLWB), "lpcnet", "decode", str(stream), str(scratch / "ours.wav"), "--strategy", strategy, "--json"]
    finished = subprocess.run(command + options, stdout=subprocess.PIPE, env=os.environ | one_core, check=False)
    result = json.loads(finished.stdout)
    if result["status"] != "ok":
        raise SystemExit("\n".join(finding["message"] for finding in result["findings"]))
    return float(result["realtime_factor"])


def peer_seconds(program: Path, stream: Path, scratch: Path) -> float:
    command = [str(program), "-s", "-r", "model.f32", "-i", str(stream), "-u", "peer.raw"]
    start = time.perf_counter()
    subprocess.run(command, cwd=scratch, capture_output=True, check=True)
    return time.perf_counter() - start


def peer(program: Path, stream: Path, scratch: Path) -> float:
    """Without its start-up, which a stream of one packet measures, since ours leaves out building."""
    packets = stream.stat().st_size // PACKET_BYTES
    seconds = peer_seconds(program, stream, scratch) - peer_seconds(program, scratch / "packet.bits", scratch)
    return (packets - 1) * PACKET_SECONDS / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="FreeDV's lpcnet_dec; without it only our side runs")
    parser.add_argument("--stream", type=Path, help="by default the bundled clip's, ten times over")
    parser.add_argument("--codebooks", help="those of the stream")
    parser.add_argument("--strategies", default="device,half,portable,streams")
    parser.add_argument("--device", help="as for clwb")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    options = [f"--{name}={value}" for name in ("device", "codebooks") if (value := getattr(arguments, name))]

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        stream = arguments.stream.resolve() if arguments.stream else scratch / "clip.bits"
        if not arguments.stream:
            subprocess.run([CLWB, "lpcnet", "encode", BUNDLED / "clip.wav", stream], capture_output=True, check=True)
            stream.write_bytes(10 * stream.read_bytes())
        (scratch / "packet.bits").write_bytes(stream.read_bytes()[:PACKET_BYTES])
        (scratch / "model.f32").write_bytes(gzip.decompress((BUNDLED / "speech-model.f32.gz").read_bytes()))
        (scratch / "test_lpcnet_statesq.f32").symlink_to(os.devnull)  # The peer writes its states there.

        factors: dict[str, list[float]] = {}
        for _ in range(arguments.rounds):
            if arguments.peer:
                factors.setdefault("peer", []).append(peer(arguments.peer.resolve(), stream, scratch))
            for strategy in arguments.strategies.split(","):
                factors.setdefault(strategy, []).append(ours(strategy, stream, options, scratch))

    for name, values in factors.items():
        line = f"{name:10} {statistics.median(values):8.1f} times real time ({min(values):.1f} to {max(values):.1f})"
        if "peer" in factors:
            ratios = [value / theirs for value, theirs in zip(values, factors["peer"], strict=True)]
            line += f"  {statistics.median(ratios):.2f} of the peer"
        print(line)


if __name__ == "__main__":
    main()
