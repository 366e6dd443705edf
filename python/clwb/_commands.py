# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns Python values into clwb's options and files, and calls it."""

import json
import os
import re
import shutil
import subprocess
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from types import MappingProxyType
from typing import Any, TypedDict, Unpack

import numpy as np

from ._arrays import Array, is_converted
from ._results import Device, Error, Json, Result, Run, Sweep, Tuning

Source = str | os.PathLike[str]
Scalar = str | float | np.generic
Arguments = Mapping[str, Array | list[Any] | tuple[Scalar, ...] | Scalar]
Values = Mapping[str, Scalar | Iterable[Scalar | tuple[int, ...]]]
NONE: Mapping[str, Any] = MappingProxyType({})


class Launch(TypedDict, total=False):
    """The keywords that run, check, sweep and tune share."""

    expect: Mapping[str, Array | list[Any]]
    kernel: str
    global_size: Scalar | Sequence[Scalar]
    local_size: Scalar | Sequence[Scalar] | None
    params: Mapping[str, Scalar]
    device: Device | str | None
    options: str | Sequence[str]
    absolute: float
    relative: float
    repeat: int
    timeout: float
    flags: Sequence[str]


def devices() -> list[Device]:
    """This machine's devices. Raises Error, with clwb's reason, if there are none."""
    result = Result(_call("devices"))
    if not result:
        raise Error(str(result))
    found = [device for platform in result.raw["platforms"] for device in platform["devices"]]
    return [Device(each["id"], each["name"], each["type"], each["default"], each) for each in found]


def run(source: Source, args: Arguments = NONE, *, outputs: Iterable[str] = (), **launch: Unpack[Launch]) -> Run:
    """Runs and times a kernel. Every array in `args` or `expect` is read back, and so are the buffers in `outputs`."""
    return _run(source, args, outputs, launch)


def check(source: Source, args: Arguments = NONE, *, outputs: Iterable[str] = (), **launch: Unpack[Launch]) -> Run:
    """Looks for bad accesses, races and other faults, and then does as `run` if there are none."""
    return _run(source, args, outputs, launch, "--check")


def sweep(source: Source, args: Arguments = NONE, *, over: Values, **launch: Unpack[Launch]) -> Sweep:
    """Times a kernel at every combination of the values in `over`."""
    with TemporaryDirectory(prefix="clwb-") as folder:
        return Sweep(_call("sweep", *_words(Path(folder), source, args, launch, over)))


def tune(source: Source, args: Arguments = NONE, *, over: Values = NONE, **launch: Unpack[Launch]) -> Tuning:
    """Searches `over`, and the experiment's own lists, for the fastest values that give the right result."""
    with TemporaryDirectory(prefix="clwb-") as folder:
        return Tuning(_call("tune", *_words(Path(folder), source, args, launch, over)))


def _run(source: Source, args: Arguments, outputs: Iterable[str], launch: Launch, *more: str) -> Run:
    given = {name: np.asarray(value) for name, value in args.items() if isinstance(value, np.ndarray | list)}
    names = dict.fromkeys([*given, *launch.get("expect", {}), *([outputs] if isinstance(outputs, str) else outputs)])
    with TemporaryDirectory(prefix="clwb-") as folder:
        dumps = {name: Path(folder, f"dump-{index}.npy") for index, name in enumerate(names)}
        words = _words(Path(folder), source, args, launch, {})
        raw = _call("run", *words, *more, *(f"--dump={name}={path}" for name, path in dumps.items()))
        found = {name: np.load(path) for name, path in dumps.items() if path.exists()}
    # A script may never print its result, and these two make the data differ from what it meant.
    for name, array in given.items():
        if name in found and is_converted(array.dtype, found[name].dtype):
            warnings.warn(f"{name} was converted from {array.dtype} to the kernel's {found[name].dtype}", stacklevel=3)
    if given and (guessed := [name for name in raw.get("guessed", []) if name not in ("global", "local")]):
        warnings.warn(f"No value was given for {', '.join(guessed)}, so clwb guessed", stacklevel=3)
    return Run(raw, found, {name: (array.dtype, array.shape) for name, array in given.items()})


def _words(folder: Path, source: Source, args: Arguments, launch: Launch, over: Values) -> list[str]:
    if unknown := launch.keys() - Launch.__annotations__.keys():
        raise TypeError(f"Unknown keywords: {', '.join(sorted(unknown))}. A kernel's arguments go into a dict.")
    if isinstance(source, str) and not re.fullmatch(r"[^\n{]*\.(cl|clwb)", source, re.IGNORECASE):
        (folder / "kernel.cl").write_bytes(source.encode())
        source = folder / "kernel.cl"
    words = [os.path.abspath(source)]

    def save(name: str, value: Any) -> Path:
        if isinstance(value, np.ma.MaskedArray):
            raise TypeError(f"{name} has a mask, which a kernel cannot see. Use its filled().")
        # The name is for clwb's messages, and the number keeps a and A apart where file names have no case.
        path = folder / (re.sub(r"\W", "_", name) + f"-{len(words)}.npy")
        np.save(path, np.asarray(value), allow_pickle=False)
        return path

    for name, value in args.items():
        spec = f"@{save(name, value)}" if isinstance(value, np.ndarray | list) else _text(value)
        words.append(f"--arg={name}={spec}")
    for name, array in launch.get("expect", {}).items():
        words.append(f"--expect={name}={save(name, array)}")
    for name, values in [*launch.get("params", {}).items(), *over.items()]:
        words.append(f"--param={name}={_text(values)}")
    for key, setting in launch.items():
        if key in ("expect", "params", "flags") or setting is None:
            continue
        if text := _text(setting, " " if key == "options" else ","):
            words.append(f"--{key.removesuffix('_size')}={text}")
    return [*words, *launch.get("flags", ())]


def _text(value: object, separator: str = ",") -> str:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, Device):
        return value.id
    if isinstance(value, str | float):
        return str(value)
    if isinstance(value, int):
        return str(int(value))  # True is 1
    if isinstance(value, Iterable) and not isinstance(value, bytes | bytearray | memoryview):
        return separator.join(_text(item, "x") for item in value)  # a list of groups is 8x8,16x16
    raise TypeError(f"clwb takes numbers, texts, tuples and NumPy arrays, not {type(value).__name__}.")


def _call(command: str, *words: str) -> Json:
    named = os.environ.get("CLWB")
    program = shutil.which(named or "clwb")
    if not program:
        cause = f"CLWB is {named!r}, which is not a program" if named else "There is no clwb on the PATH"
        raise Error(f"{cause}. Install CL Workbench, and put its clwb on the PATH or name it in the variable CLWB.")
    variables = {"CLWB_PYTHON": sys.executable, **os.environ}  # for an experiment whose reference is a function
    line = [program, command, "--json", *words]
    done = subprocess.run(line, stdin=subprocess.DEVNULL, capture_output=True, env=variables)
    try:
        raw: Json = json.loads(done.stdout)
        if done.returncode == 0 or raw["status"] != "ok":
            return raw
    except (ValueError, KeyError):
        pass
    said = (done.stderr or done.stdout).decode(errors="replace").strip()[-2000:]
    raise Error(f"{program} ended with exit status {done.returncode} and no usable result. {said}")
