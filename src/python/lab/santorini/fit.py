"""Fits the model to self-play examples, on a GPU if there is one."""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from gameai.analysis import VALUE_PER_LOGIT
from gameai.santorini.champion.patterns import PATTERNS_PER_MOVE
from gameai.santorini.champion.proof_costs import DOUBLING
from gameai.santorini.squares import SYMMETRIES
from gameai.santorini.training.examples import (
    BEST_MOVE,
    CERTAIN,
    MOVE_ROW_LENGTH,
    SHORT_ROW_LENGTH,
    VALUE_ROW_LENGTH,
)
from lab.santorini.model import Model

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
BATCH = 16384
LEARNING_RATE = 0.008
SITUATION_DECAY = 0.3  # Pulls each situation's and outlook's own row towards what its parts say.
WEIGHT_DECAY = 0.01
HELD_OUT_SHARE = 50  # One row in this many, from the front, is kept for measuring the fit.
REPORTS = 4

COST_LEARNING_RATE = 0.003
SMALL_COST_ERROR = 3.0

MOVE_BATCH = 100_000
MOVE_STEPS = 2000
MOVE_LEARNING_RATE = 0.08
MOVE_DECAY = 0.02

Loss = Callable[[Model, Tensor, int], Tensor]


def read_rows(path: Path, length: int) -> Tensor:
    """A file that the jar's `examples` or `costs` command wrote."""
    return torch.from_numpy(np.fromfile(path, "<i2").reshape(-1, length)).to(DEVICE)


def value_loss(model: Model, batch: Tensor, symmetry: int) -> Tensor:
    """The mean squared error of the chance of winning."""
    return functional.mse_loss(model(batch, symmetry).sigmoid(), batch[:, -1].float() / CERTAIN)


def cost_loss(model: Model, batch: Tensor, symmetry: int) -> Tensor:
    """The error in doublings of a proof's cost: squared while it is small, and then only linear (Huber's)."""
    eases = model(batch, symmetry) * VALUE_PER_LOGIT
    return functional.smooth_l1_loss(eases / DOUBLING, batch[:, -1].float() / DOUBLING, beta=SMALL_COST_ERROR)


def fit_values(model: Model, path: Path, examples: int) -> float:
    """Learn the chance of winning. Return the loss on held-out games."""
    return fit(model, read_rows(path, VALUE_ROW_LENGTH), value_loss, examples, LEARNING_RATE)


def fit_costs(weights: bytes, paths: list[Path], examples: int) -> bytes:
    """Go on from a file of weights to learn what proofs cost, and return the new file."""
    model = Model.read(weights).to(DEVICE)
    rows = torch.cat([read_rows(path, SHORT_ROW_LENGTH) for path in paths])
    fit(model, rows, cost_loss, examples, COST_LEARNING_RATE)
    return bytes(model.export())


def fit(model: Model, rows: Tensor, loss_of: Loss, examples: int, learning_rate: float) -> float:
    """Learn from this many random rows, under each symmetry in turn. Return the loss on held-out games."""
    held_out, rows = rows.tensor_split([min(len(rows) // HELD_OUT_SHARE + 1, 50_000)])
    steps = max(REPORTS, examples // BATCH)
    own_rows = [model.situation_rows, model.outlook_rows]
    others = [weights for weights in model.parameters() if all(weights is not own for own in own_rows)]
    groups = [{"params": others}, {"params": own_rows, "weight_decay": SITUATION_DECAY}]
    optimiser = torch.optim.AdamW(groups, learning_rate, weight_decay=WEIGHT_DECAY, fused=True)
    for step in range(1, steps + 1):
        for group in optimiser.param_groups:
            group["lr"] = learning_rate * min(step / 50, 1 - step / (steps + 1))
        optimiser.zero_grad()
        batch = rows.index_select(0, torch.randint(len(rows), (BATCH,), device=DEVICE))
        loss_of(model, batch, step % SYMMETRIES).backward()
        optimiser.step()
        if (steps - step) % (steps // REPORTS) == 0:
            with torch.no_grad():
                loss = loss_of(model, held_out, 0).item()
            print(f"  values: step {step} of {steps}, held-out loss {loss:.5f}", file=sys.stderr)
    return float(loss)


def move_loss(model: Model, rows: Tensor) -> Tensor:
    """The cross-entropy of the best moves, for move rows that begin and end with a position."""
    is_best = rows[:, -1] == BEST_MOVE
    position = is_best.cumsum(0) - 1
    patterns = rows[:, :PATTERNS_PER_MOVE].long()
    logits = model.pattern_scores.gather(0, patterns.flatten()).view_as(patterns).sum(1)
    totals = torch.zeros(int(position[-1]) + 1, device=DEVICE).index_add(0, position, logits.exp())
    return (totals.log() - logits[is_best]).mean()


def fit_moves(model: Model, path: Path) -> float:
    """Learn the pattern scores from random stretches of the rows. Return the last stretch's loss."""
    rows = read_rows(path, MOVE_ROW_LENGTH)
    starts = (rows[:, -1] == BEST_MOVE).nonzero().flatten().tolist()
    span = min(len(starts) - 1, MOVE_BATCH * len(starts) // len(rows))
    optimiser = torch.optim.AdamW([model.pattern_scores], MOVE_LEARNING_RATE, weight_decay=MOVE_DECAY)
    for step in range(MOVE_STEPS):
        optimiser.param_groups[0]["lr"] = MOVE_LEARNING_RATE * (1 - step / MOVE_STEPS)
        first = int(torch.randint(len(starts) - span, ()))
        optimiser.zero_grad()
        loss = move_loss(model, rows[starts[first] : starts[first + span]])
        loss.backward()
        optimiser.step()
    print(f"  moves: loss {loss.item():.3f}", file=sys.stderr)
    return float(loss.item())
