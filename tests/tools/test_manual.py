# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual's links and commands, against the real clwb that the variable CLWB names.

docs/contributing.md says how a page's code blocks are read.
"""

import functools
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
PROGRAM = Path(os.environ["CLWB"]).resolve()
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

# What makes the files that a page's commands need. Installers, ssh and the like never run.
PREPARATIONS = ("cp ", "mkdir ", "printf ", "sed ")
# Commands whose options are checked, but that are not run.
NOT_RUN = {
    "needs another machine": r"^clwb remote |--device \S*@",
    "needs another program": r"^clwb (profile|import) |unsharp/|blend/",
    "needs the reader's own files": r"my-program|build\.log|submissions\.zip|--package |\.\.\.|merge job",
    "takes too long": r"^clwb (peaks|rc5|lpcnet|doctor --api)\b|validate --course lab$",
}


def prose(page: Path) -> str:
    return BLOCK.sub("", page.read_text())


def links(page: Path) -> list[str]:
    """The targets of links and pictures, except those on the web."""
    text = re.sub(r"`[^`]*`", "", prose(page))
    return [target for target in re.findall(r"\]\(([^)]+)\)", text) if not target.startswith("https://")]


def anchors(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def commands(language: str, block: str) -> Iterator[tuple[str, list[str]]]:
    """Each command of a block, with the lines of output that are shown for it."""
    block = block.replace("\\\n", " ")
    if language == "sh":
        entries = block.splitlines()
    else:
        entries = re.split(r"^\$ ", block, flags=re.MULTILINE)[1:] if language == "console" else []
    for entry in filter(None, entries):
        command, *output = entry.splitlines()
        yield re.sub(r"\s+# .*", "", command).replace("./run clwb ", "clwb "), output


@functools.cache
def help_of(*subcommands: str) -> str:
    command = [PROGRAM, *subcommands, "--help", "--language", "en"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


class TestLinks(unittest.TestCase):
    def test_every_link_and_picture_resolves(self):
        for page in PAGES:
            for link in links(page):
                with self.subTest(page=page.name, link=link):
                    name, _, anchor = link.partition("#")
                    target = page.parent / name if name else page
                    self.assertTrue(target.is_file())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        """The window takes its list of pages from there."""
        table = PAGES[0].read_text().partition("## Manual")[2]
        self.assertEqual([page.name for page in PAGES[1:] if f"]({page.relative_to(ROOT)})" not in table], [])

    def test_every_picture_is_shown(self):
        shown = {(page.parent / link).resolve() for page in PAGES for link in links(page)}
        self.assertEqual(set((ROOT / "docs").glob("*.png")) - shown, set())


class TestCommands(unittest.TestCase):
    def test_subcommands_and_options_exist(self):
        for page in PAGES:
            shown = [command for block in BLOCK.findall(page.read_text()) for command, _ in commands(*block)]
            for command in shown + re.findall(r"`(clwb [a-z][^`]*)`", prose(page)):
                if found := re.search(r"(?:^|\| )clwb (.*)", command, re.DOTALL):
                    with self.subTest(page=page.name, command=command):
                        self.check_words(shlex.split(found[1]))

    def check_words(self, words: list[str]):
        path: list[str] = []
        while words and "\nCommands:\n" in help_of(*path):
            listed = re.findall(r"^  ([\w-]+)", help_of(*path).partition("\nCommands:\n")[2], re.MULTILINE)
            self.assertIn(words[0], listed)
            path.append(words.pop(0))
        end = words.index("--") if "--" in words else len(words)
        for option in re.findall(r"(?<!\S)--[\w-]+", " ".join(words[:end])):
            self.assertIn(option, re.findall(r"--[\w-]+", help_of(*path)))
        if path == ["slurm"] and words[end + 1 :]:
            self.check_words(words[end + 1 :])

    def test_commands_work_as_shown(self):
        for page in PAGES:
            with tempfile.TemporaryDirectory() as scratch:
                folder = Path(scratch, "work")
                shutil.copytree(ROOT / "kernels", folder / "kernels")
                for language, block in BLOCK.findall(page.read_text()):
                    if named := re.match(r"(?://|#) (\w+\.\w+)\n", block):
                        (folder / named[1]).write_text(block)
                    for command, output in commands(language, block):
                        left_out = any(re.search(pattern, command) for pattern in NOT_RUN.values())
                        if command.startswith(("clwb ", *PREPARATIONS)) and not left_out:
                            with self.subTest(page=page.name, command=command):
                                self.check_run(command, output, folder)

    def check_run(self, command: str, output: list[str], folder: Path):
        """A command that is shown with its output may report a faulty kernel. Any other must succeed."""
        environment = os.environ | {
            "PATH": f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}",
            "CLWB_DATA_FOLDER": str(folder.parent / "data"),
            "XDG_CONFIG_HOME": str(folder.parent / "config"),
            "LANGUAGE": "en",
            "LC_ALL": "C.UTF-8",
        }
        result = subprocess.run(
            ["bash", "-c", command],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=120,
        )
        self.assertIn(result.returncode, (0, 1) if output else (0,), result.stdout)
        for line in output:
            self.assertRegex(result.stdout, "(?m)^" + ".*".join(map(re.escape, line.split("..."))) + "$")


if __name__ == "__main__":
    unittest.main()
