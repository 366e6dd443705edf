# SPDX-License-Identifier: GPL-3.0-or-later
"""Calls an experiment's reference function: reference.py FILE FUNCTION FOLDER KIND-NAME...

FOLDER has input-N.npy for the Nth name. It gets result-N.npy for each line of results.txt.
"""

import inspect
import runpy
import sys
import traceback
from collections.abc import Mapping
from pathlib import Path

import numpy as np


def main(file: str, name: str, folder: Path, inputs: list[str]) -> None:
    sys.path[0] = str(Path(file).parent)
    function = runpy.run_path(file).get(name)
    if not callable(function):
        sys.exit(f"{file} has no function {name}.")
    wanted = inspect.signature(function).parameters
    takes_all = any(each.kind == each.VAR_KEYWORD for each in wanted.values())
    arguments = {}
    for index, entry in enumerate(inputs):
        kind, _, key = entry.partition("-")
        if (takes_all or key in wanted) and key not in arguments:
            array = np.load(folder / f"input-{index}.npy")
            arguments[key] = array if kind == "buffer" else array[0]
    results = function(**arguments)
    if not isinstance(results, Mapping) or not results:
        sys.exit(f'{name} must return the buffers by name, as in {{"out": a + b}}.')
    for index, result in enumerate(results.values()):
        np.save(folder / f"result-{index}.npy", np.atleast_1d(result), allow_pickle=False)
    (folder / "results.txt").write_text("\n".join(results), encoding="utf-8")


if __name__ == "__main__":
    try:
        main(sys.argv[1], sys.argv[2], Path(sys.argv[3]), sys.argv[4:])
    except Exception as error:
        places = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == sys.argv[1]]
        sys.exit("".join(f"line {frame.lineno}: " for frame in places[-1:]) + f"{type(error).__name__}: {error}")
