# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes the archive that holds all that the programs need, but the C and C++ libraries. It is made on Debian.

bin/                      launchers
libexec/                  the window and the command line, beside a launcher of the worker
lib/clworkbench/          the worker and the layer
lib/clworkbench/system/   Debian's libraries, Qt's plugins, fonts, PoCL and Clang; grading's sandbox sees this folder
"""

import argparse
import os
import platform
import re
import shutil
import tempfile
from pathlib import Path

from staging import add_notices, cached, copy, install, require_translations, run, write

TEMPLATES = Path(__file__).resolve().parent / "bundled"
# The machine's GPU driver is loaded beside these, and may need newer ones than ours.
LEFT_TO_THE_SYSTEM = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|rt|pthread|resolv|stdc\+\+|gcc_s))\.so")
QT_PLUGINS = [
    "iconengines/libqsvgicon.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqxcb.so",
    "sqldrivers/libqsqlite.so",
]
FONTS = ["dejavu/DejaVuSans*.ttf", "vlgothic/VL-Gothic-Regular.ttf"]


class Bundle:
    """Copies the system's files into an installation, and remembers whose they are."""

    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix
        self.system = prefix / "lib/clworkbench/system"
        # PoCL looks for its data at ../../share/pocl from its own folder.
        self.libraries = self.system / "lib/shared"
        self.origins: set[Path] = set()

    def add(self, source: Path, target: Path) -> Path:
        self.origins.add(source.resolve())
        return copy(source, target)

    def add_all(self, folder: Path, patterns: list[str], target: Path) -> None:
        for pattern in patterns:
            files = [path for path in folder.glob(pattern) if path.is_file()]
            if not files:
                raise SystemExit(f"{folder / pattern} is missing.")
            for path in files:
                self.add(path, target / path.relative_to(folder))

    def add_binary(self, source: Path, target: Path) -> None:
        self.add_libraries_of(source)
        self.point_at_libraries(self.add(source, target))

    def add_libraries_of(self, binary: Path) -> None:
        for name, path in re.findall(r"^\s*(\S+) => (/\S+|not found)", run("ldd", binary), re.MULTILINE):
            if not LEFT_TO_THE_SYSTEM.match(name) and not (self.libraries / name).exists():
                if path == "not found":
                    raise SystemExit(f"{binary} needs {name}, which is missing.")
                self.point_at_libraries(self.add(Path(path), self.libraries / name))

    def point_at_libraries(self, binary: Path) -> None:
        """LD_LIBRARY_PATH would also reach ssh, compilers and recorded programs."""
        run("patchelf", "--set-rpath", f"$ORIGIN/{os.path.relpath(self.libraries, binary.parent)}", binary)

    def credit(self) -> None:
        # dpkg knows some files by the name that they had before /lib became a link to /usr/lib.
        patterns = [f"*{str(path).removeprefix('/usr')}" for path in self.origins]
        owners = {line.partition(": ")[0] for line in run("dpkg-query", "--search", *patterns).splitlines()}
        columns = "| ${Package} | ${source:Package} | ${source:Version} |\n"
        rows = run("dpkg-query", "--show", f"--showformat={columns}", *sorted(owners))
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
        documents = self.prefix / "share/doc/clworkbench"
        write(
            documents / "BUNDLED.md",
            f"# Bundled files\n\n`lib/clworkbench/system` holds files of these packages of {system}. Only their search "
            "paths\nwere changed. `licences` has their notices, and `apt-get source SOURCE=VERSION` fetches their "
            f"sources.\n\n| Package | Source | Version |\n|---|---|---|\n{rows}\n",
        )
        add_notices(self.prefix, [owner.partition(":")[0] for owner in owners])
        shutil.copytree("/usr/share/common-licenses", documents / "licences/common-licenses")


