"""Advice and reviews, against searches that are deep enough to be exact."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.limits import Limits
from gameai.natives.threads import Flag
from gameai.position import WIN
from gameai.registry import find_game, make_agent
from gameapp.analysis.advice import Adviser, prospects
from gameapp.analysis.review import grade_of, judge

SANTORINI = find_game("santorini", "")


def adviser(game, agent, depth):
    """An adviser that searches to a fixed depth."""
    limits = Limits()
    limits.depth = depth
    limits.table_megabytes = 1
    return Adviser(game, make_agent(agent, game, 0), limits, Flag())


def true_value(position, move):
    """A move's final margin with perfect play, by trying everything."""
    after = position.copy()
    after.play(move)
    value = max((true_value(after, reply) for reply in after.legal_moves()), default=None)
    value = after.outcome() if value is None else value
    return value if after.side_to_move() == position.side_to_move() else -value


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(["alternate", "classic"]), st.integers(0, 999), st.integers(1, 6))
def test_dots_endgames_are_ranked_and_judged_by_their_true_values(rules, seed, lines_left):
    """The lines are the three best, and a move is blamed by exactly what it loses."""
    game = find_game("dots", rules)
    position = game.start(seed, "", "2x2")
    for move in random.Random(seed).sample(position.legal_moves(), 12 - lines_left):
        position.play(move)
    values = {move: true_value(position, move) for move in position.legal_moves()}
    best = max(values.values())
    champion = adviser(game, "champion", 0)

    lines = champion.best_lines(position, 3)
    assert [line.value for line in lines] == sorted(values.values(), reverse=True)[:3]
    assert len({line.move() for line in lines}) == len(lines)
    for move, value in values.items():
        judgement = judge(champion, position, move)
        assert judgement.value == value
        assert (judgement.grade != "") == (best - value >= 2)
        assert judgement.grade == "" or values[judgement.better_move] == judgement.better_value == best


def test_failing_to_stop_a_win_is_a_blunder():
    """Player 2 threatens to step from e1 up to d1, and only a dome there stops it."""
    position = SANTORINI.parse_position("2200000000000000000000032/1/a5,c2/e1,a1")
    judgement = judge(adviser(SANTORINI, "alphabeta", 2), position, position.parse_move("a5-b5+a5"))
    assert judgement.grade == "blunder"
    assert position.move_text(judgement.better_move).endswith("+d1")


def test_no_move_is_blamed_for_a_loss_that_none_avoids():
    """One ply cannot see the loss before the move, and sees it after any move."""
    position = SANTORINI.parse_position("0000000000000000000000032/1/a5,b5/e1,a1")
    shallow = adviser(SANTORINI, "alphabeta", 1)
    judgements = [judge(shallow, position, move) for move in position.legal_moves()]
    assert sum(prospects(SANTORINI, each.value) == 0 for each in judgements) >= len(judgements) - 1
    assert {each.grade for each in judgements} == {""}


def test_values_become_chances_and_grades():
    """The same loss of value matters less in a game that is already decided."""
    chances = [prospects(SANTORINI, value) for value in [3 - WIN, -WIN // 2, 0, 400, WIN - 3]]
    assert chances == pytest.approx([0, 0, 0.5, 0.7311, 1], abs=1e-4)
    grades = [grade_of(SANTORINI, 0, value) for value in [-100, -200, -400, -800]]
    assert grades == ["", "inaccuracy", "mistake", "blunder"]
    assert grade_of(SANTORINI, 2400, 1600) == ""
