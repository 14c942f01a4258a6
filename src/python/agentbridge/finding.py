"""Tells the build whether a file of a folder holds an agent: `FILE`. It prints "helper" if not."""

import ast
import sys
from pathlib import Path

from agentbridge import loading
from agentbridge.process import take_standard_streams


def is_helper(path: Path) -> bool:
    """Whether a file defines no agent.

    One with no subclass in it, such as a script or a test, is not even run.
    """
    nodes = ast.walk(ast.parse(path.read_bytes()))
    if not any(isinstance(node, ast.ClassDef) and node.bases for node in nodes):
        return True
    return not loading.agent_classes(loading.load(str(path)))


if __name__ == "__main__":
    _, out = take_standard_streams()
    print("helper" if is_helper(Path(sys.argv[1])) else "agent", file=out, flush=True)
