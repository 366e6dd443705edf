#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Time `clwb lesson grade` on a class: grading.py PATH_OF_CLWB [STUDENTS].

Each student hands in five lessons. The answers are the tests' own, half of them wrong, and no two are the same text.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ANSWERS = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "answers"
LESSONS = ["first-kernel", "guards", "local-memory", "reduction", "transpose"]


def write_hand_in(folder: Path, student: int) -> int:
    """Return how many of its answers are right."""
    chooser = random.Random(student)
    files = {lesson: chooser.choice(sorted((ANSWERS / lesson).iterdir())) for lesson in LESSONS}
    # A comment would not do, since a driver's cache looks at the preprocessed text.
    own = f"\nint student_{student}(void) {{ return {student}; }}\n"
    lessons = {lesson: {"source": file.read_text() + own} for lesson, file in files.items()}
    hand_in = {"clwbHandIn": 1, "student": f"s{student}", "course": "opencl", "lessons": lessons}
    (folder / f"s{student}.handin").write_text(json.dumps(hand_in))
    return sum(file.name.startswith("right-") for file in files.values())


def main() -> None:
    students = int(sys.argv[2]) if len(sys.argv) > 2 else 120
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        right = sum(write_hand_in(folder, student) for student in range(students))
        command = [sys.argv[1], "lesson", "grade", name, "--out", str(folder / "grades"), "--json"]
        command += [word for lesson in LESSONS for word in ("--lesson", lesson)]
        start = time.monotonic()
        reply = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        seconds = time.monotonic() - start
    passed = sum(result["status"] == "ok" for entry in reply["students"] for result in entry["lessons"].values())
    print(f"{students} hand-ins of {len(LESSONS)} lessons in {seconds:.0f} s; {passed} passed, and {right} are right")


if __name__ == "__main__":
    main()
