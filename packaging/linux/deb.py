# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes the Debian package of a build. Its dependencies are those of the distribution that it is made on."""

import argparse
import email.utils
import gzip
import hashlib
import os
import socket
import tempfile
import textwrap
from pathlib import Path

from staging import SOURCES, cached, install, is_elf, require_translations, run, write

FULL = "clworkbench"
HEADLESS = "clworkbench-headless"
# What is opened at run time or started as a program, which dpkg-shlibdeps cannot see.
RELATIONS = {
    FULL: {
        "Depends": "ocl-icd-libopencl1 | libopencl1, pocl-opencl-icd | opencl-icd, libqt6sql6-sqlite, clang, clangd, "
        "qt6-qpa-plugins, fonts-dejavu-core",
        "Recommends": "pocl-opencl-icd, bubblewrap, openssh-client, binutils, qt6-translations-l10n, "
        "clang-19, libclc-15 | libclc-19, "
        "fonts-vlgothic | fonts-noto-cjk, gstreamer1.0-plugins-base, gstreamer1.0-plugins-good",
        "Suggests": "g++, ocl-icd-opencl-dev, qt6-wayland",
        "Provides": HEADLESS,
        "Conflicts": HEADLESS,
        "Replaces": HEADLESS,
    },
    # A server's driver often comes from its vendor's installer, which apt knows nothing of.
    HEADLESS: {
        "Depends": "ocl-icd-libopencl1 | libopencl1, libqt6sql6-sqlite",
        "Recommends": "pocl-opencl-icd | opencl-icd, clang, clang-19, libclc-15 | libclc-19, "
        "llvm-spirv-15 | llvm-spirv-19",
        "Suggests": "bubblewrap, openssh-client, binutils",
        "Conflicts": FULL,
        "Replaces": FULL,
    },
}
ABOUT = (
    "Open an OpenCL kernel and, with no host code, see whether it builds, whether it is right and where the time goes. "
    "When OpenCL itself does not work, see why and what to do about it."
)
DESCRIPTIONS = {
    FULL: ("build, check, time and tune OpenCL kernels", "This package holds the window and the command line."),
    HEADLESS: (
        "build, check, time and tune OpenCL kernels (command line)",
        "This package holds the command line and the worker alone, for machines with no display.",
    ),
}
COPYRIGHT = """\
CL Workbench

Copyright (C) {year} the authors of CL Workbench

This program is free software: you can redistribute it and modify it under the
terms of the GNU General Public License, version 3 or later. It comes with no
warranty. The licence is in /usr/share/common-licenses/GPL-3.

CREDITS.md names the libraries that it is built on, and the folder licences has
the notices of those that are compiled in. The bundled speech and the recordings
behind the speech model are under CC BY-SA 3.0, CC BY 3.0, the GPL and a BSD-like
licence; they are credited in /usr/share/clworkbench/lpcnet/CREDITS.md.
"""


def maintainer() -> str:
    """Whoever makes the package, if Debian's variables name them; else the author of the last commit."""
    if address := os.environ.get("DEBEMAIL"):
        return email.utils.formataddr((os.environ.get("DEBFULLNAME", "CL Workbench"), address))
    if (SOURCES / ".git").exists():
        return run("git", "-c", "safe.directory=*", "log", "-1", "--format=%an <%ae>", folder=SOURCES)
    return f"CL Workbench <root@{socket.getfqdn()}>"


def compress(path: Path) -> None:
    path.with_name(path.name + ".gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
    path.unlink()


def follow_policy(share: Path, name: str, version: str) -> None:
    documents = (share / "doc/clworkbench").rename(share / "doc" / name)
    (documents / "LICENSE").unlink()
    (documents / "LICENSE").symlink_to("../../common-licenses/GPL-3")
    date = email.utils.localtime()
    write(documents / "copyright", COPYRIGHT.format(year=date.year))
    change = f"{name} ({version}) unstable; urgency=medium\n\n  * CL Workbench {version}.\n\n"
    write(documents / "changelog", f"{change} -- {maintainer()}  {email.utils.format_datetime(date)}\n")
    for path in [documents / "changelog", *share.glob("man/man1/*.1")]:
        compress(path)
    (share / "zsh/site-functions").rename(share / "zsh/vendor-completions")


def libraries_of(binaries: list[Path], root: Path) -> list[str]:
    if not binaries:
        return []
    write(root.parent / "debian/control", "Source: clworkbench\n")
    return run("dpkg-shlibdeps", "-O", *binaries, folder=root.parent).partition("=")[2].split(", ")


def relations_of(name: str, root: Path) -> dict[str, str]:
    binaries = [path for path in sorted(root.rglob("*")) if is_elf(path)]
    needed = libraries_of(binaries, root)
    relations = dict(RELATIONS[name])
    relations["Depends"] = ", ".join([*needed, relations["Depends"]])
    return relations


def make_deb(build: Path, name: str, folder: Path) -> Path:
    version = cached(build, "CMAKE_PROJECT_VERSION")
    architecture = run("dpkg-architecture", "--query", "DEB_HOST_ARCH")
    package = folder / f"{name}_{version}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as work:
        root = Path(work, "root")
        install(build, root / "usr", with_window=name == FULL)
        follow_policy(root / "usr/share", name, version)
        files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
        sums = [f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files]
        write(root / "DEBIAN/md5sums", "".join(sums))
        synopsis, contents = DESCRIPTIONS[name]
        control = {
            "Package": name,
            "Version": version,
            "Architecture": architecture,
            "Maintainer": maintainer(),
            "Installed-Size": str(sum(-(-path.stat().st_size // 1024) for path in files)),
            **relations_of(name, root),
            "Section": "devel",
            "Priority": "optional",
            "Description": "\n ".join([synopsis, *textwrap.wrap(ABOUT, 76), ".", *textwrap.wrap(contents, 76)]),
        }
        write(root / "DEBIAN/control", "".join(f"{key}: {value}\n" for key, value in control.items()))
        folder.mkdir(parents=True, exist_ok=True)
        run("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", root, package)
    return package


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--headless", action="store_true", help="leave the window out")
    parser.add_argument("build", type=Path)
    parser.add_argument("folder", type=Path, help="where the package goes")
    arguments = parser.parse_args()
    require_translations()
    print(make_deb(arguments.build, HEADLESS if arguments.headless else FULL, arguments.folder))


if __name__ == "__main__":
    main()
