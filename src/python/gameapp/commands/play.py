"""The `play` command: settles who plays what, and hands over to a terminal session."""

import time

from gameai.errors import BadInput
from gameai.game import Game
from gameai.rng import Rng
from gameai.view import Question
from gameapp.agents.limits import bounds_search, read_limit
from gameapp.commands import shared
from gameapp.commands.command import Call, Command, Option
from gameapp.games.history import History
from gameapp.games.record import HUMAN, GameRecord
from gameapp.games.starts import StartShape
from gameapp.host.machine import Host
from gameapp.messages import sentence
from gameapp.terminal.saved_games import SavedGames
from gameapp.terminal.screen import Screen
from gameapp.terminal.seating import Seating
from gameapp.terminal.session import Session
from gameapp.terminal.table import AgentSeater

SEED_BOUND = 1_000_000  # A seed that is drawn for the person is short enough to type again.
FIXED_HORIZON_AGENTS = ("minimax", "alphabeta")
EXAMPLES = """Examples:
  play --rules standard --setup choose --agent alphabeta:depth=3
  play --game dots --size 3x4 --p2 human     (you move second)
  play --p1 greedy --p2 my_agent.py --save game.json"""


def command(host: Host) -> Command:
    """The command."""
    options = [
        shared.agent_option(host, "Your opponent: "),
        Option("--p1", "WHO", "human (the default) or an agent.", alias="--player1"),
        Option(
            "--p2",
            "WHO",
            "human or an agent. Name one seat, and the other is you or your opponent.",
            alias="--player2",
        ),
        Option("--position", "P", "Start here, and not at a seeded start."),
        Option(
            "--load", "FILE [N]", "Go on with a saved game, or open game N of a match's games.jsonl.", "1..2"
        ),
        Option("--save", "FILE", "Save after every move, to a new file or to the one that --load names."),
        *shared.searching_options(),
    ]
    return Command(
        "Play a game in the terminal. Either seat is a person or an agent.", options, run, EXAMPLES
    )


def run(call: Call) -> None:
    """Play. Bad options are refused before any question is asked."""
    game, shape = shared.game_choice(call).game(), shared.start_shape(call)
    if not call.has("--seed"):
        shape.seed = Rng(time.time_ns()).below(SEED_BOUND)
    seater = AgentSeater(shared.player_maker(call), shared.shared_limits(call), shape.seed)
    seating = Seating(call.host, call.text("--agent"), call.text("--p1"), call.text("--p2"))
    saved = read_saved(call, shape) if call.has("--load") else None
    new_game = None if saved else NewGame(call, game, shape, seating.for_new_game(game))
    if (autosave := call.text("--save")) is not None:
        SavedGames(call.host.files()).require_free(autosave, call.text("--load"))
    with Screen(call.host) as screen:
        session = Session(screen, seating, seater, autosave)
        try:
            if saved:
                session.open_saved(saved)
            elif new_game and new_game.ask_questions(screen):
                session.open_game(
                    game, History(shape.position(game, call.text("--position"))), new_game.players
                )
            else:
                return
            others = ", ".join(name for name in call.all_commands if name != call.command)
            screen.print(
                f"Seed {shape.seed}. Type help for the rules and commands. "
                f"The jar also runs {others}: see --help."
            )
            session.run()
        finally:
            session.close()


def read_saved(call: Call, shape: StartShape) -> GameRecord:
    """The game that `--load` names, if the other options agree with it."""
    if call.has("--position") or not shape.is_usual():
        raise BadInput("--load gives the whole game, so leave out --position, --size and --setup")
    name, *number = call.texts("--load")
    if len(number) > 1:
        raise BadInput("--load takes one file")
    saved = SavedGames(call.host.files()).load(name, number[0] if number else None)
    if not shared.game_choice(call).allows(saved.find_game()):
        raise BadInput(
            f"{name} is a game of {saved.game} under the {saved.rules} rules, so leave out --game and --rules"
        )
    return saved


class NewGame:
    """A game that is being set up. A person's answers may change its shape and its players."""

    def __init__(self, call: Call, game: Game, shape: StartShape, players: list[str]) -> None:
        """Check the start that the options give."""
        shape.position(game, call.text("--position"))
        self.call = call
        self.game = game
        self.shape = shape
        self.players = players

    def ask_questions(self, screen: Screen) -> bool:
        """Ask a person the game's questions that no option has answered. False if they leave instead."""
        for question in self.game.view().questions:
            while HUMAN in self.players and self.is_open(question):
                typed = screen.console.read_line(
                    f"{question.prompt} [{question.default_answer}] ", lambda: []
                )
                if typed is None or typed.strip().lower() == "quit":
                    return False
                try:
                    self.take_answer(question, typed.strip() or question.default_answer)
                except BadInput as failure:
                    screen.print(sentence(str(failure)))
        return True

    def is_open(self, question: Question) -> bool:
        """Whether a question still needs an answer. Only a fixed-depth search is asked its depth."""
        if question.option == "depth":
            has_horizon = any(player in FIXED_HORIZON_AGENTS for player in self.players)
            return has_horizon and not bounds_search(shared.given_limits(self.call))
        answered = self.shape.size if question.option == "size" else self.shape.setup
        return not answered and not self.call.has("--position")

    def take_answer(self, question: Question, answer: str) -> None:
        """Take an answer in place of an option, or raise BadInput and change nothing."""
        shape = self.shape
        if question.option == "size":
            self.game.start(shape.seed, shape.setup, answer)
            shape.size = answer
        elif question.option == "setup":
            self.game.start(shape.seed, answer, shape.size)
            shape.setup = answer
        else:
            limit = f":depth={read_limit('depth', answer)}"
            self.players = [each + limit if each in FIXED_HORIZON_AGENTS else each for each in self.players]
