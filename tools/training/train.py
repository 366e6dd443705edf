#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Trains an LPCNet model on a kit from gather.py. Needs only PyTorch and NumPy. See docs/training.md."""

import argparse
import math
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

import frames
import modelfile
from network import CONTEXT, Network, States

FRAMES_PER_HOUR = 360_000
LONGEST_PIECE_FRAMES = 2822
STEP_FRAMES = 2
RESTART_CHANCE = 0.04
# These are shares of the run.
PRUNING_FROM, PRUNING_TO, DECAY_FROM = 0.1, 0.55, 0.55
PRUNING_STEPS = 50
WARM_UP_STEPS = 200
HELD_OUT_PIECES, HELD_OUT_FRAMES, HELD_OUT_SEED = 64, 24, 0

# Sets the gradients, and gives the loss and the streams' next states.
Passes = Callable[[], tuple[Tensor, States]]


class Material:
    """Frames, on the device that trains."""

    def __init__(self, records: NDArray[np.void], device: torch.device) -> None:
        self.features, self.pitch_rows, self.codes = (
            torch.from_numpy(np.ascontiguousarray(records[name])).to(device)
            for name in ("features", "pitch_row", "codes")
        )

    def loss(self, network: Network, firsts: Tensor, states: States) -> tuple[Tensor, States]:
        """The cross-entropy, in nats a sample, of STEP_FRAMES frames from each of `firsts` on."""
        seen = (firsts[:, None] + torch.arange(-CONTEXT, STEP_FRAMES + CONTEXT, device=firsts.device)) % len(self.codes)
        codes = self.codes[seen[:, CONTEXT:-CONTEXT]].flatten(1, 2).long()
        with torch.autocast("cuda", torch.float16, enabled=firsts.is_cuda, cache_enabled=False):
            condition = network.condition(self.features[seen], self.pitch_rows[seen])
            logits, states = network(condition, codes[..., :3], states)
        return torch.nn.functional.cross_entropy(logits.float().flatten(0, 1), codes[..., 3].flatten()), states


def report_held_out(network: Network, held_out: dict[str, Material], when: str) -> None:
    for name, material in held_out.items():
        starts = torch.arange(HELD_OUT_PIECES, device=material.codes.device) * HELD_OUT_FRAMES
        states = network.fresh_states(HELD_OUT_PIECES)
        losses = []
        with torch.no_grad():
            for first in range(CONTEXT, HELD_OUT_FRAMES - CONTEXT, STEP_FRAMES):
                loss, states = material.loss(network, starts + first, states)
                losses.append(loss.item())
        # The first step only fills the states.
        print(f"Held-out loss {when}, {name}: {np.mean(losses[1:]):.3f}", flush=True)


def as_cuda_graph(passes: Passes, device: torch.device) -> Passes:
    """Launches their thousands of small kernels at once.

    A replay runs no Python: the inputs must be changed in place, and it overwrites the last results and gradients.
    """
    stream = torch.cuda.Stream(device)
    stream.wait_stream(torch.cuda.current_stream(device))
    # cuDNN, cuBLAS and the gradient scaler set themselves up at their first use, which must not be captured.
    with torch.cuda.stream(stream):
        for _ in range(3):
            passes()
    torch.cuda.synchronize(device)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=stream):
        results = passes()

    def replay() -> tuple[Tensor, States]:
        graph.replay()
        return results

    return replay


