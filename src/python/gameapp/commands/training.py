"""The commands that make the games and the rows from which `lab` trains the Santorini champion."""

from gameai.errors import BadInput
from gameai.game import Game
from gameai.registry import find_game, make_agent
from gameai.rng import derive_seed
from gameai.santorini.champion.book import BOOK_RULES
from gameai.santorini.position import board_of
from gameai.santorini.solver.book_maker import BookMaker
from gameai.santorini.training.costs import CostLabeller
from gameai.santorini.training.examples import Examples
from gameai.santorini.training.selfplay import HEADER_START, games_header, play_game
from gameapp.agents.limits import limits_from
from gameapp.commands.command import Call, Command, Option
from gameapp.commands.solve import PROOF_LIMIT_OPTIONS, proof_limits
from gameapp.host.files import Files
from gameapp.host.machine import Host
from gameapp.messages import OccasionalNote
from gameapp.plain_data import json_line
from gameapp.terminal.screen import Screen
from gameapp.text_files import TextFile

SECONDS_BETWEEN_NOTES = 10
RULES = Option("--rules", "RULES", "orthogonal (the default) or standard.")
GAMES = Option("--games", "N", "How many games to play. This is required.")
SEED = Option("--seed", "N", "The same seed gives the same games.")
BATCH_OPTIONS = [
    Option("--nodes", "N", "Search this many nodes a move. This is required."),
    GAMES,
    SEED,
    RULES,
]


def santorini(call: Call) -> Game:
    """Santorini, under the rules that were asked for."""
    return find_game("santorini", call.text("--rules") or "")


def batch_size(call: Call) -> tuple[int, int]:
    """How many games to play, and the nodes for each move."""
    games, nodes = call.number("--games"), call.number("--nodes")
    if games < 1 or nodes < 1:
        raise BadInput("--nodes and --games must be at least 1")
    return games, nodes


def first_line(files: Files, path: str) -> str:
    """The first line of a file, without its ending."""
    with TextFile(files, path) as file:
        return next(file.lines(), "").rstrip("\r\n")


def selfplay_command(host: Host) -> Command:
    """The `selfplay` command."""
    options = [
        Option("--agent", "NAME", "A built-in agent (default: champion)."),
        Option("--out", "FILE", "Gets a line a game; resumed. This is required."),
    ]
    description = "Play Santorini games to train the champion on (see lab.santorini)."
    return Command(description, [*BATCH_OPTIONS, *options], run_selfplay)


def run_selfplay(call: Call) -> None:
    """Play the games that the file does not have yet."""
    game, (games, nodes), seed = santorini(call), batch_size(call), call.number("--seed", 0)
    agent = make_agent((call.text("--agent") or "champion").lower(), game, seed)
    path, header, limits = (
        call.required_text("--out"),
        games_header(game) + "\n",
        limits_from({"nodes": nodes}),
    )
    played, whole_bytes = games_in(call.host.files(), path, header)
    progress = OccasionalNote(SECONDS_BETWEEN_NOTES)
    try:
        out = call.host.files().append(path, whole_bytes)
        out.write("" if whole_bytes else header)
        for number in range(played, games):
            out.write(play_game(game, agent, limits, derive_seed(seed, number)) + "\n")
            out.flush()
            progress.offer(f"{number + 1} games")
        out.close()
    except OSError as failure:
        raise BadInput(f"cannot write {path}: {failure}") from None


def games_in(files: Files, path: str, header: str) -> tuple[int, int]:
    """How many whole games a file of self-play has, and where the last of them ends."""
    if not files.is_file(path) or files.size(path) == 0:
        return 0, 0
    if first_line(files, path) + "\n" != header:
        raise BadInput(f"{path} holds something other than self-play games under these rules")
    whole_lines, whole_bytes = 0, 0
    with TextFile(files, path) as file:
        for line in file.lines():
            if line.endswith("\n"):
                whole_lines, whole_bytes = whole_lines + 1, file.reader.bytes_read()
    return max(0, whole_lines - 1), whole_bytes


