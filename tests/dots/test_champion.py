"""The champion's search and evaluation, on CPython."""

import pytest
from hypothesis import given, settings

from dots.support import ALTERNATE, CASES, CLASSIC, positions, thinking
from gameai.dots.champion.chains import Chains
from gameai.dots.champion.champion import NO_NODE_LIMIT, deepen
from gameai.dots.champion.evaluation import POINT
from gameai.dots.champion.tracker import Tracker
from gameai.dots.solver.plain import solve_plainly

CHAMPION = ALTERNATE.champion(0)
CLASSIC_CHAMPION = CLASSIC.champion(0)


def corridors(values, also_drawn=""):
    """A classic board whose rows are chains, as every horizontal line is drawn."""
    rows = values.split()
    position = CLASSIC.parse_position(f"{len(rows)}x{len(rows[0])}/{''.join(rows)}/-/1/0,0")
    for move in position.legal_moves():
        name = position.move_text(move)
        if name[0] != name[3] or name in also_drawn:
            position.play(move)
    position.mover = 0
    position.scores.fill(0)
    return position


def summary(tracker):
    """All that a tracker keeps up to date."""
    counts = (tracker.offers, tracker.offer_count, tracker.open_boxes, tracker.open_points)
    return tracker.key, tracker.tally, counts, list(tracker.states)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(positions(most_free=40, rules=[ALTERNATE]))
def test_updates_match_a_fresh_evaluation(position):
    """Key, tally and counts are the same however a position was reached."""
    tracker = Tracker(position, CHAMPION.evaluation)
    before = summary(tracker)
    moves = position.legal_moves()
    moves = moves[::2] + moves[1::2]
    for move in moves:
        predicted, gain = tracker.estimate_move(move), tracker.gain(move)
        tracker.play(move)
        assert summary(tracker) == summary(Tracker(position.copy(), CHAMPION.evaluation))
        assert predicted == gain - tracker.estimate()
    for move in reversed(moves):
        tracker.undo(move)
    assert summary(tracker) == before


@settings(derandomize=True, deadline=None, max_examples=40)
@given(positions(most_free=10, rules=[ALTERNATE]))
def test_a_search_to_the_end_is_exact_without_the_solver(position):
    """The table, the windows and the reductions lose nothing at full depth."""
    clock = thinking()
    CHAMPION.prepare(position, clock.limits)
    deepen(CHAMPION.new_search(position, position.legal_moves(), clock), NO_NODE_LIMIT)
    assert (clock.best.exact, clock.best.value) == (True, solve_plainly(position)[0])


@pytest.mark.parametrize(
    ("values", "move"),
    [("1111 3333", "e2-e3"), ("1155 1111", "d2-d3")],
    ids=["declines two boxes to win a richer chain", "takes two boxes that are worth more than control"],
)
def test_the_last_two_boxes_of_a_chain(values, move):
    """One ply is enough to choose between control and points."""
    position = corridors(values, "a2-a3 b2-b3 c2-c3")
    analysis = CLASSIC_CHAMPION.think(position, thinking(depth=1))
    assert not analysis.exact
    assert position.move_text(analysis.move()) == move
    assert analysis.value == solve_plainly(position)[0]


@pytest.mark.parametrize("values", ["111 111 111", "121 545", "12 34 51", "1111 2222"])
def test_chain_endings_are_valued_without_search(values):
    """Short chains, long chains, and a rich chain that is best opened first."""
    position = corridors(values)
    value = Chains(Tracker(position, CLASSIC_CHAMPION.evaluation)).endgame_value()
    assert value == POINT * solve_plainly(position)[0]


def test_skipping_each_best_move_finds_all_the_optimal_ones():
    """This is how the analysis board finds its second and third lines."""
    case = next(case for case in CASES if case["position"].startswith("6x6") and case["free"] == 12)
    position = ALTERNATE.parse_position(case["position"])
    found = []
    while True:
        clock = thinking()
        clock.skipped_moves = found
        analysis = CHAMPION.think(position, clock)
        if analysis.value < case["value"]:
            break
        found.append(analysis.move())
    assert sorted(map(position.move_text, found)) == case["moves"]


@pytest.mark.parametrize("champion", [CHAMPION, CLASSIC_CHAMPION], ids=["alternate", "classic"])
def test_depth_and_node_limits_are_kept(champion):
    """Neither the solver nor the search goes past them."""
    position = (ALTERNATE if champion is CHAMPION else CLASSIC).start(1, "", "2x3")
    shallow = champion.think(position, thinking(depth=2))
    assert (shallow.depth, shallow.exact) == (2, False)
    for nodes in range(1, 600, 37):
        assert champion.think(position, thinking(nodes=nodes)).nodes == nodes