def train(network: Network, material: Material, arguments: argparse.Namespace, deadline: float) -> None:
    """Each stream goes on through the frames with its GRU states, until it restarts at a random place."""
    device, streams, continuing = material.codes.device, arguments.streams, bool(arguments.start_from)
    rate = arguments.rate or (0.001 if continuing else 0.0025)
    on_cuda = device.type == "cuda"
    # Fused, it skips an overflowed step on the device, so the host need not wait for each step.
    optimiser = torch.optim.Adam(network.parameters(), fused=on_cuda)
    scaler = torch.amp.GradScaler("cuda", enabled=on_cuda)
    firsts = torch.randint(len(material.codes), (streams,), device=device)
    states = network.fresh_states(streams)

    def passes() -> tuple[Tensor, States]:
        optimiser.zero_grad(set_to_none=True)
        loss, next_states = material.loss(network, firsts, states)
        scaler.scale(loss).backward()
        return loss.detach(), next_states

    run_passes = as_cuda_graph(passes, device) if on_cuda else passes
    began, step, done, reported = time.monotonic(), 0, 0.0, 0
    losses = []
    while done < 1:
        # Adam's first steps move every weight by the full rate, which would undo much of a trained model.
        warmth = min(1, (step + 1) / WARM_UP_STEPS) if continuing else 1
        optimiser.param_groups[0]["lr"] = rate * warmth * min(1, (1 - done) / (1 - DECAY_FROM))
        loss, next_states = run_passes()
        scaler.unscale_(optimiser)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        scaler.step(optimiser)
        scaler.update()
        losses.append(loss.clone())

        restarts = torch.rand(streams, device=device) < RESTART_CHANCE
        firsts.copy_(torch.where(restarts, torch.randint_like(firsts, len(material.codes)), firsts + STEP_FRAMES))
        for state, next_state in zip(states, next_states, strict=True):
            state.copy_(next_state * ~restarts[:, None])

        step += 1
        elapsed = time.monotonic() - began
        done = min(1, max(step / arguments.steps, elapsed / max(deadline - began, 1e-9)))
        if continuing or done >= PRUNING_TO:
            network.prune(1)
        elif done > PRUNING_FROM and step % PRUNING_STEPS == 0:
            network.prune((done - PRUNING_FROM) / (PRUNING_TO - PRUNING_FROM))
        if int(20 * done) > reported:
            print(f"{done:4.0%}  step {step:6}  {elapsed:4.0f} s  loss {torch.stack(losses).mean():.3f}", flush=True)
            reported, losses = int(20 * done), []


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text} is not a positive number")
    return float(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kit", type=Path)
    parser.add_argument("out", type=Path, nargs="?", help="the model to write; without it, only --from is judged")
    parser.add_argument("--from", dest="start_from", type=Path, metavar="MODEL", help="continue from this model")
    parser.add_argument("--steps", type=positive, default=12_743, help="default: %(default)s")
    parser.add_argument("--seconds", type=positive, default=math.inf, help="hurry to end this long after the start")
    parser.add_argument("--hours", type=positive, default=14, help="of augmented speech; default: %(default)s")
    parser.add_argument("--streams", type=int, default=384, help="sequences in a step; default: %(default)s")
    parser.add_argument("--rate", type=positive, help="Adam's; default: 0.0025, or 0.001 with --from")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu", help="default: %(default)s")
    arguments = parser.parse_args()
    if not arguments.out and not arguments.start_from:
        parser.error("name a model to write, or one to judge with --from")
    if arguments.out and (arguments.out.is_dir() or not arguments.out.parent.is_dir()):
        parser.error(f"{arguments.out} is not a file in an existing folder")
    if arguments.streams < 1:
        parser.error("--streams must be at least 1")
    return arguments


def main() -> None:
    began = time.monotonic()
    arguments = parse_arguments()
    kit, device = arguments.kit, torch.device(arguments.device)
    recordings = frames.read_index(kit)
    torch.manual_seed(arguments.seed)
    network = Network()
    if arguments.start_from:
        network.load_arrays(modelfile.read(arguments.start_from))
    network.to(device)
    held_out = {
        Path(recording.file).stem: Material(
            frames.make(kit, [recording], HELD_OUT_PIECES, HELD_OUT_FRAMES, HELD_OUT_SEED), device
        )
        for recording in recordings
        if recording.held_out
    }
    if arguments.start_from:
        report_held_out(network, held_out, "before")
    if not arguments.out:
        return

    # A small run gets short pieces, so that it still meets many voices and levels.
    wanted = arguments.hours * FRAMES_PER_HOUR
    piece_frames = min(LONGEST_PIECE_FRAMES, max(50, int(wanted / 200)))
    training = [recording for recording in recordings if not recording.held_out]
    records = frames.make(kit, training, math.ceil(wanted / piece_frames), piece_frames, arguments.seed)
    material = Material(records, device)
    print(f"{len(records):,} frames after {time.monotonic() - began:.0f} s; training on {device}", flush=True)
    if time.monotonic() - began >= arguments.seconds:
        raise ValueError("Making the frames took all of --seconds. Give more, or fewer --hours.")

    train(network, material, arguments, began + arguments.seconds)
    modelfile.write(arguments.out, network.to_arrays())
    report_held_out(network, held_out, "after")


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"train.py: {error}")
