"""Small agents for tests, and ways to run them."""

from pathlib import Path
from textwrap import dedent, indent

ROOT = Path(__file__).resolve().parents[2]
FIRST_MOVE = "return position.legal_moves()[0]"


def agent_source(body=FIRST_MOVE, top=""):
    """An agent whose `choose_move` has this body, which starts on line 4 if there is nothing on top."""
    head = (
        "from gameai.agent import Agent\nclass Mine(Agent):\n    def choose_move(self, position, thinking):\n"
    )
    return dedent(top) + head + indent(dedent(body).strip(), " " * 8) + "\n"


def write_agent(folder, body=FIRST_MOVE, top="", name="my.py"):
    """Write such an agent, and give its path."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(agent_source(body, top), encoding="utf-8")
    return folder / name


def timeless(answer):
    """An answer of `analyse --json`, less what may differ between runtimes."""
    return {key: value for key, value in answer.items() if key not in ("millis", "runtime")}
