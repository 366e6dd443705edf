#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Times whole `clwb lpcnet` commands, in turns with FreeDV's `lpcnet_enc -s` and `lpcnet_dec -s` on the same speech.

Each command is held to one core, as the peer is, except for the batch. A first round fills the caches and is left out.
"""

import argparse
import gzip
import json
import os
import statistics
import subprocess
import tempfile
import time
import wave
from collections.abc import Sequence
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build" / "release"
PACKET_BYTES = 52
BATCH_PACKETS = 140  # 4.2 s


def timed(command: Sequence[str | Path], scratch: Path, one_core: bool = True) -> tuple[float, bytes]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)} if one_core else cores)
    settings = {"XDG_DATA_HOME": str(scratch)} | ({"POCL_MAX_PTHREAD_COUNT": "1"} if one_core else {})
    start = time.perf_counter()
    done = subprocess.run(command, cwd=scratch, capture_output=True, env=os.environ | settings, check=False)
    seconds = time.perf_counter() - start
    os.sched_setaffinity(0, cores)
    if done.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{(done.stdout + done.stderr).decode(errors='replace')}")
    return seconds, done.stdout


def write_speech(source: Path, times: int, scratch: Path) -> None:
    with wave.open(str(source)) as sound, wave.open(str(scratch / "speech.wav"), "wb") as copy:
        if (sound.getframerate(), sound.getnchannels(), sound.getsampwidth()) != (16_000, 1, 2):
            raise SystemExit(f"{source} must be 16-bit mono at 16 kHz.")
        samples = times * sound.readframes(sound.getnframes())
        copy.setparams(sound.getparams())
        copy.writeframes(samples)
    (scratch / "speech.raw").write_bytes(samples)


def write_batch(clwb: Path, count: int, scratch: Path) -> list[str]:
    """Excerpts that all differ. Each further pass over the speech begins one sample later."""
    samples = (scratch / "speech.raw").read_bytes()
    excerpts: list[bytes] = []
    for shift in range(count):
        encode: list[str | Path] = [clwb, "lpcnet", "encode", "-", "-"]
        bits = subprocess.run(encode, input=samples[2 * shift :], capture_output=True, check=True).stdout
        length = min(BATCH_PACKETS * PACKET_BYTES, len(bits))
        excerpts += [bits[start : start + length] for start in range(0, len(bits) - length + 1, PACKET_BYTES)]
        if len(excerpts) >= count:
            break
    for index, excerpt in enumerate(excerpts[:count]):
        (scratch / f"{index}.bits").write_bytes(excerpt)
    (scratch / "batch").mkdir()
    return [f"{index}.bits" for index in range(count)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="FreeDV's lpcnet_dec; without it only our side runs")
    parser.add_argument("--peer-encoder", type=Path, help="FreeDV's lpcnet_enc")
    parser.add_argument("--speech", type=Path, help="by default the bundled clip, ten times over")
    parser.add_argument("--strategies", default="device,host,portable")
    parser.add_argument("--batch", type=int, help="different streams at once; by default 16 for each compute unit")
    parser.add_argument("--device", default="", help="as for clwb")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--clwb", type=Path, default=BUILD / "bin" / "clwb")
    arguments = parser.parse_args()
    clwb = arguments.clwb.resolve()
    bundled = clwb.parent.parent / "share" / "clworkbench" / "lpcnet"
    options = ["--json", "--device", arguments.device]

    seconds: dict[str, list[float]] = {}
    factors: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        write_speech(arguments.speech or bundled / "clip.wav", 1 if arguments.speech else 10, scratch)
        (scratch / "model.f32").write_bytes(gzip.decompress((bundled / "speech-model.f32.gz").read_bytes()))
        (scratch / "test_lpcnet_statesq.f32").symlink_to(os.devnull)  # The peer writes its states there.
        platforms = json.loads(timed([clwb, "devices", *options], scratch, one_core=False)[1])["platforms"]
        device = next(each for platform in platforms for each in platform["devices"] if each["default"])
        batch = write_batch(clwb, arguments.batch or 16 * device["properties"]["CL_DEVICE_MAX_COMPUTE_UNITS"], scratch)

        # A decoder's time does not depend on whose codebooks made the stream.
        commands: dict[str, list[str | Path]] = {"encode": [clwb, "lpcnet", "encode", "speech.wav", "speech.bits"]}
        if arguments.peer_encoder:
            commands["lpcnet_enc"] = [arguments.peer_encoder.resolve(), "-s", "-i", "speech.raw", "-u", "peer.bits"]
        if arguments.peer:
            commands["lpcnet_dec"] = [arguments.peer.resolve(), "-s", "-r", "model.f32", "-i", "speech.bits"]
            commands["lpcnet_dec"] += ["-u", "peer.raw"]
        for strategy in arguments.strategies.split(","):
            commands[strategy] = [clwb, "lpcnet", "decode", "speech.bits", "ours.wav", "--strategy", strategy, *options]
        commands["batch"] = [clwb, "lpcnet", "decode", *batch, "batch", *options]
        for _ in range(1 + arguments.rounds):
            for name, command in commands.items():
                on_one_core = name != "batch" and (device["type"] == "cpu" or name in ("encode", "host"))
                took, output = timed(command, scratch, on_one_core)
                seconds.setdefault(name, []).append(took)
                if "--json" in command:
                    factors.setdefault(name, []).append(json.loads(output)["realtime_factor"])

    print(f"{device['name']}; the batch is {len(batch)} streams")
    for name, (_, *values) in seconds.items():
        line = f"{name:12}{statistics.median(values):7.2f} s ({min(values):.2f} to {max(values):.2f})"
        peer = "lpcnet_enc" if name == "encode" else "lpcnet_dec" if name in factors and name != "batch" else ""
        if peer in seconds:
            ratios = [theirs / ours for ours, theirs in zip(values, seconds[peer][1:], strict=True)]
            line += f"  {statistics.median(ratios):.2f} times as fast as the peer"
        if name in factors:
            line += f"  realtime_factor {statistics.median(factors[name][1:]):,.1f}"
        print(line)


if __name__ == "__main__":
    main()
