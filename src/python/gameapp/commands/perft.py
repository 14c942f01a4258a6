"""The `perft` command."""

from collections.abc import Callable

from gameai.errors import BadInput
from gameai.limits import MAX_DEPTH
from gameai.natives.clock import now_micros
from gameai.position import Position
from gameai.search.perft import perft
from gameapp.agents.spec import read_spec
from gameapp.commands import shared
from gameapp.commands.command import Call, Command, Option
from gameapp.host.machine import Host
from gameapp.messages import OccasionalNote

EXAMPLE = """Example:
  perft --rules standard --position 0000000000000000000000000/1/b3,d3/c2,c4 --depth 4"""
SECONDS_BETWEEN_NOTES = 3

Counter = Callable[[Position, int], int]


def command(host: Host) -> Command:
    """The command."""
    options = [
        shared.POSITION,
        Option("--depth", "PLIES", "The length of the sequences. This is required."),
        Option("--divide", "", "Also print the count that follows each first move."),
        shared.JSON,
        *shared.game_options(),
        *shared.start_options(),
        *shared.RUNTIME_OPTIONS,
    ]
    return Command("Count the move sequences of a given length, to check the rules.", options, run, EXAMPLE)


def run(call: Call) -> None:
    """Count, with the transpiled rules or with their source."""
    depth = call.number("--depth")
    if not 0 <= depth <= MAX_DEPTH:
        raise BadInput(f"depth must be a whole number from 0 to {MAX_DEPTH}, not {depth}")
    game, maker = shared.game_choice(call).game(), shared.player_maker(call)
    position = shared.start_shape(call).position(game, call.text("--position"))
    count: Counter = perft
    if maker.choice.is_from_source():
        count = maker.from_source(read_spec(call.host, "random"), game).perft
    empty_sequences = count(position, 0)
    started = now_micros()
    by_move = count_by_move(count, position, depth) if depth else {}
    millis = (now_micros() - started) / 1000
    nodes = sum(by_move.values()) if depth else empty_sequences
    if call.has("--json"):
        call.print_json({"nodes": nodes, "millis": millis, "depth": depth, "moves": by_move})
        return
    for move in by_move if call.has("--divide") else []:
        call.print(f"{move} {by_move[move]}")
    call.print(f"{nodes} sequences at depth {depth}, in {millis:.0f} ms")


def count_by_move(count: Counter, position: Position, depth: int) -> dict[str, int]:
    """The count that follows each first move, in the order of their names."""
    counts = {}
    moves, progress = position.legal_moves(), OccasionalNote(SECONDS_BETWEEN_NOTES)
    for move in moves:
        counts[position.move_text(move)] = count(position.after(move), depth - 1)
        progress.offer(f"Counted {len(counts)} of {len(moves)} first moves")
    return dict(sorted(counts.items()))
