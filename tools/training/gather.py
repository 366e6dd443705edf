#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes the kit that train.py needs on another machine: compressed speech, and the program that analyses it.

Needs Debian's package lists, ffmpeg, NumPy and `./run build`. See docs/training.md.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import frames
from voices import LEFT_OUT, VOICES, Voice

BUILD = Path(__file__).resolve().parents[2] / "build" / "release"
FFMPEG = ["ffmpeg", "-v", "error", "-y"]
RAW = ["-f", "f32le", "-ac", "1", "-ar", str(frames.RATE)]
FILES_AT_ONCE = 40
# Of the speaking frames. It leaves room for the augmentation's gain of up to 19 dB.
LEVEL_DECIBELS = -26
PAUSE_DECIBELS = -35
KEPT_PAUSE_FRAMES = 15
# Every Linux machine has these, and they must match its kernel and its loader.
SYSTEM_LIBRARIES = ("libc.", "libm.", "libstdc++.", "libgcc_s.")

Samples = NDArray[np.float32]


def unpack(package: str, folder: Path) -> Path:
    """Returns its usr/share. The package is not installed."""
    unpacked = folder / package
    if not unpacked.exists():
        work = folder / f"{package}.part"
        work.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", "-qq", package], cwd=work, check=True)
        archive = next(work.glob("*.deb"))
        subprocess.run(["dpkg-deb", "--extract", archive, work], check=True)
        archive.unlink()
        work.rename(unpacked)
    return unpacked / "usr" / "share"


def decode(files: list[Path]) -> Samples:
    inputs = [word for file in files for word in ("-i", str(file))]
    each = "".join(f"[{n}:a]aformat=flt:{frames.RATE}:mono[in{n}];" for n in range(len(files)))
    joined = "".join(f"[in{n}]" for n in range(len(files))) + f"concat=n={len(files)}:v=0:a=1,asetpts=N/SR/TB"
    command = [*FFMPEG, *inputs, "-filter_complex", each + joined, *RAW, "-"]
    return np.frombuffer(
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True).stdout, "<f4"
    )


def tidy(speech: Samples) -> Samples:
    """Sets the level, and cuts the middle out of long pauses."""
    pieces = speech[: len(speech) - len(speech) % frames.FRAME_SAMPLES].reshape(-1, frames.FRAME_SAMPLES)
    powers = pieces.var(axis=1)
    speaking = powers > np.percentile(powers, 95) * 10 ** (PAUSE_DECIBELS / 10)
    near_speech = np.convolve(speaking, np.ones(2 * KEPT_PAUSE_FRAMES + 1), "same") > 0
    gain = 10 ** (LEVEL_DECIBELS / 20) / np.sqrt(powers[speaking].mean())
    return np.asarray(pieces[near_speech].ravel() * gain, np.float32)


def collect(voice: Voice, share: Path, part: float) -> Samples:
    wanted = int(part * voice.minutes * 60 * frames.RATE / len(voice.patterns))
    speakers = []
    for pattern in voice.patterns:
        files = sorted(file for file in share.glob(pattern) if not any(word in str(file) for word in LEFT_OUT))
        if not files:
            raise ValueError(f"{voice.package} has no {pattern}.")
        random.Random(0).shuffle(files)
        batches: list[Samples] = []
        while files and sum(map(len, batches)) < wanted:
            batches.append(tidy(decode(files[:FILES_AT_ONCE])))
            del files[:FILES_AT_ONCE]
        speakers.append(np.concatenate(batches)[:wanted])
    return np.concatenate(speakers)


def compress(speech: Samples, path: Path, kilobits: int) -> None:
    opus = ["-c:a", "libopus", "-b:a", f"{kilobits}k", "-vbr", "constrained", "-compression_level", "5", "-bitexact"]
    command = [*FFMPEG, *RAW, "-i", "-", *(opus if kilobits else ["-sample_fmt", "s16"]), str(path)]
    subprocess.run(command, input=speech.tobytes(), check=True)


def copy_program(kit: Path) -> None:
    subprocess.run(["cmake", "--build", BUILD, "--target", frames.PROGRAM], check=True)
    program = BUILD / "bin" / frames.PROGRAM
    shutil.copy(program, kit / "bin")
    for name, path in re.findall(r"(\S+) => (/\S+)", subprocess.check_output(["ldd", program], text=True)):
        if not name.startswith(SYSTEM_LIBRARIES):
            shutil.copy(path, kit / "lib" / name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kit", type=Path, help="a new folder")
    parser.add_argument("--packages", type=Path, default=BUILD.parent / "speech", help="where downloads are kept")
    parser.add_argument("--kilobits", type=int, default=32, help="a second, of Opus; 0 is FLAC; default: %(default)s")
    parser.add_argument("--part", type=float, default=1, help="of each voice's minutes, for a small trial")
    arguments = parser.parse_args()
    if not 0 < arguments.part <= 1 or not (arguments.kilobits == 0 or 6 <= arguments.kilobits <= 256):
        parser.error("--part must be above 0 and at most 1, and --kilobits 0 or from 6 to 256")
    kit = arguments.kit.resolve()
    kit.mkdir(parents=True)
    for folder in ("bin", "lib", "speech", "copyright"):
        (kit / folder).mkdir()
    copy_program(kit)

    recordings = []
    for voice in VOICES:
        share = unpack(voice.package, arguments.packages.resolve())
        speech = collect(voice, share, arguments.part)
        file = f"speech/{voice.name}.{'opus' if arguments.kilobits else 'flac'}"
        compress(speech, kit / file, arguments.kilobits)
        shutil.copy(share / "doc" / voice.package / "copyright", kit / "copyright" / voice.package)
        recordings.append(frames.Recording(file, len(speech), *voice.stretch, voice.held_out))
        print(f"{voice.name:16} {len(speech) / frames.RATE / 60:5.1f} minutes", flush=True)
    frames.write_index(kit, recordings)
    print(f"{kit}: {sum(file.stat().st_size for file in kit.rglob('*') if file.is_file()) / 2**20:.1f} MiB")


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"gather.py: {error}")
