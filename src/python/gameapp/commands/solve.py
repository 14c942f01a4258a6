"""The `solve` command."""

from collections.abc import Callable

from gameai.agent import Agent
from gameai.errors import BadInput
from gameai.game import Game
from gameai.limits import MAX_THREADS, Limits
from gameai.position import NO_MOVE, NOBODY, Position
from gameai.proof.claim import Claim
from gameapp.agents.background import RunningSearch, in_background
from gameapp.agents.limits import check_table, largest_table, limits_from
from gameapp.analysis.report import Report
from gameapp.commands import shared
from gameapp.commands.command import Call, Command, Option
from gameapp.games.starts import read_openings
from gameapp.host.machine import Host
from gameapp.messages import tell
from gameapp.plain_data import Json, json_line
from gameapp.proofs.checking import ProofCheck
from gameapp.proofs.writing import ProofFile
from gameapp.terminal.screen import Screen

DEFAULT_TABLE_MEGABYTES = 256
PROOF_LIMIT_OPTIONS = [
    Option("--time", "MS", "Give up after this long."),
    Option("--nodes", "N", "Give up after this many nodes."),
    Option("--depth", "PLIES", "Use only the champion's alpha-beta search, to this depth."),
    Option("--threads", "N", "Threads (default: one for each core, or 1 under --nodes or --depth)."),
    Option("--table", "MB", f"Size of the transposition table (default: {DEFAULT_TABLE_MEGABYTES})."),
]
EXAMPLES = """Examples:
  solve --seed 7 --proof proof.txt
  solve --verify proof.txt
  solve --game dots --size 2x3"""

PositionIn = Callable[
    [Game], Position
]  # A proof may name other rules than the default, so the game comes late.


def proof_limits(call: Call) -> Limits:
    """The limits of a proof. Unlike a move, it has by default unlimited time and every core."""
    given, heap = shared.given_limits(call), call.host.heap_megabytes()
    threads = 1 if "nodes" in given or "depth" in given else min(call.host.cores(), MAX_THREADS)
    limits = limits_from(
        {"threads": threads, "table": min(DEFAULT_TABLE_MEGABYTES, largest_table(heap)), **given}
    )
    check_table(limits.table_megabytes, heap)
    return limits


def command(host: Host) -> Command:
    """The command."""
    options = [
        shared.POSITION,
        Option(
            "--openings", "FILE", "Solve each position of this file. --proof and --verify then name a folder."
        ),
        Option("--proof", "FILE", "Write the winner's whole strategy to this file."),
        Option("--verify", "FILE", "Check the proof in this file. Without --proof, nothing is searched."),
        Option("--no-book", "", "Do not trust the opening book."),
        shared.JSON,
        *shared.game_options(),
        *shared.start_options(),
        *PROOF_LIMIT_OPTIONS,
    ]
    return Command("Prove who wins a position, or check a proof.", options, run, EXAMPLES)


def run(call: Call) -> None:
    """Solve or check one position, or each of a file's."""
    game, shape, openings = shared.game_choice(call).game(), shared.start_shape(call), call.text("--openings")
    is_named = call.has("--position") or call.has("--seed") or not shape.is_usual()
    if openings is not None and is_named:
        raise BadInput("--openings gives the positions, so leave out --position, --seed, --size and --setup")
    with Screen(call.host) as screen:
        job = Solving(call, screen, game)
        try:
            if openings is None:
                job.treat(lambda rules: shape.position(rules, call.text("--position")), is_named, "")
                return
            for number, text in enumerate(read_openings(call.host.files(), openings, game), 1):
                if not screen.interrupted.is_set():
                    job.treat(reader_of(text), True, f"{number}.txt")
        finally:
            if call.has("--json") and job.results:  # A result stands even if its proof could not be written.
                screen.print(json_line(job.results[0] if openings is None else {"results": job.results}))


def reader_of(text: str) -> PositionIn:
    """What reads this position, under any rules."""
    return lambda game: game.parse_position(text)


