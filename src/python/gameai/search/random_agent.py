"""The weakest agent, as a baseline."""

from gameai.agent import Agent
from gameai.position import Position
from gameai.settings import Settings
from gameai.thinking import Thinking


class RandomAgent(Agent):
    """Plays any legal move, each as likely as the next."""

    def apply_settings(self, settings):
        # type: (Settings) -> None
        """It has none, as it never asks the heuristic."""

    def choose_move(self, position, thinking):
        # type: (Position, Thinking) -> int
        """A move drawn by the seed."""
        return self.rng.choice(thinking.candidates(position))
