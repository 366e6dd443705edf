# SPDX-License-Identifier: GPL-3.0-or-later
"""scripts/install-dependencies on other distributions, whose package managers are mocks here."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
# Each has CMake installed and offers all else but PEGTL.
MOCKS = {
    "sudo": 'exec "$@"',
    "rpm": '[ "$4" = cmake ]',
    "dnf": 'case $1:$4 in repoquery:PEGTL*) ;; repoquery:*) echo "$4-1.0" ;; *) echo "ran dnf $*" ;; esac',
    "pacman": 'case $1:$2 in --deptest:*) [ "$2" = cmake ] ;; *:--print) [ "$3" != pegtl ] ;; '
    '*) echo "ran pacman $*" ;; esac',
    "dpkg-query": 'echo "installed cmake, ,"; echo "installed libpng-devt64, libpng-dev (= 1),"',
    "apt-cache": 'case $2 in *oclgrind*) echo "  Candidate: (none)" ;; *) echo "  Candidate: 1.0" ;; esac',
    "apt-get": 'echo "ran apt-get $*"',
}


class DependenciesTest(unittest.TestCase):
    def install_on(self, os_release):
        """Returns the packages that were installed, and all that was said."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(SCRIPTS, folder / "scripts")
        (folder / "os-release").write_text(os_release)
        for name, script in MOCKS.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        variables = {"PATH": f"{folder}:/usr/bin:/bin", "HOME": folder, "CLWB_OS_RELEASE": folder / "os-release"}
        said = subprocess.check_output([folder / "scripts/install-dependencies"], env=variables, text=True)
        return {word for line in said.splitlines() if line.startswith("ran ") for word in line.split()}, said

    def test_a_relative_of_ubuntu_that_has_no_oclgrind(self):
        installed, _ = self.install_on('ID=linuxmint\nID_LIKE="ubuntu debian"\n')
        self.assertLessEqual({"apt-get", "qt6-base-dev", "bubblewrap", "python3-numpy"}, installed)
        self.assertFalse(installed & {"cmake", "libpng-dev", "oclgrind", "dnf"})

    def test_fedora(self):
        installed, said = self.install_on("ID=fedora\n")
        self.assertLessEqual({"dnf", "qt6-qtbase-devel", "kf6-syntax-highlighting-devel"}, installed)
        self.assertFalse(installed & {"cmake", "PEGTL-devel", "apt-get"})
        self.assertIn("have no PEGTL-devel", said)
        self.assertIn("  dtl", said)

    def test_a_relative_of_arch(self):
        installed, said = self.install_on("ID=manjaro\nID_LIKE=arch\n")
        self.assertLessEqual({"pacman", "qt6-base", "opencl-clhpp"}, installed)
        self.assertFalse(installed & {"cmake", "pegtl", "-"})
        self.assertIn("  QCustomPlot", said)

    def test_elsewhere_it_lists_what_is_needed(self):
        installed, said = self.install_on("ID=void\n")
        self.assertEqual(installed, set())
        for needed in ["Qt 6.4", "QCustomPlot", "KSyntaxHighlighting", "libsndfile"]:
            self.assertIn(needed, said)


if __name__ == "__main__":
    unittest.main()
