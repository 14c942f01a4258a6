"""One look for every figure in the project: the study's and the reports'."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.figure import Figure

# Okabe and Ito's palette, which colour-blind readers can tell apart. Lines also differ by marker.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
MARKERS = ("o", "s", "^", "D", "v", "P")
GREY = "#777777"
WIDTH = 7.0  # inches: the width of a page's text, so that type is the same size in every figure

STYLE: Any = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.grid": True,
    "axes.prop_cycle": cycler(color=COLOURS) + cycler(marker=MARKERS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 9.5,
    "axes.titleweight": "bold",
    "figure.constrained_layout.use": True,
    "font.size": 8.5,
    "grid.color": "#e8e8e8",
    "legend.frameon": False,
    "lines.markersize": 4,
    "savefig.dpi": 160,
}


@contextmanager
def figure(path: Path, height: float = 3.0, width: float = WIDTH) -> Iterator[Figure]:
    """A blank figure in the shared style, which is saved when the block ends."""
    with matplotlib.rc_context(STYLE):
        drawing = Figure(figsize=(width, height))
        yield drawing
        path.parent.mkdir(parents=True, exist_ok=True)
        drawing.savefig(path, metadata={"Software": None})


def band(axes: Axes, x: Sequence[float], estimates: Sequence[Any], label: str | None = None) -> None:
    """A line through each estimate's `value`, shaded from its `low` to its `high`."""
    (line,) = axes.plot(x, [estimate["value"] for estimate in estimates], label=label)
    lows, highs = ([estimate[end] for estimate in estimates] for end in ("low", "high"))
    axes.fill_between(x, lows, highs, color=line.get_color(), alpha=0.13, linewidth=0)
