# SPDX-License-Identifier: GPL-3.0-or-later
"""What the makers of the .deb and of the archive share."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2]
# Their code is compiled into the programs, so their notices must go along.
COMPILED_IN = [
    "breeze-icon-theme",
    "libcli11-dev",
    "libdtl-dev",
    "libeigen3-dev",
    "libtomlplusplus-dev",
    "opencl-c-headers",
    "opencl-clhpp-headers",
    "spirv-headers",
    "tao-pegtl-dev",
]


def run(*command: str | Path, folder: Path | None = None) -> str:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    if result.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout.strip()


def require_translations() -> None:
    if subprocess.run([sys.executable, SOURCES / "scripts/check-translations", "--strict"]).returncode != 0:
        raise SystemExit("No package is made until the translations are complete.")


def cached(build: Path, variable: str) -> str:
    """A variable of the build's CMake cache."""
    match = re.search(rf"^{variable}:\w+=(.*)$", (build / "CMakeCache.txt").read_text(), re.MULTILINE)
    if not match:
        raise SystemExit(f"{build} is not a build of CL Workbench: it has no {variable}.")
    return match[1]


def is_elf(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def copy(source: Path, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
    return target


def add_notices(prefix: Path, packages: Iterable[str]) -> None:
    for package in packages:
        copy(Path("/usr/share/doc", package, "copyright"), prefix / f"share/doc/clworkbench/licences/{package}.txt")


def install(build: Path, prefix: Path, with_window: bool) -> None:
    """Installs the build, stripped, with the notices of all that is compiled into it."""
    os.umask(0o022)
    for component in ["core", "window"] if with_window else ["core"]:
        run("cmake", "--install", build, "--prefix", prefix, "--component", component)
    for path in prefix.rglob("*"):
        is_program = path.is_dir() or path.parent == prefix / "bin"
        path.chmod(0o755 if is_program else 0o644)
        if is_elf(path):
            run(cached(build, "CMAKE_STRIP"), "--strip-unneeded", "--remove-section=.comment", path)
            run("patchelf", "--remove-rpath", path)
    add_notices(prefix, COMPILED_IN)
    if with_window:
        notice = "licences/ksyntax-highlighting.txt"
        copy(SOURCES / "packaging" / notice, prefix / "share/doc/clworkbench" / notice)
