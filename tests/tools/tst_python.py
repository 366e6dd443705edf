# SPDX-License-Identifier: GPL-3.0-or-later
"""The Python package, against the real clwb that the variable CLWB names."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import unittest
import warnings
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import numpy as np
from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from numpy.testing import assert_array_equal

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "python"))

import clwb  # noqa: E402

PROGRAM = Path(os.environ["CLWB"])
# Few kernels, as the driver's builds take most of the time.
SCALE = """
kernel void scale(global const float *a, global float *b, float factor)
{
    int i = get_global_id(0);
    b[i] = factor * a[i];
}
"""
TYPES = """
typedef struct { float x, y; } Pair;
typedef struct { float3 place; int id; } Body;
kernel void types(global float3 *v, global float2 *z, global Pair *pair, global Body *body, global long *whole,
                  float3 step, long large)
{
    v[1] += step;
    z[1].y = 9;
    pair[1].x = 9;
    body[1].place.z = body[1].id;
    whole[0] = large;
}
"""
A = np.arange(1, 13, dtype=np.float32)
ARGS = {"a": A, "b": np.zeros_like(A), "factor": 2}


def scale(function=clwb.run, args=None, **launch):
    return function(SCALE, ARGS | (args or {}), **{"global_size": 12, "repeat": 2, "device": "cpu"} | launch)


def types(**changed):
    args = {"v": "2", "z": "2", "pair": "2", "body": "2", "whole": "1", "step": (1, 2, 0.5), "large": 2**53 + 1}
    return clwb.run(TYPES, args | changed, global_size=1, repeat=1, device="cpu")


def texts(result):
    """Parsing also shows that the HTML is well formed."""
    return list(ElementTree.fromstring(result._repr_html_()).itertext())


class PythonTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="clwb test, $x=é-")))
        self.enterContext(mock.patch("tempfile.tempdir", str(self.folder)))
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("error", UserWarning)

    def assert_same(self, found, expected):
        assert_array_equal(found, expected, strict=True)

    def assert_fails(self, result, status):
        self.assertEqual((result.status, result.ok, bool(result)), (status, False, False))
        self.assertNotEqual(result.verdict, "correct")
        self.assertEqual(texts(result)[0], status)
        self.assertTrue(result.findings)

    def test_the_version_is_the_programs(self):
        version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
        self.assertEqual(subprocess.check_output([PROGRAM, "--version"], text=True).strip(), version)

    def test_finding_the_program(self):
        with mock.patch.dict(os.environ, CLWB="", PATH=f"{PROGRAM.parent}:{os.defpath}"):
            self.assertIn("cpu", [device.type for device in clwb.devices()])
        for variables, message in [
            ({"CLWB": "", "PATH": str(self.folder)}, "no clwb on the PATH"),
            ({"CLWB": str(self.folder / "gone")}, "gone', which is not a program"),
            ({"CLWB": shutil.which("true")}, "no usable result"),
        ]:
            with mock.patch.dict(os.environ, variables), self.assertRaisesRegex(clwb.Error, message):
                clwb.devices()

    def test_a_correct_run(self):
        cpu = next(device for device in clwb.devices() if device.type == "cpu")
        result = scale(expect={"b": 2 * A}, device=cpu)
        self.assertEqual((result.status, result.verdict, bool(result)), ("ok", "correct", True))
        self.assert_same(result["b"], 2 * A)
        self.assertEqual(len(result.kernel_ns.samples), 2)
        self.assertEqual(result.kernel_ns.median, result.raw["kernel_ns"]["median"])
        self.assertLessEqual({"Spent on", "kernel"}, set(texts(result)))
        self.assertFalse(ARGS["b"].any())
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_arrays_keep_their_layout(self):
        grid = np.arange(48, dtype=np.float32).reshape(6, 8)
        for a in grid[::-2, ::2], A.reshape(3, 4).T, A.reshape(1, 2, 3, 2).astype(">f4"):
            result = scale(args={"a": a, "b": np.zeros_like(a)}, flags=["--absolute=0"], expect={"b": 2 * a})
            self.assertEqual(result.verdict, "correct")
            self.assert_same(result["b"], (2 * a).astype(a.dtype))

    def test_the_kernel_sees_rows(self):
        a = A.reshape(3, 4).T
        self.assert_same(scale(args={"a": a, "b": "12:nan"}, outputs=["b"])["b"], 2 * a.ravel())

    def test_another_dtype_is_converted_aloud_or_refused(self):
        with self.assertWarnsRegex(UserWarning, "b was converted from float64 to the kernel's float32"):
            self.assert_same(scale(args={"b": np.zeros(12)})["b"], 2.0 * np.arange(1, 13))
        for dtype, factor in ("i4", 0.5), ("u1", -1):
            with self.assertWarns(UserWarning), self.assertRaisesRegex(TypeError, "b cannot .* array of float32"):
                scale(args={"b": np.zeros(12, dtype), "factor": factor})["b"]
        with self.assertWarns(UserWarning), self.assertRaisesRegex(TypeError, "float64 cannot hold"):
            types(whole=np.zeros(1))["whole"]
        self.assert_fails(types(whole=np.array([0.5])), "bad-input")

    def test_vectors_complex_numbers_and_records(self):
        pair = np.array([(1, 2), (3, 4)], [("y", "f4"), ("x", "f4")])
        body = np.array([(5, (1, 2, 3)), (6, (1, 2, 3))], [("id", "i4"), ("place", "f4", 3)])
        result = types(v=np.ones((2, 3), "f4"), z=np.array([1j, 2], "c8"), pair=pair, body=body, whole=[0])
        self.assert_same(result["v"], np.array([[1, 1, 1], [2, 3, 1.5]], "f4"))
        self.assert_same(result["z"], np.array([1j, 2 + 9j], "c8"))
        self.assert_same(result["pair"], np.array([(1, 2), (3, 9)], pair.dtype))
        self.assert_same(result["body"], np.array([(5, (1, 2, 3)), (6, (1, 2, 6))], body.dtype))
        self.assertEqual(result["whole"].tolist(), [2**53 + 1])

    def test_what_does_not_fit_an_element_is_refused(self):
        self.assert_fails(types(v=np.ones((3, 4), "f4")), "bad-input")
        result = types(pair=np.zeros(2, [("y", "f4"), ("other", "f4")]), body=np.zeros((2, 4), "f4"))
        for name in "pair", "body":
            self.assertRaises(TypeError, result.array, name)

    def test_mistakes_in_the_call(self):
        self.assertRaisesRegex(TypeError, "globalsize", scale, globalsize=4)
        self.assertRaisesRegex(TypeError, "NoneType", scale, args={"factor": None})
        self.assertRaisesRegex(TypeError, "mask", scale, args={"a": np.ma.masked_less(A, 3)})
        self.assert_fails(scale(args={"typo": 1}), "bad-input")
        self.assert_fails(clwb.run("missing.cl"), "bad-input")
        self.assert_fails(scale(device="no such device"), "no-device")
        with self.assertWarnsRegex(UserWarning, "No value was given for factor"):
            clwb.run(SCALE, {"a": A, "b": A}, global_size=12, repeat=1, device="cpu")

    def test_a_wrong_result_gives_its_data_only_when_asked(self):
        result = scale(expect={"b": 3 * A})
        self.assert_fails(result, "wrong-result")
        self.assertEqual(result.verdict, "wrong")
        self.assertRaisesRegex(clwb.Error, "should be 3", lambda: result["b"])
        self.assert_same(result.array("b", even_if_failed=True), 2 * A)

    def test_a_weak_comparison_is_no_pass(self):
        result = scale(args={"a": 0 * A}, expect={"b": 0 * A})
        self.assertEqual((result.status, result.verdict, bool(result)), ("ok", "unchecked", False))

    def test_a_failed_build_is_shown_escaped(self):
        result = clwb.run("#if A + B == 3\n#error <b>&\n#endif\n", options=["-DA=1", "-DB=2"], device="cpu")
        self.assert_fails(result, "build-failed")
        self.assertEqual(result.findings[0].line, 2)
        self.assertIn("<b>&", "".join(texts(result)))
        self.assertIsNone(result.kernel_ns)
        self.assertRaises(clwb.Error, result.array, "b", even_if_failed=True)

    def test_an_experiment_by_its_path(self):
        path = ROOT / "kernels/examples/vector_add.clwb"
        result = clwb.run(path, {"a": A, "b": A}, params={"N": np.int64(12)}, outputs=["c"], repeat=1, device="cpu")
        self.assertEqual(result.verdict, "correct")
        self.assert_same(result["c"], 2 * A)

    def test_check(self):
        self.assert_same(scale(clwb.check)["b"], 2 * A)
        result = scale(clwb.check, {"a": A[:11]})
        self.assert_fails(result, "check-failed")
        self.assertEqual((result.findings[0].id, result.findings[0].line), ("launch-out-of-bounds", 5))

    def test_sweep(self):
        result = scale(clwb.sweep, over={"@local": np.array([4, 12])}, expect={"b": 2 * A})
        self.assertEqual(result.verdict, "correct")
        self.assertEqual([point.parameters for point in result.points], [{"@local": 4}, {"@local": 12}])
        self.assertTrue(all(point.kernel_ns.samples for point in result.points))

        result = scale(clwb.sweep, {"factor": "F"}, over={"F": [2, 3]}, expect={"b": 2 * A})
        self.assert_fails(result, "wrong-result")
        self.assertEqual([point.verdict for point in result.points], ["correct", "wrong"])
        self.assertEqual(texts(result)[texts(result).index("F=3") + 1], "wrong-result")

    def test_tune(self):
        launch = {"over": {"@local": [12, 5]}, "flags": ["--store", str(self.folder / "store.sqlite")]}
        result = scale(clwb.tune, expect={"b": 2 * A}, **launch)
        self.assertEqual((result.verdict, result.best.parameters), ("correct", {"@local": 12}))
        self.assertEqual({trial.status for trial in result.trials}, {"ok", "invalid-launch"})
        self.assertIn("invalid-launch", texts(result))

        # With the same store, which must not answer for other data.
        result = scale(clwb.tune, expect={"b": 3 * A}, **launch)
        self.assertFalse(result)
        self.assertIsNone(result.best)

    def test_the_cell_magic(self):
        self.enterContext(mock.patch.dict(os.environ, IPYTHONDIR=str(self.folder)))
        self.enterContext(mock.patch.dict(sys.modules))  # The shell replaces __main__.
        shell = InteractiveShell.instance(user_ns={"a": A})
        self.addCleanup(shell.history_manager.end_session)
        shell.run_line_magic("load_ext", "clwb")
        line = 'doubled = run({"a": a, "b": 0 * a, "factor": 2}, global_size=len(a), device="cpu")'
        self.assertIs(shell.run_cell_magic("clwb", line, SCALE), shell.user_ns["doubled"])
        self.assert_same(shell.user_ns["doubled"]["b"], 2 * A)
        self.assertRaises(UsageError, shell.run_cell_magic, "clwb", "--global 12", SCALE)


if __name__ == "__main__":
    unittest.main()
