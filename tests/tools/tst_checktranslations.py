# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs scripts/check-translations, and the packaging's use of it, on a small source tree."""

import hashlib
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LUPDATE = os.environ["CLWB_LUPDATE"]

SOURCE = """
struct Tr { Q_DECLARE_TR_FUNCTIONS(Tr) };
auto a = Tr::tr("%1 of %L2");
auto b = Tr::tr("{buffer} has {size:bytes}");
auto c = Tr::tr("%n files", "", count);
"""
CATALOGUE = """<?xml version="1.0" encoding="utf-8"?>
<TS version="2.1" language="ru_RU"><context><name>Tr</name>
<message><source>%1 of %L2</source><translation>из %L2: %1</translation></message>
<message><source>{buffer} has {size:bytes}</source><translation>В {buffer} {size:bytes}</translation></message>
<message numerus="yes"><source>%n files</source><translation>
<numerusform>%n файл</numerusform><numerusform>%n файла</numerusform><numerusform>%n файлов</numerusform>
</translation></message>
</context></TS>
"""
ENGLISH = "# Terms\n\n![A warp](warp.svg)\n"
STAMP = hashlib.sha256(ENGLISH.encode()).hexdigest()[:8]
RUSSIAN = f"# Термины\n\n![Варп](warp.svg)\n\n<!-- Model-translated from English {STAMP} -->\n"
FILES = {
    "app/main.cpp": SOURCE,
    "translations/clworkbench_ru.ts": CATALOGUE,
    "resources/glossary/en.md": ENGLISH,
    "resources/glossary/ru.md": RUSSIAN,
}


class CheckTranslationsTest(unittest.TestCase):
    def setUp(self):
        self.tree = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="clwb test-")))
        for name, text in FILES.items():
            self.write(name, text)

    def write(self, name, text):
        (self.tree / name).parent.mkdir(parents=True, exist_ok=True)
        (self.tree / name).write_bytes(text.encode())

    def change_catalogue(self, old, new):
        self.assertIn(old, CATALOGUE)
        self.write("translations/clworkbench_ru.ts", CATALOGUE.replace(old, new))

    def expect(self, words, *, passes, packages):
        script = [sys.executable, ROOT / "scripts/check-translations", "--root", self.tree, "--lupdate", LUPDATE]
        check = subprocess.run(script, capture_output=True, text=True)
        self.assertIn(words, check.stdout, check.stderr)
        self.assertEqual(check.returncode, 0 if passes else 1)
        settings = [f"-DCPACK_CLWB_SOURCES={self.tree}", f"-DCPACK_CLWB_LUPDATE={LUPDATE}"]
        gate = subprocess.run(["cmake", *settings, "-P", ROOT / "cmake/RequireTranslations.cmake"], capture_output=True)
        self.assertEqual(gate.returncode == 0, packages, gate.stderr)

    def test_complete_translations_pass_however_they_are_saved(self):
        self.expect("3 strings into 1 languages: complete", passes=True, packages=True)
        for name, text in FILES.items():
            self.write(name, "\ufeff" + text.replace("\n", "\r\n"))
        self.expect("complete", passes=True, packages=True)

    def test_a_new_string_only_stops_packaging(self):
        self.write("engine/new.cpp", 'auto d = Tr::tr("Brand new");')
        self.expect("untranslated: Tr: 'Brand new'", passes=True, packages=False)

    def test_an_unfinished_or_empty_translation_is_none(self):
        for new in ('<translation type="unfinished">из %L2: %1', "<translation>"):
            self.change_catalogue("<translation>из %L2: %1", new)
            self.expect("untranslated: Tr: '%1 of %L2'", passes=True, packages=False)

    def test_a_string_that_is_gone_stops_nothing(self):
        self.write("app/main.cpp", SOURCE.replace('Tr::tr("%1 of %L2")', "0"))
        self.expect("unused: Tr: '%1 of %L2'", passes=True, packages=True)

    def test_broken_translations_fail(self):
        for old, new, words in [
            ("из %L2: %1", "из %L2", "lacks %1"),
            ("из %L2: %1", "из %L2: %1 %3", "has %3"),
            ("В {buffer} {size:bytes}", "В {buffer} {size}", "lacks {size:bytes}"),
            ("<numerusform>%n файла</numerusform>", "", "has 2 plural forms, but the language has 3"),
            ("%n файл<", "один файл<", "lacks %n"),
            (' language="ru_RU"', "", 'needs language="ru"'),
            ("</TS>", "", "is not XML"),
        ]:
            with self.subTest(words):
                self.change_catalogue(old, new)
                self.expect(words, passes=False, packages=False)

    def test_a_class_with_no_context_of_its_own_fails(self):
        self.write("app/panel.cpp", 'namespace clwb { class Panel : QWidget { QString f() { return tr("Go"); } }; }')
        self.expect("under clwb::Panel, where the program never looks", passes=False, packages=False)

    def test_a_bundled_title_must_be_listed(self):
        self.write("kernels/examples/a.clwb", 'title = "Scan"')
        self.expect("bundledtexts.h: Scan", passes=True, packages=False)

    def test_documents_must_follow_the_english(self):
        self.write("resources/glossary/ru.md", RUSSIAN.replace("warp.svg", "other.svg"))
        self.expect("outdated: link to warp.svg: 0, but 1", passes=True, packages=False)
        self.write("resources/glossary/ru.md", RUSSIAN)
        self.write("resources/glossary/en.md", ENGLISH + "More.\n")
        self.expect("outdated: the English has changed", passes=True, packages=False)
        (self.tree / "resources/glossary/ru.md").unlink()
        self.expect("ru.md: untranslated", passes=True, packages=False)

    def test_lessons_must_have_every_part(self):
        self.write("kernels/lessons/scan/text.md", "# Scan\n<!-- task -->\nAdd.\n<!-- hint 1 -->\nUp.\n")
        self.expect("scan/text.ru.md: untranslated", passes=True, packages=False)
        self.write("kernels/lessons/scan/text.ru.md", "# Скан\n<!-- task -->\nСложите.\n")
        self.expect("outdated: part hint 1: 0, but 1", passes=True, packages=False)
        self.write("kernels/lessons/scan/text.ru.md", "# Скан\n<!-- task -->\nСложите.\n<!-- hint 1 -->\nВверх.\n")
        self.expect("complete", passes=True, packages=True)


if __name__ == "__main__":
    unittest.main()
