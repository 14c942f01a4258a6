"""The `bench` command."""

from gameai.analysis import Analysis
from gameai.game import Game
from gameai.limits import Limits
from gameai.position import Position
from gameai.thinking import Thinking
from gameapp.agents.limits import bounds_search, limits_from
from gameapp.agents.player import Player
from gameapp.analysis.progress import OnProgress
from gameapp.analysis.report import Report
from gameapp.commands import shared
from gameapp.commands.command import Call, Command, Option
from gameapp.games.history import History
from gameapp.games.starts import read_openings
from gameapp.host.machine import Host
from gameapp.plain_data import Json

WARM_UP_MILLIS = 2000
FOOTER = """With no limit given, each position is searched to a depth that the game chooses.
On one thread the node count then changes only if the search's behaviour does."""


def command(host: Host) -> Command:
    """The command."""
    options = [
        shared.agent_option(host),
        Option("--openings", "FILE", "Search the positions of this file, and not the game's own."),
        Option("--seed", "N", "Fixes how the agent breaks ties (default: 0)."),
        Option(
            "--warm-up",
            "MS",
            f"Search this long first, so that the code is compiled (default: {WARM_UP_MILLIS}).",
        ),
        shared.JSON,
        *shared.game_options(),
        *shared.LIMIT_OPTIONS,
        *shared.RUNTIME_OPTIONS,
    ]
    return Command("Run fixed searches, for a node signature and the speed.", options, run, FOOTER)


def run(call: Call) -> None:
    """Search each position, and add up what that cost."""
    game, spec, openings = shared.game_choice(call).game(), shared.agent_spec(call), call.text("--openings")
    benchmark = game.benchmark()
    texts = benchmark.positions if openings is None else read_openings(call.host.files(), openings, game)
    given = shared.shared_limits(call).merged(spec.limits)
    limits = limits_from(
        given if bounds_search(given) else {**given, "depth": benchmark.depth_for(spec.target)}
    )
    player = shared.player_maker(call).make(spec, game)
    try:
        if call.number("--warm-up", WARM_UP_MILLIS) > 0:
            player.warm_up(call.number("--warm-up", WARM_UP_MILLIS))
        searches = [search(call, player, game, limits, number, text) for number, text in enumerate(texts, 1)]
    finally:
        player.close()
    nodes, millis = (
        sum(each["nodes"] for each in searches),
        round(sum(each["millis"] for each in searches), 3),
    )
    speed = round(1000 * nodes / max(0.001, millis))
    if call.has("--json"):
        allocated = sum(each.pop("allocated_bytes") for each in searches)
        totals = {"agent": spec.text, "nodes": nodes, "millis": millis, "nodes_per_second": speed}
        call.print_json({**totals, "allocated_bytes": allocated, "searches": searches})
    else:
        call.print(f"{spec.text}: {nodes} nodes in {millis:.0f} ms, {speed:,} nodes a second")


def search(call: Call, player: Player, game: Game, limits: Limits, number: int, text: str) -> Json:
    """Search a position as the first of a new game. The result has a step for each line that was reported."""
    history = History(game.parse_position(text))
    player.prepare(history.position, limits)
    player.new_game(call.number("--seed", 0))
    steps: list[Json] = []
    listener = OnProgress(lambda found: steps.append(step_json(history.position, found)))
    bytes_before = call.host.allocated_bytes()
    thinking = Thinking(limits)
    thinking.listener = listener
    analysis = player.think(history, thinking)
    allocated = call.host.allocated_bytes() - bytes_before
    report = Report(game, history.position, analysis)
    if not call.has("--json"):
        call.print(f"{number:2}  {report.line()[0]:9} {report.effort()}")
    return {**report.as_json(), "steps": steps, "allocated_bytes": allocated}


def step_json(position: Position, found: Analysis) -> Json:
    """What a search had found and spent when it reported a line."""
    return {
        "depth": found.depth,
        "move": position.move_text(found.move()),
        "value": found.value,
        "nodes": found.nodes,
        "millis": found.micros / 1000,
    }