def add_programs(bundle: Bundle) -> None:
    prefix = bundle.prefix
    for name, folder in {"clworkbench": "libexec", "clwb": "libexec", "clwb-worker": "lib/clworkbench"}.items():
        program = copy(prefix / "bin" / name, prefix / folder / name)
        bundle.add_libraries_of(program)
        bundle.point_at_libraries(program)
        copy(TEMPLATES / "launcher", prefix / "bin" / name)
    copy(TEMPLATES / "launcher", prefix / "libexec/clwb-worker")


def add_qt(bundle: Bundle, system_libraries: Path) -> None:
    for plugin in QT_PLUGINS:
        bundle.add_binary(system_libraries / "qt6/plugins" / plugin, bundle.system / "plugins" / plugin)
    ours = (bundle.prefix / "share/clworkbench/translations").glob("clworkbench_*.qm")
    catalogues = [path.name.replace("clworkbench", "qtbase") for path in ours]
    bundle.add_all(Path("/usr/share/qt6/translations"), catalogues, bundle.system / "translations")
    write(bundle.prefix / "libexec/qt.conf", "[Paths]\nPrefix = ../lib/clworkbench/system\n")
    bundle.add_all(Path("/usr/share/fonts/truetype"), FONTS, bundle.system / "fonts")
    copy(TEMPLATES / "fonts.conf", bundle.system / "fonts.conf")


def add_pocl(bundle: Bundle, system_libraries: Path) -> None:
    bundle.add_binary(system_libraries / "libpocl.so.2", bundle.libraries / "libpocl.so.2")
    # They need nothing that PoCL has not loaded already.
    bundle.add_all(system_libraries, ["pocl/libpocl-devices-*.so"], bundle.libraries)
    bundle.add_all(Path("/usr/share/pocl"), ["**/*"], bundle.system / "share/pocl")
    # By its full name, since a vendor's loader may stand in for libOpenCL.so.1.
    loader = next(path for path in run("dpkg-query", "--listfiles", "ocl-icd-libopencl1").split() if ".so.1." in path)
    bundle.add(Path(loader), bundle.system / "loader/libOpenCL.so.1")
    bundle.add_binary(Path("/usr/bin/ld.bfd"), bundle.system / "bin/ld.bfd")
    copy(TEMPLATES / "ld", bundle.system / "bin/ld")


def add_clang(bundle: Bundle) -> None:
    """The one whose libraries PoCL has brought already."""
    version = next(bundle.libraries.glob("libclang-cpp.so.*")).name.split(".")[2]
    clang = Path(f"/usr/bin/clang-{version}").resolve()
    bundle.add_binary(clang, bundle.system / "bin/clang")
    resources = Path(run(bundle.system / "bin/clang", "-print-resource-dir").strip())
    if not resources.is_relative_to(bundle.system.resolve()):
        raise SystemExit(f"The bundled Clang looks for its headers in {resources}.")
    bundle.add_all(Path(run(clang, "-print-resource-dir").strip()), ["include/opencl-c*.h"], resources)
    bundle.add_all(Path("/usr/lib/clc"), ["amdgcn--amdhsa.bc", "nvptx64--nvidiacl.bc"], bundle.system / "clc")


def make_archive(build: Path, folder: Path) -> Path:
    name = f"clworkbench-{cached(build, 'CMAKE_PROJECT_VERSION')}-{platform.machine()}"
    system_libraries = Path("/usr/lib", run("dpkg-architecture", "--query", "DEB_HOST_MULTIARCH"))
    archive = folder / f"{name}-self-contained.tar.gz"
    with tempfile.TemporaryDirectory() as work:
        bundle = Bundle(Path(work, name))
        install(build, bundle.prefix, with_window=True)
        add_programs(bundle)
        add_qt(bundle, system_libraries)
        add_pocl(bundle, system_libraries)
        add_clang(bundle)
        bundle.credit()
        folder.mkdir(parents=True, exist_ok=True)
        run("tar", "--create", "--gzip", "--owner=0", "--group=0", "--file", archive.resolve(), name, folder=Path(work))
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path)
    parser.add_argument("folder", type=Path, help="where the archive goes")
    arguments = parser.parse_args()
    require_translations()
    print(make_archive(arguments.build, arguments.folder))


if __name__ == "__main__":
    main()
