# SPDX-License-Identifier: GPL-3.0-or-later
"""The installed tree, its manuals and completions, and the Debian packages. fresh-root installs those."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["CLWB_BUILD"])
SOURCES = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCES / "packaging/linux"))

import deb  # noqa: E402
from staging import run  # noqa: E402


class InstallationTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="clwb test-")))
        run("cmake", "--install", BUILD, "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved")
        cls.share = cls.prefix / "share"

    def test_the_moved_tree_reads_the_defaults_of_the_machine(self):
        defaults = self.folder / "xdg/clworkbench/clworkbench.conf"
        defaults.parent.mkdir(parents=True)
        defaults.write_text("language=ru\ndataFolder=$HOME/lab\n")
        variables = os.environ | {"XDG_CONFIG_DIRS": str(self.folder / "xdg"), "HOME": str(self.folder)}
        clwb = self.prefix / "bin/clwb"
        self.assertRegex(subprocess.check_output([clwb, "explain", "-5"], env=variables, text=True), "[а-я]")
        subprocess.run([clwb, "remote", "list"], env=variables, check=True, capture_output=True)
        self.assertTrue((self.folder / "lab").is_dir())

    def test_a_manual_page_has_every_option(self):
        for words in [["run"], ["rc5", "search"], ["lpcnet", "decode"]]:
            page = (self.share / f"man/man1/clwb-{'-'.join(words)}.1").read_text().replace(r"\-", "-")
            for option in re.findall(r"--[a-z][\w-]+", run(self.prefix / "bin/clwb", *words, "--help")):
                self.assertIn(option, page)

    def test_bash_completes(self):
        def offers(line):
            script = 'source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
            script += '_clwb clwb "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"'
            return run("bash", "-c", script, "-", self.share / "bash-completion/completions/clwb", *line.split(" "))

        self.assertEqual(offers("clwb do"), "doctor")
        self.assertEqual(offers("clwb --json rc5 s"), "search")
        self.assertEqual(offers("clwb rc5 search --ci"), "--cipher")
        self.assertEqual(offers("clwb run a.cl --memory p"), "pinned")
        self.assertEqual(offers("clwb run a.cl --js"), "--json")
        self.assertEqual(offers("clwb run "), "")
        self.assertEqual(offers("clwb profile -- ./program --"), "")

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "not Debian")
    def test_the_headless_package_needs_no_display(self):
        package = deb.make_deb(BUILD, deb.HEADLESS, self.folder)
        depends = run("dpkg-deb", "--field", package, "Depends")
        self.assertIn("libqt6core6", depends)
        self.assertNotRegex(depends, "gui|widgets|llvm|oclgrind")
        files = run("dpkg-deb", "--contents", package)
        for name in ["bin/clwb-worker", "speech-model", "lpcnet/CREDITS.md", "licences/libcli11", "clwb-run.1.gz"]:
            self.assertIn(name, files)
        self.assertNotRegex(files, r"bin/clworkbench|\.desktop")

    def test_untranslated_strings_leave_no_package(self):
        sources = self.folder / "sources"
        for name in ["packaging", "scripts"]:
            shutil.copytree(SOURCES / name, sources / name)
        for name, text in {
            "app/main.cpp": 'auto text = QCoreApplication::translate("Tr", "Brand new");',
            "translations/clworkbench_ja.ts": '<TS language="ja"/>',
        }.items():
            (sources / name).parent.mkdir()
            (sources / name).write_text(text)
        for maker in ["deb.py", "archive.py"]:
            command = [sys.executable, sources / "packaging/linux" / maker, BUILD, self.folder / "refused"]
            result = subprocess.run(command, capture_output=True, text=True)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn("Brand new", result.stdout)
        self.assertFalse((self.folder / "refused").exists())


if __name__ == "__main__":
    unittest.main()
