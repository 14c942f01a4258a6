"""A traced search as JSON. docs/commands.md describes the keys."""

from gameai.analysis import INFINITY
from gameai.search.trace import Trace, TraceNode
from gameapp.plain_data import Json


def trace_json(trace: Trace) -> Json:
    """The whole tree. Its values belong to `max_player`, who is 1 or 2."""
    root = node_json(trace.root)
    return {
        "max_player": trace.max_player + 1,
        "nodes": trace.nodes,
        "cut_offs": trace.cut_offs,
        "root": root,
    }


def node_json(node: TraceNode) -> Json:
    """A node, and all below it."""
    return {
        "move": node.move or None,
        "position": node.position,
        "claims": node.claims,
        "maximising": node.maximising,
        "alpha": finite(node.alpha),
        "beta": finite(node.beta),
        "value": node.value,
        "bound": node.bound(),
        "parent_best": node.parent_best if node.move else None,
        "parent_alpha": finite(node.parent_alpha),
        "parent_beta": finite(node.parent_beta),
        "comparison": node.comparison or None,
        "pruned": node.pruned,
        "children": [node_json(child) for child in node.children],
    }


def finite(bound: int) -> int | None:
    """A bound of the window, or None if there is none yet."""
    return bound if abs(bound) < INFINITY else None
