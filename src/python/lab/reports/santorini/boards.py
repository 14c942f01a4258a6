"""Figures of real positions, seen from above."""

from functools import partial

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyArrowPatch, Rectangle

from dermatology import charts
from gameai.santorini.board import DOME
from gameai.santorini.position import board_of
from gameai.santorini.squares import (
    FILE_NAMES,
    NO_BUILD,
    SIDE,
    SQUARES,
    build_of,
    listed,
    origin_of,
    target_of,
)
from lab.reports.report import Results
from lab.reports.santorini.playing import GAMES, RULES

LEVEL_SHADES = ("#ffffff", "#e2ded3", "#b9b3a2", "#847d6b", "#2b2b2b")


def centre(square: int) -> tuple[int, int]:
    """A square's place in the plot, where a1 is (0, 0)."""
    return square % SIDE, SIDE - 1 - square // SIDE


def draw_square(axes: Axes, square: int, height: int) -> None:
    """Darker with height, which is also written in the corner. A dome is a white ring."""
    x, y = centre(square)
    axes.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, fc=LEVEL_SHADES[height], ec=charts.GREY, lw=0.5))
    if height == DOME:
        axes.add_patch(Circle((x, y), 0.25, fill=False, ec="white"))
    elif height:
        ink = "white" if height == DOME - 1 else "black"
        axes.text(x - 0.43, y + 0.42, str(height), ha="left", va="top", color=ink, size=7.5, zorder=5)


def draw_board(axes: Axes, rules: str, text: str, move_text: str, title: str) -> None:
    """A position, and the move about to be played: an arrow for the step and a cross for the build."""
    position = GAMES[rules].parse_position(text)
    board, move = board_of(position), position.parse_move(move_text)
    for square in range(SQUARES):
        draw_square(axes, square, board.height(square))
    for player, shape in enumerate("oD"):
        xs, ys = zip(*map(centre, listed(board.workers_of(player))), strict=True)
        axes.scatter(
            xs, ys, s=(125, 85)[player], marker=shape, c=charts.COLOURS[player], ec="white", zorder=3
        )
    colour = charts.COLOURS[board.side]
    step = centre(origin_of(move)), centre(target_of(move))
    axes.add_patch(
        FancyArrowPatch(*step, arrowstyle="-|>", mutation_scale=11, color=colour, lw=1.8, zorder=4)
    )
    if build_of(move) != NO_BUILD:
        axes.scatter(*centre(build_of(move)), s=55, marker="P", c="black", ec="white", lw=0.6, zorder=6)
    limits = (-0.52, SIDE - 0.48)
    axes.set(xlim=limits, ylim=limits, aspect="equal")
    axes.set_title(title, size=8.5, weight="normal")
    axes.set_xticks(range(SIDE), FILE_NAMES)
    axes.set_yticks(range(SIDE), [str(rank + 1) for rank in range(SIDE)])
    axes.tick_params(length=0)
    axes.grid(False)
    axes.spines[:].set_visible(False)


def typical_games(figure: Figure, results: Results) -> None:
    """The last move of the champion's game of median length, under each of the rules."""
    for axes, rules in zip(figure.subplots(1, len(RULES)), RULES, strict=True):
        game = results["rule_sets"][rules]["champion"]["typical"]
        draw_board(axes, rules, game["position"], game["move"], f"{rules.title()}: ply {game['plies']}")


def defeat(rules: str, figure: Figure, results: Results) -> None:
    """The last plies of a game that greedy lost."""
    example = results["duel"][rules]["example"]
    plies = zip(
        figure.subplots(1, len(example["moves"])), example["positions"], example["moves"], strict=True
    )
    for ply, (axes, position, move) in enumerate(plies):
        draw_board(axes, rules, position, move, f"{ply + 1}. {('Greedy', 'Minimax')[ply % 2]}: {move}")


FIGURES = {"typical": (typical_games, 2.2)} | {
    f"defeat_{rules}": (partial(defeat, rules), 1.95) for rules in RULES
}
