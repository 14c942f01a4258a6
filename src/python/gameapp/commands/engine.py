"""The `engine` command."""

from collections.abc import Iterator

from gameapp.agents.background import BackgroundPlayer
from gameapp.agents.limits import limits_from
from gameapp.commands import shared
from gameapp.commands.command import Call, Command
from gameapp.host.machine import Host
from gameapp.ugi.board import Board
from gameapp.ugi.engine import Engine

FOOTER = """Commands: ugi, isready, uginewgame, setoption name seed|threads|table value N,
  position startpos|fen P [moves ...], go [movetime MS] [depth N] [nodes N] [infinite]
  [p1time MS p2time MS p1inc MS p2inc MS], stop, query p1turn|gameover|result, quit.
A limit that is given here caps every go."""


def command(host: Host) -> Command:
    """The command."""
    description = "Speak UGI, the game-neutral UCI, on standard input and output."
    return Command(description, [shared.agent_option(host), *shared.searching_options()], run, FOOTER)


def run(call: Call) -> None:
    """Serve until `quit`, or the end of the input."""
    game, shape = shared.game_choice(call).game(), shared.start_shape(call)
    board, spec = Board(game, shape.position(game)), shared.agent_spec(call)
    own_limits = limits_from(shared.shared_limits(call).merged(spec.limits))
    agent = BackgroundPlayer(shared.player_maker(call), spec, game)
    try:
        agent.finish()
        Engine(call.host, spec.target, agent, board, own_limits, shape.seed).serve(input_lines(call.host))
    finally:
        agent.close()


def input_lines(host: Host) -> Iterator[str]:
    """Each line of standard input."""
    while (line := host.read_line()) is not None:
        yield line
