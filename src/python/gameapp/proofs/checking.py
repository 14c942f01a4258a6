"""Gives the lines of a file to the checker, for `solve --verify`."""

from collections.abc import Callable

from gameai.errors import BadInput
from gameai.game import Game
from gameai.position import Position
from gameai.proof.checker import Checker
from gameai.proof.claim import Claim, read_claim
from gameapp.games.choice import GameChoice
from gameapp.host.files import Files
from gameapp.plain_data import Json
from gameapp.text_files import TextFile


class ProofCheck:
    """The check of one file."""

    def __init__(self, files: Files, path: str, choice: GameChoice) -> None:
        """Open the file. `choice` is what the options say of the game."""
        self.file = TextFile(files, path)
        self.choice = choice
        self.claim: Claim | None = None
        self.checker = Checker(choice.game())

    def run(self, named_start: Callable[[Game], Position] | None) -> Claim:
        """Check the proof, from the start that the options name if they do. The first fault is BadInput."""
        with self.file:
            for line in self.file.lines():
                self.read(line.replace("\ufeff", " ").replace("\xa0", " ").replace("\t", " ").strip())
        claim = self.claim
        if claim is None:
            raise BadInput(f"{self.file.path} holds no proof")
        if named_start:
            claim.start = named_start(claim.game)
        try:
            self.checker.check(claim.start.copy(), claim.winner, 0)
        except BadInput as failure:
            raise BadInput(f"{self.file.path} is not a whole proof: {failure}") from None
        return claim

    def read(self, line: str) -> None:
        """Take in one line. Without a header, the claim is that the first line's side to move wins there."""
        if line.startswith("#"):
            if self.claim is None and (claim := read_claim(line)) is not None:
                self.take_up(claim)
        elif line:
            position, space, move = line.partition(" ")
            if not space:
                raise BadInput("a line needs a position, a space and a move")
            if self.claim is None:
                first = self.choice.game().parse_position(position)
                self.take_up(Claim(self.choice.game(), first, first.side_to_move()))
            self.checker.add_line(self.file.line_number, position, move)

    def take_up(self, claim: Claim) -> None:
        """Begin to check a claim."""
        if not self.choice.allows(claim.game):
            raise BadInput(f"the proof is for {claim.game.name} under the {claim.game.rules} rules")
        self.claim, self.checker = claim, Checker(claim.game)

    def progress(self) -> str:
        """How far the work has come. Any thread may ask."""
        checker = self.checker
        if checker.checked == 0:
            return f"Reading line {self.file.line_number:,}"
        return f"Checking: {checker.checked:,} of {checker.strategy.size:,} positions"

    def summary(self, claim: Claim) -> str:
        """The verdict on a proof that has passed."""
        checked = self.checker.checked
        unused = self.checker.strategy.size - checked
        return (
            f"The proof holds: player {claim.winner + 1} wins from {claim.start.text()} under the "
            f"{claim.game.rules} rules. Positions checked: {checked:,}."
        ) + (f" Not needed, and so not checked: {unused:,}." if unused else "")

    def as_json(self, claim: Claim) -> Json:
        """The same, as the keys of the JSON."""
        start = {"game": claim.game.name, "rules": claim.game.rules, "position": claim.start.text()}
        return {**start, "winner": claim.winner + 1, "checked": self.checker.checked}
