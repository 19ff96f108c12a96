#!/usr/bin/python3
"""Fits the network in geography/undirected/small/guide.hpp, and prints its weights as C++."""

import argparse
import math
import sys
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

LANES, FEATURES, WIDTH, DEPTH = 16, 34, 16, 3
IS_MOVE = 2
MOVE_WINS, SIZE_IF_LOST, SIZE_IF_WON, NONE_WINS = range(4)
BATCH = 512
SAMPLE = np.dtype(
    [
        ("order", "u1"),
        ("token", "u1"),
        ("winning_move", "u1"),
        ("log_work", "u1"),
        ("neighbours", "<u2", LANES),
        ("sizes", "<f4", LANES),
        ("features", "u1", (LANES, FEATURES)),
    ]
)


def matrix(rows: int, columns: int = WIDTH) -> Tensor:
    return torch.empty(rows, columns).uniform_(-1, 1) / math.sqrt(rows)


def initial_weights() -> list[Tensor]:
    """In the order of Guide::Weights."""
    weights = [matrix(FEATURES), torch.zeros(WIDTH)]
    for _ in range(DEPTH):
        weights += [*(matrix(WIDTH) / 2 for _ in range(4)), torch.zeros(WIDTH)]
    weights += [matrix(4) / 2, torch.zeros(4)]
    return [weight.requires_grad_() for weight in weights]


def forward(weights: list[Tensor], features: Tensor, adjacency: Tensor, token: Tensor) -> Tensor:
    states = (features / 4 @ weights[0] + weights[1]).relu()
    for first in range(2, 2 + 5 * DEPTH, 5):
        own, neighbours, everyone, of_token, bias = weights[first : first + 5]
        shared = states.sum(1) / 8 @ everyone + states[range(BATCH), token] @ of_token + bias
        change = torch.baddbmm(
            states @ own + shared[:, None], adjacency, states @ neighbours, alpha=0.25
        )
        states = states + change.relu()
    return states @ weights[-2].T + weights[-1]


def loss_of(weights: list[Tensor], batch: Any) -> Tensor:
    """All samples of a batch have one order."""
    order = int(batch["order"][0])
    features = torch.tensor(batch["features"][:, :order].astype("f4"))
    edges = batch["neighbours"][:, :order, None] >> np.arange(order, dtype="u2") & 1
    token = torch.tensor(batch["token"].astype("i8"))
    outputs = forward(weights, features, torch.tensor(edges.astype("f4")), token)

    moves = outputs[:, :, MOVE_WINS].masked_fill(features[:, :, IS_MOVE] == 0, -1e4)
    odds = torch.cat([moves, outputs[range(BATCH), token, NONE_WINS, None]], 1) * math.log(2)
    sizes = torch.tensor(batch["sizes"][:, :order].copy())
    guessed = torch.where(sizes < 0, outputs[:, :, SIZE_IF_LOST], outputs[:, :, SIZE_IF_WON])
    errors = (guessed - (sizes.abs() - 1))[sizes != 0]
    choice = cross_entropy(odds, torch.tensor(batch["winning_move"].astype("i8")))
    return choice + 0.06 * errors.square().sum() / max(len(errors), 1)


def fit(samples: Any, steps: int) -> list[Tensor]:
    torch.manual_seed(1)
    random = np.random.default_rng(1)
    weights = initial_weights()
    optimiser = torch.optim.Adam(weights, betas=(0.9, 0.98))
    by_order = [np.flatnonzero(samples["order"] == order) for order in range(LANES + 1)]
    shares = np.array([len(group) for group in by_order]) / len(samples)
    average = 0.0
    for step in range(steps):
        done = step / steps
        optimiser.param_groups[0]["lr"] = 0.01 * min(0.02 + 30 * done, 1, 1.6 * (1 - done))
        group = by_order[random.choice(LANES + 1, p=shares)]
        loss = loss_of(weights, samples.take(random.choice(group, BATCH)))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(weights, 2)
        optimiser.step()
        average += loss.item() / 1000
        if step % 1000 == 999:
            print(f"step {step + 1}: loss {average:.3f}", file=sys.stderr)
            average = 0
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", nargs="+", help="files from sample_positions")
    parser.add_argument("--steps", type=int, default=10_000)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    samples = np.concatenate([np.fromfile(path, SAMPLE) for path in arguments.samples])
    weights = fit(samples, arguments.steps)
    values = [f"{value:.4f}F," for weight in weights for value in weight.flatten().tolist()]
    print("// Written by bench/train/fit.py.")
    for first in range(0, len(values), 8):
        print(*values[first : first + 8])


if __name__ == "__main__":
    main()
