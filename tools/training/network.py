# SPDX-License-Identifier: GPL-3.0-or-later
"""LPCNet's two networks in PyTorch, and their way to and from the arrays of a model file."""

import math

import torch
from torch import Tensor, nn

from modelfile import BLOCK, CODES, CONDITION, EMBEDDING, FRAME_FEATURES, PITCH_EMBEDDING, UNITS_A, UNITS_B, Array

BANDS = 18
# The convolutions see this many frames on each side of the one that is spoken.
CONTEXT = 2
# The share of GRU A's blocks that is left of the gates r, z and n.
DENSITIES = (0.05, 0.05, 0.2)

States = tuple[Tensor, Tensor]


def swap_gates(tensor: Tensor) -> Tensor:
    """Between PyTorch's r, z, n and the file's z, r, n, along the last axis."""
    first, second, candidate = tensor.chunk(3, -1)
    return torch.cat([second, first, candidate], -1)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pitch_embedding = nn.Embedding(256, PITCH_EMBEDDING)
        self.convolution1 = nn.Conv1d(FRAME_FEATURES + PITCH_EMBEDDING, CONDITION, 3)
        self.convolution2 = nn.Conv1d(CONDITION, CONDITION, 3)
        self.dense1 = nn.Linear(CONDITION, CONDITION)
        self.dense2 = nn.Linear(CONDITION, CONDITION)
        self.embedding = nn.Embedding(CODES, EMBEDDING)
        self.gru_a = nn.GRU(3 * EMBEDDING + CONDITION, UNITS_A, batch_first=True)
        self.gru_b = nn.GRU(UNITS_A + CONDITION, UNITS_B, batch_first=True)
        self.output = nn.Linear(UNITS_B, 2 * CODES)
        self.output_factors = nn.Parameter(torch.ones(2 * CODES))

        with torch.no_grad():
            for name, parameter in self.named_parameters():
                if "bias" in name:
                    parameter.zero_()
                elif "weight_hh" in name:
                    nn.init.orthogonal_(parameter)
                elif "weight" in name:
                    nn.init.xavier_uniform_(parameter)
            self.pitch_embedding.weight.uniform_(-0.05, 0.05)
            # Neighbouring codes are neighbouring values, so the embedding starts as a noisy ramp.
            ramp = math.sqrt(12) * (torch.arange(CODES) - 127.5) / CODES
            self.embedding.weight.uniform_(-math.sqrt(3), math.sqrt(3)).add_(ramp[:, None]).mul_(0.1)

    def condition(self, features: Tensor, pitch_rows: Tensor) -> Tensor:
        """[stream, frame, 20] and [stream, frame] give [stream, frame, 128], less CONTEXT frames at each end."""
        cepstrum = features[..., :BANDS]
        inputs = [cepstrum, torch.zeros_like(cepstrum), features[..., BANDS:], self.pitch_embedding(pitch_rows)]
        convolved = self.convolution2(self.convolution1(torch.cat(inputs, -1).mT).tanh()).tanh().mT
        return self.dense2(self.dense1(convolved).tanh()).tanh()

    def forward(self, condition: Tensor, codes: Tensor, states: States) -> tuple[Tensor, States]:
        """The logits [stream, sample, 256] for the codes [stream, sample, 3] of signal, prediction and excitation."""
        condition = condition.repeat_interleave(codes.shape[1] // condition.shape[1], 1)
        a, state_a = self.gru_a(torch.cat([self.embedding(codes).flatten(2), condition], -1), states[0])
        b, state_b = self.gru_b(torch.cat([a, condition], -1), states[1])
        halves = self.output(b).tanh() * self.output_factors
        return halves[..., :CODES] + halves[..., CODES:], (state_a.detach().float(), state_b.detach().float())

    def fresh_states(self, streams: int) -> States:
        zeros = self.output_factors.new_zeros
        return zeros(1, streams, UNITS_A), zeros(1, streams, UNITS_B)

    def prune(self, share_done: float) -> None:
        """Zeroes GRU A's weakest blocks of 16 outputs, but never the diagonal. At 1 the final densities are reached."""
        gates = self.gru_a.weight_hh_l0.detach().chunk(3)
        for gate, final in zip(gates, DENSITIES, strict=True):
            diagonal = gate.diagonal().clone()
            blocks = gate.fill_diagonal_(0).view(UNITS_A // BLOCK, BLOCK, UNITS_A)
            strengths = blocks.square().sum(1).flatten()
            density = final + (1 - final) * (1 - share_done) ** 3
            strongest = strengths.topk(round(density * len(strengths))).indices
            blocks *= torch.zeros_like(strengths).index_fill_(0, strongest, 1).view(-1, 1, UNITS_A)
            gate.diagonal().copy_(diagonal)

    def _plain_arrays(self) -> dict[str, Tensor]:
        """Views of the parameters, in the file's shapes."""
        views = {"pitch_embedding": self.pitch_embedding.weight, "output_factors": self.output_factors}
        for name in ("convolution1", "convolution2", "dense1", "dense2", "output"):
            layer = getattr(self, name)
            views[name] = layer.weight.transpose(0, -1)
            views[f"{name}_bias"] = layer.bias
        return views

    def _gate_arrays(self) -> dict[str, Tensor]:
        """The same for those whose gates must be swapped."""
        return {
            "condition_to_a": self.gru_a.weight_ih_l0.T[3 * EMBEDDING :],
            "input_bias_a": self.gru_a.bias_ih_l0,
            "recurrent_a": self.gru_a.weight_hh_l0.T,
            "recurrent_bias_a": self.gru_a.bias_hh_l0,
            "input_b": self.gru_b.weight_ih_l0.T,
            "input_bias_b": self.gru_b.bias_ih_l0,
            "recurrent_b": self.gru_b.weight_hh_l0.T,
            "recurrent_bias_b": self.gru_b.bias_hh_l0,
        }

    def to_arrays(self) -> dict[str, Array]:
        tensors = self._plain_arrays() | {name: swap_gates(view) for name, view in self._gate_arrays().items()}
        slices = self.gru_a.weight_ih_l0.T[: 3 * EMBEDDING].reshape(3, EMBEDDING, -1)
        tensors["tables"] = swap_gates(self.embedding.weight @ slices)
        return {name: tensor.detach().cpu().numpy() for name, tensor in tensors.items()}

    def load_arrays(self, arrays: dict[str, Array]) -> None:
        # A file has only the products of the one embedding with three slices of GRU A's input. Side by side they have
        # the embedding's rank, so their singular vectors give an embedding and slices with the same products.
        tables = torch.cat(swap_gates(torch.from_numpy(arrays["tables"])).unbind(), 1).double()
        left, values, right = torch.linalg.svd(tables, full_matrices=False)
        if values[EMBEDDING] > 1e-3 * values[0]:
            raise ValueError(f"The model's three tables do not come from one embedding of {EMBEDDING}.")
        roots = values[:EMBEDDING].sqrt()
        with torch.no_grad():
            self.embedding.weight.copy_(left[:, :EMBEDDING] * roots)
            slices = (roots[:, None] * right[:EMBEDDING]).chunk(3, 1)
            self.gru_a.weight_ih_l0.T[: 3 * EMBEDDING].copy_(torch.cat(slices))
            for name, view in self._plain_arrays().items():
                view.copy_(torch.from_numpy(arrays[name]))
            for name, view in self._gate_arrays().items():
                view.copy_(swap_gates(torch.from_numpy(arrays[name])))
