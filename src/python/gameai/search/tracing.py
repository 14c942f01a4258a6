"""Runs a search for `--trace`, recording its tree (see trace.py), and writes that tree as text."""

from gameai.agent import Agent
from gameai.analysis import INFINITY, Analysis
from gameai.errors import BadInput
from gameai.limits import Limits
from gameai.position import Position
from gameai.search.deepening import DeepeningAgent
from gameai.search.recorder import TreeRecorder
from gameai.search.trace import Trace, TraceNode
from gameai.thinking import Thinking


def trace_search(agent, position, depth):
    # type: (Agent, Position, int) -> tuple[Analysis, Trace]
    """Search once, straight to `depth`, and keep the tree."""
    limits = Limits()
    limits.depth = depth
    thinking = Thinking(limits)
    recorder = start_recording(position, thinking)
    return traced_think(agent, position, thinking, recorder)


def start_recording(position, thinking):
    # type: (Position, Thinking) -> TreeRecorder
    """Attach a recorder, which builds a tree from the calls of `thinking.descend` and `thinking.ascend`."""
    recorder = TreeRecorder(position)
    thinking.listener = recorder
    thinking.tracer = recorder
    return recorder


def traced_think(agent, position, thinking, recorder):
    # type: (Agent, Position, Thinking, TreeRecorder) -> tuple[Analysis, Trace]
    """Let an agent think, and return its result and its tree.

    Minimax and alpha-beta write into the recorder's trace directly. Any other agent must call
    `thinking.descend` and `thinking.ascend`.
    """
    if isinstance(agent, DeepeningAgent):
        agent.trace = recorder.growing
    try:
        analysis = agent.think(position, thinking)
    finally:
        if isinstance(agent, DeepeningAgent):
            agent.trace = None
    trace = recorder.finished
    if trace.nodes == 1 and not position.is_over():
        raise BadInput(
            "only minimax and alphabeta, and searches that call thinking.descend and thinking.ascend, "
            "can be traced"
        )
    if analysis.has_value():
        trace.root.value = analysis.value
    return analysis, trace


def trace_text(trace):
    # type: (Trace) -> str
    """The tree in the order that it was searched, one node a line."""
    lines = ["Values are for player %d, who is MAX." % (trace.max_player + 1)]
    add_node_lines(trace.root, "", lines)
    lines.append("%d nodes, %d cut-offs" % (trace.nodes, trace.cut_offs))
    return "\n".join(lines)


def add_node_lines(node, indent, lines):
    # type: (TraceNode, str, list[str]) -> None
    """Add a node and all below it to `lines`. A leaf takes one line; any other node opens and closes."""
    name = node.move if node.move else "root"
    if not node.children:
        lines.append("%s%s = %d%s" % (indent, name, node.value, window_change(node)))
        return
    role = "MAX" if node.maximising else "MIN"
    lines.append(
        "%s%s  %s  alpha %s, beta %s" % (indent, name, role, bound_text(node.alpha), bound_text(node.beta))
    )
    for child in node.children:
        add_node_lines(child, indent + "|  ", lines)
    if node.comparison:
        lines.append("%s|  cut, as %s: skips %s" % (indent, node.comparison, " ".join(node.pruned)))
    lines.append("%s%s %s %d%s" % (indent, name, node.bound(), node.value, window_change(node)))


def window_change(node):
    # type: (TraceNode) -> str
    """What the node's value did to its parent's window, if anything."""
    if node.parent_alpha != node.alpha:
        return "  -> alpha = %d" % node.parent_alpha
    if node.parent_beta != node.beta:
        return "  -> beta = %d" % node.parent_beta
    return ""


def bound_text(bound):
    # type: (int) -> str
    """An alpha or a beta as text: a number, "+inf" or "-inf"."""
    if abs(bound) == INFINITY:
        return "+inf" if bound > 0 else "-inf"
    return str(bound)
