# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes a program's manual pages and shell completions from what its --help prints, so that they cannot go stale."""

import argparse
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

# CLI11 prints "-h,--help" and "--out FOLDER", and Qt "-h, --help" and "--language <code>".
OPTION = re.compile(r"(?P<names>-[\w-]+(?:, ?-[\w-]+)*) *(?P<value>.*?)(?: *REQUIRED)?")
SUMMARY = "Build, check, time and tune OpenCL kernels"
FILES = {
    "~/.config/clworkbench/clworkbench.conf": "Your settings.",
    "/etc/xdg/clworkbench/clworkbench.conf": "The defaults of every user of the machine.",
    "~/.local/share/clworkbench": "The data folder, unless CLWB_DATA_FOLDER or the setting dataFolder names another.",
    "/usr/share/doc/clworkbench*/docs": "The full manual.",
}


@dataclass
class Entry:
    term: str
    text: str


@dataclass
class Option:
    names: list[str]
    value: str
    text: str


@dataclass
class Command:
    words: list[str]
    summary: str
    usage: str
    sections: dict[str, list[Entry]]
    children: list["Command"] = field(default_factory=list)

    @property
    def page(self) -> str:
        return "-".join(self.words)

    @property
    def path(self) -> str:
        return " ".join(self.words)

    def options(self) -> Iterator[Option]:
        for entry in self.sections.get("Options", []):
            match = OPTION.fullmatch(entry.term)
            if not match:
                raise SystemExit(f"{self.path} --help: cannot read the option {entry.term!r}")
            yield Option(re.split(", ?", match["names"]), match["value"], entry.text)

    def walk(self) -> Iterator["Command"]:
        yield self
        for child in self.children:
            yield from child.walk()


def parse_help(words: list[str], text: str) -> Command:
    summary, _, rest = text.partition("Usage: ")
    usage, *lines = rest.splitlines()
    sections: dict[str, list[Entry]] = {}
    entries: list[Entry] = []
    for line in lines:
        if re.fullmatch(r"\w+:", line):
            entries = sections.setdefault(line[:-1], [])
        elif re.match(r"  \S", line):
            term, _, description = line.strip().partition("  ")
            entries.append(Entry(term, description.strip()))
        elif line.startswith("   "):
            entries[-1].text = f"{entries[-1].text} {line.strip()}".strip()
    return Command(words, " ".join(summary.split()) or SUMMARY, usage[usage.lower().index("[options]") :], sections)


def read_command(program: list[str], words: list[str]) -> Command:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    arguments = [*program, "--language", "en", *words[1:], "--help"]
    result = subprocess.run(arguments, env=environment, capture_output=True, encoding="utf-8")
    if result.returncode != 0:
        raise SystemExit(f"{' '.join(arguments)} failed:\n{result.stdout}{result.stderr}")
    command = parse_help(words, result.stdout)
    command.children = [read_command(program, [*words, entry.term]) for entry in command.sections.get("Commands", [])]
    return command


def shared_options(root: Command, command: Command) -> list[Option]:
    """Those of the program that its commands take too."""
    return [] if command is root else [o for o in root.options() if not {"--help", "--version"} & set(o.names)]


def roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq").replace("~", r"\(ti")
    escaped = re.sub(r"[^\0-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", escaped.replace("^", r"\(ha"))
    return rf"\&{escaped}" if escaped.startswith(".") else escaped


def manual_page(root: Command, command: Command, version: str) -> str:
    sections = {title: list(entries) for title, entries in command.sections.items()}
    sections["Options"] += [Entry(f"{o.names[-1]} {o.value}".strip(), o.text) for o in shared_options(root, command)]
    if command is root:
        sections["Files"] = [Entry(*item) for item in FILES.items()]
    lines = [f'.TH {command.page.upper()} 1 "" "CL Workbench {version}" "User Commands"', ".nh", ".ad l"]
    lines += [".SH NAME", rf"{command.page} \- {roff(command.summary)}"]
    lines += [".SH SYNOPSIS", rf"\fB{roff(command.path)}\fR {roff(command.usage)}"]
    for title, entries in sections.items():
        lines.append(f".SH {title.upper()}")
        for entry in entries:
            lines += [".TP", rf"\fB{roff(entry.term)}\fR", roff(entry.text)]
    related = [child.page for child in command.children] + ["clworkbench" if command.page == "clwb" else "clwb"]
    return "\n".join([*lines, ".SH SEE ALSO", ", ".join(rf"\fB{roff(page)}\fR(1)" for page in related), ""])


def all_options(root: Command, command: Command) -> list[Option]:
    return [*command.options(), *shared_options(root, command)]


def choices(option: Option) -> list[str]:
    """The values of an option whose help is nothing but a list of them."""
    if "--device" in option.names:
        return ["gpu", "cpu"]
    return option.text.split(", ") if option.value and re.fullmatch(r"[a-z-]+(, [a-z-]+)+", option.text) else []


def bash_completion(root: Command) -> str:
    commands = "|".join(f'"{command.path}"' for command in root.walk())
    cases = []
    for command in root.walk():
        options = all_options(root, command)
        for option in filter(lambda option: option.value, options):
            cases.append(f'    "{command.path}:{option.names[-1]}") words="{" ".join(choices(option))}" ;;')
        names = " ".join(option.names[-1] for option in options)
        children = " ".join(child.words[-1] for child in command.children)
        cases.append(f'    "{command.path}:"*) [[ $2 == -* ]] && words="{names}" || words="{children}" ;;')
    newline = "\n"
    return f"""_{root.page}() {{
    local command={root.page} word words
    COMPREPLY=()
    for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
        [[ $word != -- ]] || return 0
        case "$command $word" in {commands}) command+=" $word" ;; esac
    done
    case "$command:$3" in
{newline.join(cases)}
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _{root.page} {root.page}
"""


def zsh_completion(root: Command) -> str:
    def quoted(text: str) -> str:
        return "'" + text.replace("'", r"'\''") + "'"

    def specification(option: Option) -> str:
        text = re.sub(r"[][:\\]", r"\\\g<0>", option.text)
        action = f"({' '.join(choices(option))})" if choices(option) else "_files"
        return quoted(f"*{option.names[-1]}[{text}]" + (f":value:{action}" if option.value else ""))

    lines = [f"#compdef {root.page}"]
    for command in root.walk():
        options = " ".join(specification(option) for option in all_options(root, command))
        lines += [f"_{root.page}_do_{command.page}() {{"]
        if command.children:
            children = " ".join(quoted(f"{child.words[-1]}:{child.summary}") for child in command.children)
            lines += [
                f"    local context state state_descr line commands=({children})",
                f"    _arguments {options} '1: :->command' '*:: :->rest' && return",
                "    case $state in",
                "    command) _describe command commands ;;",
                f"    rest) _call_function - _{root.page}_do_{command.page}-$words[1] ;;",
                "    esac",
            ]
        else:
            lines += [f"    _arguments -S {options} '*:file:_files'"]
        lines += ["}"]
    return "\n".join([*lines, f'_{root.page}_do_{root.page} "$@"', ""])


def fish_completion(root: Command) -> str:
    def quoted(text: str) -> str:
        return "'" + re.sub(r"['\\]", r"\\\g<0>", text) + "'"

    lines = [
        f"function __{root.page}_is_in",
        f"    set -l found {root.page}",
        "    for word in (commandline -opc)[2..]",
        f'        contains -- "$found $word" {" ".join(quoted(c.path) for c in root.walk())}',
        '        and set found "$found $word"',
        "    end",
        '    test "$found" = "$argv"',
        "end",
    ]
    for command in root.walk():
        start = f"complete -c {root.page} -n '__{root.page}_is_in {command.path}'"
        lines += [f"{start} -f -a {child.words[-1]} -d {quoted(child.summary)}" for child in command.children]
        for option in all_options(root, command):
            value = f" -x -a '{' '.join(choices(option))}'" if choices(option) else " -r" if option.value else ""
            lines.append(f"{start} -l {option.names[-1][2:]}{value} -d {quoted(option.text)}")
    return "\n".join([*lines, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version")
    parser.add_argument("folder", type=Path, help="made anew, and laid out like /usr/share")
    parser.add_argument("program", nargs=argparse.REMAINDER, help="its path, after an emulator's if it needs one")
    arguments = parser.parse_args()
    name = Path(arguments.program[-1]).name
    root = read_command(arguments.program, [name])
    files = {f"man/man1/{command.page}.1": manual_page(root, command, arguments.version) for command in root.walk()}
    files[f"bash-completion/completions/{name}"] = bash_completion(root)
    files[f"zsh/site-functions/_{name}"] = zsh_completion(root)
    files[f"fish/vendor_completions.d/{name}.fish"] = fish_completion(root)
    for stale in {path.partition("/")[0] for path in files}:
        shutil.rmtree(arguments.folder / stale, ignore_errors=True)
    for path, text in files.items():
        (arguments.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (arguments.folder / path).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
