"""Gets the JVM to load and compile an agent before its clock first runs."""

from gameai.agent import Agent
from gameai.game import Game
from gameai.limits import Limits
from gameai.thinking import Thinking


def warm_up(game, agent, millis):
    # type: (Game, Agent, int) -> None
    """Search the bench positions for up to `millis` in all. Call `prepare` and `new_game` afterwards."""
    texts = game.benchmark().positions
    limits = Limits()
    limits.millis = max(1, millis // len(texts))
    for text in texts:
        position = game.parse_position(text)
        agent.prepare(position, limits)
        agent.think(position, Thinking(limits))
