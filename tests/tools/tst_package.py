# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes the archive, and uses it from another place."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["CLWB_BUILD"])
DEVICE = os.environ.get("CLWB_TEST_DEVICE", "Portable Computing Language")


class PackageTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="clwb test-")))

    def cpack(self, setting):
        command = ["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder, "-D", setting]
        return subprocess.run(command, capture_output=True, text=True)

    def test_untranslated_strings_leave_no_archive(self):
        sources = self.folder / "sources"
        for name, text in {
            "app/main.cpp": 'auto text = QCoreApplication::translate("Tr", "Brand new");',
            "translations/clworkbench_ja.ts": '<TS language="ja"/>',
        }.items():
            (sources / name).parent.mkdir(parents=True)
            (sources / name).write_text(text)
        result = self.cpack(f"CPACK_CLWB_SOURCES={sources}")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("Brand new", result.stdout)
        self.assertEqual(list(self.folder.glob("*.tar.gz")), [])

    def test_the_archive_works_wherever_it_is_unpacked(self):
        # Between releases some strings are untranslated, and that must not fail the tests.
        result = self.cpack("CPACK_PRE_BUILD_SCRIPTS=")
        self.assertEqual(result.returncode, 0, result.stderr)
        shutil.unpack_archive(next(self.folder.glob("*.tar.gz")), self.folder / "unpacked")
        home = next((self.folder / "unpacked").iterdir()).rename(self.folder / "другое место")

        def clwb(*arguments):
            command = [home / "bin/clwb", *arguments, "--device", DEVICE, "--json"]
            return json.loads(subprocess.run(command, cwd=self.folder, capture_output=True, check=True).stdout)

        example = home / "share/clworkbench/kernels/examples/vector_add.clwb"
        self.assertEqual(clwb("run", example)["verdict"], "correct")
        self.assertRegex(str(clwb("explain", "CL_OUT_OF_RESOURCES", "--language", "ja")), "[ぁ-ん]")
        self.assertGreater(clwb("lpcnet", "encode", home / "share/clworkbench/lpcnet/clip.wav", "a.bits")["packets"], 0)
        offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        self.assertIn(b"--language", subprocess.check_output([home / "bin/clworkbench", "--help"], env=offscreen))
        for program in (home / "bin").iterdir():
            self.assertNotIn(bytes(BUILD), program.read_bytes(), f"{program.name} refers to the build folder")


if __name__ == "__main__":
    unittest.main()
