"""The `analyse` command."""

from gameai.errors import BadInput
from gameai.game import Game
from gameai.position import NO_MOVE, Position
from gameai.search.tracing import trace_text
from gameai.thinking import Listener, Thinking
from gameapp.agents.background import BackgroundPlayer, RunningSearch
from gameapp.agents.limits import bounds_search
from gameapp.analysis.progress import OnProgress
from gameapp.analysis.report import Report
from gameapp.analysis.trees import trace_json
from gameapp.commands import shared
from gameapp.commands.command import Call, Command, Option
from gameapp.games.history import History
from gameapp.host.machine import Host
from gameapp.plain_data import json_line
from gameapp.terminal.screen import Screen

WARM_UP_MILLIS = 150  # Long enough to load and compile the search, so that even a 10 ms limit is kept.
LONG_SEARCH_MILLIS = 500  # A search this long gains by starting with vector code, which is slow at first.
TRACED_AGENT = "alphabeta"
TRACED_DEPTH = 2
EXAMPLES = """Examples:
  analyse --position 0100030020000101200000000/1/b3,b5/b4,c4 --time 500
  analyse --game dots --size 1x2 --agent alphabeta --depth 2 --trace"""


def command(host: Host) -> Command:
    """The command."""
    trace = "Show the whole tree of one search to --depth (default: alphabeta, 2 plies), up to 50,000 nodes."
    options = [shared.POSITION, shared.agent_option(host), Option("--trace", "", trace), shared.JSON]
    description = "Find the best move in a position, and its value."
    return Command(description, [*options, *shared.searching_options()], run, EXAMPLES)


def run(call: Call) -> None:
    """Analyse."""
    game = shared.game_choice(call).game()
    position = shared.start_shape(call).position(game, call.text("--position"))
    with Screen(call.host) as screen:
        show = show_trace if call.has("--trace") else show_search
        screen.print(show(call, screen, game, position))


def show_search(call: Call, screen: Screen, game: Game, position: Position) -> str:
    """Search, with a row for each depth as it ends, and give the answer."""
    spec = shared.agent_spec(call)
    limits = shared.shared_limits(call).for_sole_agent(spec.limits)
    limits.for_analysis = True
    if limits.millis >= LONG_SEARCH_MILLIS:
        call.host.use_vectors_at_once()
    agent = BackgroundPlayer(shared.player_maker(call), spec, game)
    try:
        agent.get_ready(WARM_UP_MILLIS if limits.millis else 0, position, limits, call.number("--seed", 0))
        agent.finish()
        listener = Listener()
        if not call.has("--json"):
            screen.print(game.view().picture(position, NO_MOVE, screen.console.has_colour()) + "\n")
            listener = OnProgress(lambda found: screen.add_news(depth_row(Report(game, position, found))))
            depth_row(
                Report(game, position, Thinking(limits).best)
            )  # The first call is slow, so it is off the clock.
        search = RunningSearch(limits)
        analysis = screen.watch(
            lambda: "Searching", search, lambda: agent.think(History(position), search, listener)
        )
        report = Report(game, position, analysis)
        if call.has("--json"):
            return json_line({**report.as_json(), "runtime": agent.player().runtime})
        return summary(report)
    finally:
        agent.close()


def show_trace(call: Call, screen: Screen, game: Game, position: Position) -> str:
    """Search once, and give the tree and the answer."""
    spec = shared.agent_spec(call, TRACED_AGENT)
    given = shared.shared_limits(call).merged(spec.limits)
    if bounds_search(given) and "depth" not in given:
        raise BadInput("--trace shows one search to a fixed depth: give --depth, not time or nodes")
    player = shared.player_maker(call).make(spec, game)
    try:
        player.new_game(call.number("--seed", 0))
        analysis, trace = player.trace(History(position), given.get("depth", TRACED_DEPTH))
    finally:
        player.close()
    report = Report(game, position, analysis)
    if call.has("--json"):
        return json_line({**report.as_json(), "runtime": player.runtime, "trace": trace_json(trace)})
    return f"{trace_text(trace)}\n{summary(report)}"


def depth_row(report: Report) -> str:
    """One depth's result."""
    found = report.analysis
    figures = f"depth {found.depth:2}  {found.nodes:14,} nodes  {found.micros / 1e6:7.2f} s"
    return f"{figures}  {report.verdict().ljust(26)}  {' '.join(report.line())}"


def summary(report: Report) -> str:
    """The final answer."""
    verdict = report.verdict(f" for player {report.position.side_to_move() + 1}")
    if report.position.is_over():
        return f"The game is over, by {report.position.ending()}: {verdict}."
    best_move = f"\nBest move: {report.line()[0]}"
    if not report.analysis.has_value():
        return best_move
    line = " ".join(report.line())
    return f"{best_move}\nValue:     {verdict}\nLine:      {line}\nSearch:    {report.effort()}"