def examples_command(host: Host) -> Command:
    """The `examples` command."""
    options = [
        Option("GAMES", "", "Files that selfplay wrote.", "*"),
        RULES,
        Option("--values", "FILE", "Gets a row for each position. This is required."),
        Option("--moves", "FILE", "Gets a row for each move. This is required."),
        Option("--move-games", "N", "Give move rows for the first N games only."),
    ]
    return Command(
        "Turn self-play games into rows of 16-bit numbers (see lab.santorini).", options, run_examples
    )


def run_examples(call: Call) -> None:
    """Write the rows of each game."""
    files, game = call.host.files(), santorini(call)
    values_path, moves_path = call.required_text("--values"), call.required_text("--moves")
    for path in call.texts("GAMES"):
        if first_line(files, path) != games_header(game):
            raise BadInput(f"{path} does not begin '{games_header(game)}'")
    for path in (values_path, moves_path):
        if files.exists(path) and first_line(files, path).startswith(HEADER_START):
            raise BadInput(f"{path} holds self-play games, which the rows would replace")
    move_games, count, progress = (
        call.number("--move-games", 1 << 62),
        0,
        OccasionalNote(SECONDS_BETWEEN_NOTES),
    )
    try:
        value_rows, move_rows = files.append(values_path, 0), files.append(moves_path, 0)
        for path in call.texts("GAMES"):
            file = TextFile(files, path)
            for line in file.lines():
                if file.line_number > 1 and line.strip():
                    examples = examples_of(game, file, line, count < move_games)
                    value_rows.write_int16s(examples.values)
                    move_rows.write_int16s(examples.moves)
                    count += 1
                    progress.offer(f"{count} games")
            file.reader.close()
        value_rows.close()
        move_rows.close()
    except OSError as failure:
        raise BadInput(f"cannot write {values_path} and {moves_path}: {failure}") from None


def examples_of(game: Game, file: TextFile, line: str, with_moves: bool) -> Examples:
    """The rows of the game on one line, or BadInput that names the line."""
    try:
        return Examples(game, line.rstrip("\r\n"), with_moves)
    except ValueError as failure:
        raise BadInput(f"{file.path}, line {file.line_number}: {failure}") from None


def costs_command(host: Host) -> Command:
    """The `costs` command."""
    description = "Label Santorini positions with what their proofs cost (see lab.santorini)."
    out = Option("--out", "FILE", "A new file, which gets the rows. This is required.")
    return Command(description, [*BATCH_OPTIONS, out], run_costs)


def run_costs(call: Call) -> None:
    """Write the rows of each game."""
    path, (games, nodes) = call.required_text("--out"), batch_size(call)
    if call.host.files().exists(path):
        raise BadInput(f"{path} exists, and the rows would replace it")
    call.host.use_vectors_at_once()
    labeller, progress = CostLabeller(santorini(call), nodes), OccasionalNote(SECONDS_BETWEEN_NOTES)
    try:
        rows = call.host.files().append(path, 0)
        for number in range(games):
            rows.write_int16s(labeller.rows(derive_seed(call.number("--seed", 0), number)))
            progress.offer(f"{number + 1} games")
        rows.close()
    except OSError as failure:
        raise BadInput(f"cannot write {path}: {failure}") from None


def book_command(host: Host) -> Command:
    """The `book` command."""
    options = [
        Option("--position", "P", "The side to move must win. This is required."),
        Option("--json", "", "Print one JSON object, in place of an entry a line."),
    ]
    description = "Print the opening book's entries for a won position (see lab.theorem)."
    return Command(description, [*options, *PROOF_LIMIT_OPTIONS], run_book)


def run_book(call: Call) -> None:
    """Make the entries, and print them."""
    call.host.use_vectors_at_once()
    text = call.required_text("--position")
    maker = BookMaker(board_of(find_game("santorini", BOOK_RULES).parse_position(text)), proof_limits(call))
    with Screen(call.host) as screen:
        screen.show_progress(lambda: f"{text}: {len(maker.entries):,} entries", lambda: maker.make())
        if call.has("--json"):
            screen.print(json_line({"plies": maker.plies, "entries": maker.entries}))
            return
        for entry in maker.entries:
            screen.print(str(entry))
