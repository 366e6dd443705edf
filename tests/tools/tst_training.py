# SPDX-License-Identifier: GPL-3.0-or-later
"""The training recipe's Python. What needs PyTorch is skipped without it."""

import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from importlib.util import find_spec
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools/training"))

import frames  # noqa: E402
import gather  # noqa: E402
import modelfile  # noqa: E402

PROGRAMS = Path(os.environ["CLWB_BUILD"]) / "bin"
MODEL = ROOT / "resources/lpcnet/speech-model.f32.gz"
CLIP = ROOT / "resources/lpcnet/clip.wav"
needs_torch = unittest.skipUnless(find_spec("torch"), "PyTorch is not installed")


class TrainingTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="clwb test-")))

    def make_kit(self):
        (self.folder / "bin").mkdir()
        shutil.copy(PROGRAMS / frames.PROGRAM, self.folder / "bin")
        shutil.copy(CLIP, self.folder)
        shutil.copy(ROOT / "tests/fixtures/formats/training-kit-v1.json", self.folder / "index.json")
        return frames.read_index(self.folder)

    def decode(self, model):
        def lpcnet(*arguments):
            return json.loads(subprocess.check_output([PROGRAMS / "clwb", "lpcnet", *arguments, "--json"]))

        bits, speech = self.folder / "clip.bits", self.folder / "clip-decoded.wav"
        lpcnet("encode", CLIP, bits)
        bits.write_bytes(bits.read_bytes()[: 20 * 52])
        self.assertEqual(lpcnet("decode", bits, speech, "--model", model, "--strategy", "host")["status"], "ok")
        return speech.read_bytes()

    def decoders_logits(self, model, made):
        made.tofile(self.folder / "frames")
        out = self.folder / "logits"
        subprocess.run([PROGRAMS / "clwb-network-logits", model, self.folder / "frames", out], check=True)
        return np.fromfile(out, "<f4").reshape(-1, modelfile.CODES)

    def test_a_model_that_is_written_again_decodes_the_same(self):
        modelfile.write(self.folder / "copy.f32", modelfile.read(MODEL))
        self.assertEqual(self.decode(self.folder / "copy.f32"), self.decode(MODEL))

    def test_a_changed_array_reaches_the_decoder_in_its_place(self):
        made = frames.make(self.folder, self.make_kit(), 1, 5, seed=5)
        arrays = modelfile.read(MODEL)
        arrays["output_factors"][[7, modelfile.CODES + 7]] = 0
        modelfile.write(self.folder / "changed.f32", arrays)
        expected = self.decoders_logits(MODEL, made)
        self.assertTrue(expected[:, 7].all())
        expected[:, 7] = 0
        np.testing.assert_array_equal(self.decoders_logits(self.folder / "changed.f32", made), expected)

    def test_bad_models_are_refused(self):
        whole = gzip.decompress(MODEL.read_bytes())
        for data, words in [
            (whole[:-4], "11,007,356 bytes"),
            (MODEL.read_bytes()[:9999], "cut short"),
            (whole[: -4 * modelfile.INDEX_WORDS] + b"\x7f" * 4 * modelfile.INDEX_WORDS, "index list"),
        ]:
            (self.folder / "bad").write_bytes(data)
            self.assertRaisesRegex(ValueError, words, modelfile.read, self.folder / "bad")

    def test_a_diverged_model_replaces_nothing(self):
        arrays = modelfile.read(MODEL)
        arrays["dense1"][0, 0] = np.nan
        self.assertRaisesRegex(ValueError, "diverged", modelfile.write, self.folder / "new", arrays)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_frames_have_the_programs_layout(self):
        recordings = self.make_kit()
        made = frames.make(self.folder, recordings, 20, 10, seed=5)
        self.assertEqual(len(made), 200)
        np.testing.assert_allclose(made["pitch_row"], 50 * made["features"][:, 18] + 100, atol=0.51)
        self.assertEqual(made.tobytes(), frames.make(self.folder, recordings, 20, 10, seed=5).tobytes())
        self.assertRaisesRegex(ValueError, "too short", frames.make, self.folder, recordings, 1, 2822, seed=5)

    def test_a_newer_kit_is_refused(self):
        (self.folder / "index.json").write_text('{"version": 2}')
        self.assertRaisesRegex(ValueError, "version is 2", frames.read_index, self.folder)

    def test_a_kit_with_an_impossible_stretch_is_refused(self):
        frames.write_index(self.folder, [frames.Recording("a.opus", 16_000, np.nan, 1.5, False)])
        self.assertRaisesRegex(ValueError, "a.opus needs", frames.read_index, self.folder)

    def test_gathering_sets_the_level_and_shortens_pauses(self):
        tone = np.sin(np.arange(16_000, dtype=np.float32))
        tidied = gather.tidy(np.concatenate([tone, 0 * tone, tone]))
        self.assertEqual(len(tidied), 2 * 16_000 + 2 * gather.KEPT_PAUSE_FRAMES * 160)
        self.assertAlmostEqual(20 * np.log10(tidied[:16_000].std()), gather.LEVEL_DECIBELS, 2)

    @needs_torch
    @unittest.skipUnless(os.environ.get("CLWB_REFERENCE_DATA"), "CLWB_REFERENCE_DATA is not set")
    def test_the_network_gives_freedvs_logits(self):
        import torch

        from network import Network

        reference = Path(os.environ["CLWB_REFERENCE_DATA"]) / "lpcnet"

        def trace(name, kind, columns):
            return torch.from_numpy(np.fromfile(reference / "trace" / name, kind).reshape(1, -1, columns))

        network = Network()
        network.load_arrays(modelfile.read(reference / "random-model.f32.gz"))
        features = trace("frame-features.f32", "<f4", 55)[..., [*range(18), 36, 37]]
        expected = trace("frame-cond.f32", "<f4", 128)
        with torch.no_grad():
            condition = network.condition(features, trace("frame-pitch-row.u8", "u1", 1)[..., 0].long())
            logits, _ = network(expected[:, 2:], trace("codes.u8", "u1", 4)[..., :3].long(), network.fresh_states(1))
        np.testing.assert_allclose(condition, expected[:, 4:], atol=2e-3)
        np.testing.assert_allclose(logits, trace("logits.f32", "<f4", 256), atol=1e-2)

    @needs_torch
    def test_an_exported_network_gives_the_same_logits_in_the_decoder(self):
        import torch

        from network import CONTEXT, Network

        made = frames.make(self.folder, self.make_kit(), 1, 10, seed=5)
        features, pitch_rows, codes = (torch.from_numpy(made[name].copy())[None] for name in frames.FRAME.names)
        torch.manual_seed(1)
        network = Network()
        with torch.no_grad():
            # Biases start equal, which would hide two that changed places.
            for parameter in network.parameters():
                parameter.add_(0.05 * torch.randn_like(parameter))
            network.prune(1)
            inputs = codes[:, CONTEXT:-CONTEXT, :, :3].flatten(1, 2).long()
            logits, _ = network(network.condition(features, pitch_rows), inputs, network.fresh_states(1))
        modelfile.write(self.folder / "exported.f32", network.to_arrays())
        np.testing.assert_allclose(self.decoders_logits(self.folder / "exported.f32", made), logits[0], atol=1e-4)

    @needs_torch
    def test_a_model_passes_through_the_network_unchanged(self):
        from network import Network

        network, arrays = Network(), modelfile.read(MODEL)
        network.load_arrays(arrays)
        network.prune(1)
        self.assertEqual(network.to_arrays().keys(), arrays.keys())
        for name, array in network.to_arrays().items():
            np.testing.assert_allclose(array, arrays[name], atol=1e-3, err_msg=name)

    @needs_torch
    def test_training_lowers_the_loss_and_gives_a_sparse_model_that_decodes(self):
        self.make_kit()
        out = self.folder / "tiny.f32.gz"
        tiny = ["--hours", "0.002", "--streams", "4", "--steps", "12", "--device", "cpu"]
        log = subprocess.check_output([sys.executable, ROOT / "tools/training/train.py", self.folder, out, *tiny])
        losses = [float(line.split()[-1]) for line in log.splitlines() if b" loss " in line]
        self.assertLess(np.mean(losses[-3:]), losses[0] - 0.3)
        self.assertEqual(np.count_nonzero(modelfile.read(out)["recurrent_a"]) // 2000, 22)  # 2765 blocks, a diagonal
        self.assertNotEqual(self.decode(out), self.decode(MODEL))


if __name__ == "__main__":
    unittest.main()
