"""The options that several commands have, each group with the function that reads it."""

from gameai.errors import BadInput
from gameai.game import Game
from gameai.limits import DEFAULT_TABLE_MEGABYTES, LIMIT_NAMES
from gameai.registry import AGENT_NAMES, all_games
from gameapp.agents.limits import DEFAULT_MILLIS, MOST_DEFAULT_THREADS, Given, SharedLimits, read_limit
from gameapp.agents.maker import PlayerMaker
from gameapp.agents.runtimes import RUNTIMES, RuntimeChoice
from gameapp.agents.spec import AgentSpec, read_spec
from gameapp.commands.command import Call, Option
from gameapp.games.choice import GameChoice
from gameapp.games.starts import StartShape
from gameapp.host.machine import Host

JSON = Option("--json", "", "Print one JSON object.")
POSITION = Option("--position", "P", "The position (default: the seeded start).")


def choices(names: list[str]) -> str:
    """Some names, of which the first is the default: "a (the default), b or c"."""
    *others, last = [f"{names[0]} (the default)", *names[1:]]
    return f"{', '.join(others)} or {last}" if others else last


def games_by_name() -> dict[str, list[Game]]:
    """Every game, under each of its rules."""
    games: dict[str, list[Game]] = {}
    for game in all_games():
        games.setdefault(game.name, []).append(game)
    return games


def game_options() -> list[Option]:
    """The options that choose a game and its rules."""
    games = games_by_name()
    rules = [f"for {name}, {choices([game.rules for game in games[name]])}" for name in games]
    return [
        Option("--game", "GAME", choices(list(games)) + "."),
        Option("--rules", "RULES", "The rules: " + "; ".join(rules) + "."),
    ]


def game_choice(call: Call) -> GameChoice:
    """What those say."""
    return GameChoice(call.text("--game") or "", call.text("--rules") or "")


def start_options() -> list[Option]:
    """The options that shape a seeded start."""
    views = {name: games[0].view() for name, games in games_by_name().items()}
    sized = [name for name in views if views[name].has_sizes]
    setups = [f"for {name}, {choices(list(views[name].setups))}" for name in views if views[name].setups]
    return [
        Option("--seed", "N", "Fixes the start and how agents break ties."),
        Option("--size", "RxC", f"The board's rows and columns, in {' and '.join(sized)}."),
        Option("--setup", "HOW", "How the pieces are placed: " + "; ".join(setups) + "."),
    ]


def start_shape(call: Call) -> StartShape:
    """What those say."""
    return StartShape(call.number("--seed", 0), call.text("--size") or "", call.text("--setup") or "")


def agent_option(host: Host, lead: str = "") -> Option:
    """The option that names an agent."""
    return Option(
        "--agent",
        "AGENT",
        f"{lead}{', '.join(AGENT_NAMES)}, a .py or .jar file, or ugi:COMMAND. "
        "Limits and settings may follow, "
        f"as in alphabeta:depth=4. The jar's default is {host.launcher().default_agent()}.",
    )


def agent_spec(call: Call, default: str = "") -> AgentSpec:
    """The agent that it names; else this one, or the jar's default."""
    text = call.text("--agent")
    return read_spec(call.host, (default or call.host.launcher().default_agent()) if text is None else text)


RUNTIME_OPTIONS = [
    Option("--runtime", "WHERE", "jvm (compiled), cpython or jython. By default, the first that serves."),
    Option(
        "--python", "PATH", "The Python 3 for .py agents, such as a virtual environment's (default: on PATH)."
    ),
]


def runtime_choice(call: Call) -> RuntimeChoice:
    """What those say."""
    runtime = call.text("--runtime")
    if runtime is not None and runtime.lower() not in RUNTIMES:
        raise BadInput(f"--runtime must be jvm, cpython or jython, not '{runtime}'")
    return RuntimeChoice(runtime and runtime.lower(), call.text("--python"))


def player_maker(call: Call) -> PlayerMaker:
    """What makes players where those options say."""
    return PlayerMaker(call.host, runtime_choice(call))


LIMIT_OPTIONS = [
    Option("--depth", "PLIES", "Search this many plies ahead."),
    Option("--time", "MS", f"Think this long a move (default: {DEFAULT_MILLIS}, if no limit is given)."),
    Option("--nodes", "N", "Search this many nodes a move."),
    Option(
        "--threads",
        "N",
        f"Threads for the champion "
        f"(default: 1; in play and analyse by time, up to {MOST_DEFAULT_THREADS} cores).",
    ),
    Option(
        "--table", "MB", f"Size of the champion's transposition table (default: {DEFAULT_TABLE_MEGABYTES})."
    ),
]


def given_limits(call: Call) -> Given:
    """The limits that are given as options."""
    return {
        name: read_limit(name, call.required_text("--" + name))
        for name in LIMIT_NAMES
        if call.has("--" + name)
    }


def shared_limits(call: Call) -> SharedLimits:
    """Those limits, for any agent that has none of its own."""
    return SharedLimits(given_limits(call), call.host.cores(), call.host.heap_megabytes())


def searching_options() -> list[Option]:
    """All that a command needs to have agents search from a seeded start."""
    return [*game_options(), *start_options(), *LIMIT_OPTIONS, *RUNTIME_OPTIONS]
