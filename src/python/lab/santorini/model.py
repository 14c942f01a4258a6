"""The champion's network and pattern scores in floating point, and their export as small integers."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from gameai.analysis import VALUE_PER_LOGIT
from gameai.santorini.champion import features
from gameai.santorini.champion.network import OUTPUT_SHIFT
from gameai.santorini.champion.patterns import PATTERNS, SCORE_PER_LOGIT
from gameai.santorini.champion.weights import FORMAT_VERSION
from gameai.santorini.squares import SQUARES, SYMMETRIES, mirrored
from gameai.vectors.kernels import ACTIVATION_TOP, PRODUCT_SHIFT, SQUARE_SHIFT, WIDTH

OUTPUT_SCALE = VALUE_PER_LOGIT * 2 ** (SQUARE_SHIFT + PRODUCT_SHIFT + OUTPUT_SHIFT) / ACTIVATION_TOP**2
# Within these bounds no sum in the kernels can leave 16 bits, whatever the position.
LARGEST_LEVEL_WEIGHT = 1.0
LARGEST_OTHER_WEIGHT = 4.0
LARGEST_OUTPUT_WEIGHT = 127 / OUTPUT_SCALE
LARGEST_PATTERN_SCORE = 12.0


def square_features_mirrored() -> Tensor:
    """For each symmetry, where it takes each level and worker feature."""
    indices = range(features.FIRST_SITUATION)
    return torch.tensor(
        [
            [index - index % SQUARES + mirrored(index % SQUARES, symmetry) for index in indices]
            for symmetry in range(SYMMETRIES)
        ]
    )


def situation_parts() -> Tensor:
    """For each situation, a 1 for each of its parts, taken together with its side and height."""
    shape = features.SITUATION_SHAPE
    sides, heights, *parts = torch.cartesian_prod(*map(torch.arange, shape)).T
    who = sides * shape[1] + heights
    columns = [
        functional.one_hot(who * size + part, shape[0] * shape[1] * size)
        for part, size in zip(parts, shape[2:], strict=True)
    ]
    return torch.cat(columns, dim=1).float()


class Model(nn.Module):
    """A situation's row is its own plus one for each of its parts, so rare ones learn from common ones."""

    mirrors: Tensor
    parts: Tensor

    def __init__(self) -> None:
        """Start from small random weights."""
        super().__init__()
        self.register_buffer("mirrors", square_features_mirrored(), persistent=False)
        self.register_buffer("parts", situation_parts(), persistent=False)
        self.square_rows = nn.Parameter(0.05 * torch.randn(features.FIRST_SITUATION, WIDTH))
        self.situation_rows = nn.Parameter(torch.zeros(len(self.parts), WIDTH))
        self.part_rows = nn.Parameter(0.03 * torch.randn(self.parts.shape[1], WIDTH))
        self.biases = nn.Parameter(torch.full((WIDTH,), 0.2))
        self.output = nn.Parameter(0.1 * torch.randn(WIDTH))
        self.phase_outputs = nn.Parameter(torch.zeros(features.PHASES, WIDTH))
        self.output_biases = nn.Parameter(torch.zeros(features.PHASES))
        self.pattern_scores = nn.Parameter(torch.zeros(PATTERNS))

    @staticmethod
    def read(content: bytes) -> "Model":
        """The model that `export` wrote as this file, as nearly as its rounding allows."""
        values = torch.from_numpy(np.frombuffer(content, "<i2").astype(np.float32))
        sizes = [1, features.FEATURES * WIDTH, WIDTH, features.PHASES * WIDTH, features.PHASES, PATTERNS]
        _, rows, biases, outputs, output_biases, patterns = values.split(sizes)
        squares, situations = (rows.view(-1, WIDTH) / ACTIVATION_TOP).tensor_split([features.FIRST_SITUATION])
        outputs = outputs.view(-1, WIDTH) / OUTPUT_SCALE
        model = Model()
        part_rows = torch.linalg.pinv(model.parts) @ situations  # As much as the parts can explain.
        state = {
            "square_rows": squares,
            "situation_rows": situations - model.parts @ part_rows,
            "part_rows": part_rows,
            "biases": biases / ACTIVATION_TOP,
            "output": outputs.mean(0),
            "phase_outputs": outputs - outputs.mean(0),
            "output_biases": output_biases / VALUE_PER_LOGIT,
            "pattern_scores": patterns / SCORE_PER_LOGIT,
        }
        model.load_state_dict(state)
        return model

    def rows(self) -> Tensor:
        """One row for each feature."""
        levels = self.square_rows[: features.LEVEL_FEATURES].clamp(
            -LARGEST_LEVEL_WEIGHT, LARGEST_LEVEL_WEIGHT
        )
        situations = self.situation_rows + self.parts @ self.part_rows
        others = torch.cat([self.square_rows[features.LEVEL_FEATURES :], situations])
        return torch.cat([levels, others.clamp(-LARGEST_OTHER_WEIGHT, LARGEST_OTHER_WEIGHT)])

    def outputs(self) -> Tensor:
        """One row for each phase."""
        return (self.output + self.phase_outputs).clamp(-LARGEST_OUTPUT_WEIGHT, LARGEST_OUTPUT_WEIGHT)

    def forward(self, batch: Tensor, symmetry: int) -> Tensor:
        """The log-odds of winning for value rows, with every board turned by one symmetry."""
        rows = self.rows()
        rows = torch.cat([rows[self.mirrors[symmetry]], rows[features.FIRST_SITUATION :]])
        heights = batch[:, :SQUARES]
        blocks = torch.cat([heights > level for level in range(4)], dim=1).float()
        workers = functional.embedding_bag(batch[:, SQUARES : SQUARES + 8].long(), rows, mode="sum")
        sums = torch.addmm(workers, blocks, rows[: features.LEVEL_FEATURES])
        hidden = functional.hardtanh(sums + self.biases, 0, 1)
        by_phase = functional.linear(hidden * hidden, self.outputs(), self.output_biases)
        return by_phase.gather(1, batch[:, SQUARES + 8, None].long()).squeeze(1)

    def export(self) -> bytes:
        """The file that `gameai.santorini.champion.weights` reads."""
        sections = [
            torch.tensor([FORMAT_VERSION]),
            self.rows() * ACTIVATION_TOP,
            self.biases.clamp(-LARGEST_OTHER_WEIGHT, LARGEST_OTHER_WEIGHT) * ACTIVATION_TOP,
            self.outputs() * OUTPUT_SCALE,
            self.output_biases * VALUE_PER_LOGIT,
            self.pattern_scores.clamp(-LARGEST_PATTERN_SCORE, LARGEST_PATTERN_SCORE) * SCORE_PER_LOGIT,
        ]
        values = np.concatenate([section.detach().cpu().numpy().ravel() for section in sections])
        return bytes(values.round().astype("<i2").tobytes())