class Solving:
    """One use of the command, which keeps its solver from position to position."""

    def __init__(self, call: Call, screen: Screen, game: Game) -> None:
        """Start with no results."""
        self.call = call
        self.screen = screen
        self.game = game
        self.limits = proof_limits(call)
        self.solver: Agent | None = None
        self.results: list[Json] = []

    def say(self, text: str) -> None:
        """Print text that is meant for people, unless JSON is wanted."""
        if not self.call.has("--json"):
            self.screen.print(text)

    def treat(self, position_in: PositionIn, is_named: bool, file_name: str) -> None:
        """Solve one position, check its proof, or both. A proof's own claim is checked unless one `is_named`.

        `file_name` is the proof's name in a folder of proofs, or is empty if the options name a file.
        """
        files, proof, verify = self.call.host.files(), self.call.text("--proof"), self.call.text("--verify")
        is_solved = proof is not None or verify is None
        if is_solved:
            file = None if proof is None else ProofFile(files, files.inside(proof, file_name))
            report = self.solve(position_in(self.game))
            self.results.append(proved_json(report))
            if file is None or not self.write_proof(report, file):
                return
        if verify is not None:
            check = ProofCheck(files, files.inside(verify, file_name), shared.game_choice(self.call))
            claim = self.screen.show_progress(
                check.progress, lambda: check.run(position_in if is_named else None)
            )
            self.results.append({**(self.results.pop() if is_solved else {}), **check.as_json(claim)})
            self.say(check.summary(claim))

    def empty_solver(self, position: Position) -> Agent:
        """The solver, with nothing in its table."""
        if self.solver is None:
            self.call.host.use_vectors_at_once()
            self.solver = self.game.solver(not self.call.has("--no-book"))
            self.solver.prepare(position, self.limits)
        else:
            self.solver.new_game(0)
        return self.solver

    def solve(self, position: Position) -> Report:
        """Search, and say what was proved."""
        solver, search = self.empty_solver(position), RunningSearch(self.limits)
        found = self.screen.watch(
            lambda: "Solving " + position.text(),
            search,
            lambda: in_background(lambda: solver.think(position, search.begin())),
        )
        report = Report(self.game, position, found)
        has_colour = self.screen.console.has_colour()
        board = "" if self.call.has("--openings") else self.game.view().picture(position, NO_MOVE, has_colour)
        self.say(f"{board}\n\nPosition:  {position.text()}\n{summary(report)}")
        return report

    def write_proof(self, report: Report, file: ProofFile) -> bool:
        """Write the winner's strategy, however long that takes. False if nobody is proved to win."""
        solver = self.solver
        if report.winner() == NOBODY or solver is None:
            tell("No proof is written, since no player is proved to win.")
            return False
        claim = Claim(self.game, report.position, report.winner())
        search = RunningSearch(
            limits_from({"threads": self.limits.threads, "table": self.limits.table_megabytes})
        )
        self.screen.watch(
            lambda: f"Writing the proof, at line {file.line_count:,}",
            search,
            lambda: in_background(lambda: file.write_proof(claim, solver, search.begin())),
        )
        self.results[-1]["lines"] = file.line_count
        self.say(f"Proof:     {file.line_count:,} lines in {file.path}")
        return True


def proved_json(report: Report) -> Json:
    """The keys of the JSON. Nothing that is only a guess is given."""
    proved = {key: value for key, value in report.as_json().items() if key not in ("depth", "line")}
    if report.analysis.exact:
        return {**proved, "winner": report.winner() + 1}
    return {**proved, "move": None, "value": None, "winner": None}


def summary(report: Report) -> str:
    """The answer in words."""
    found = report.analysis
    effort = f"Search:    {found.nodes:,} nodes, {found.micros / 1e6:.2f} s"
    if not found.exact:
        return f"Result:    unproved, as the search was stopped or reached its limit\n{effort}"
    result = "a draw" if report.winner() == NOBODY else f"player {report.winner() + 1} wins"
    value = report.verdict(f" for player {report.position.side_to_move() + 1}")
    move = f"Move:      {report.line()[0]}\n" if report.line() else ""
    return f"Result:    {result}\nValue:     {value}\n{move}{effort}"
