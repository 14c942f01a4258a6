"""The network's inputs, which are found for two workers at once, against counting square by square."""

import subprocess
from fnmatch import fnmatch

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.santorini.champion import features
from gameai.santorini.champion.hot_methods import HOT_METHODS
from gameai.santorini.squares import SQUARES, listed
from gameai.santorini.training.examples import WORKERS, value_row
from santorini.support import both_rules, careful_game


def plain_features(board, side, worker):
    """A worker's situation, ascent and company, from the comments in features.py."""
    own, enemies = (set(listed(each)) for each in [board.mover, board.waiter][:: -1 if side else 1])
    height = board.height(worker)
    free = set(listed(board.open_squares()))

    def beside(squares):
        """The neighbours of any of these."""
        return {near for square in squares for near in listed(board.around[square])}

    def rise(squares, least, most):
        """Those of the squares that are so many levels above the worker."""
        return {square for square in squares if least <= board.height(square) - height <= most}

    def count(squares, most):
        """How many there are, up to a limit."""
        return min(len(squares), most)

    around, (partner,) = beside([worker]), own - {worker}
    steps, enemy_steps = (
        set(listed(board.steps_from(worker))),
        set(listed(board.steps_of(sum(1 << each for each in enemies)))),
    )
    enemy_builds, builds = beside(enemy_steps), beside(steps)
    climbs, kept = rise(steps, 1, 1), rise(steps, 0, 1)
    far = (beside(kept) & free) - around
    stairs, terraces = rise(beside(climbs) & free, 2, 2), rise(beside(climbs) & free, 1, 1)
    top = {each for each in enemies if board.height(each) == max(map(board.height, enemies))}
    rivals = around & enemies
    situation = [
        count(climbs, 2) + 2 * count(climbs - enemy_builds, 1),
        count(rise(steps, 0, 0), 3),
        count(rise(around & free, 2, 3), 2),
        count(rise(steps, -2, -1), 1),
        count(rivals, 1) + count((around | {worker}) & enemy_builds, 1),
    ]
    ascent = [
        count(stairs, 1) + count(stairs - enemy_builds, 1),
        count(terraces, 1) + count(terraces - enemy_builds, 1),
        count(rise(far, 1, 1), 2) + 2 * count(rise(far, 1, 1) - enemy_builds, 1),
        count(rise(far, 0, 0), 3),
        count(rise(steps | far, 0, 1) - enemy_builds, 3),
    ]
    company = [
        count(rivals, 1) + count(rise(rivals, 0, 2), 1) + count(rise(rivals, 1, 2), 1),
        2 * board.height(partner) + (partner in around),
        count(kept & enemy_steps, 2),
        2 if builds & top else count(builds & beside(top), 1),
        count(rise(builds & free, 2, 2), 2),
    ]
    return [
        first + np.ravel_multi_index([side, height, *parts], shape)
        for first, parts, shape in [
            (features.FIRST_SITUATION, situation, features.SITUATION_SHAPE),
            (features.FIRST_ASCENT, ascent, features.ASCENT_SHAPE),
            (features.FIRST_COMPANY, company, features.COMPANY_SHAPE),
        ]
    ]


@both_rules
@settings(max_examples=10, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10**9))
def test_situations_and_outlooks_are_what_their_comments_say(game, seed):
    """In every position of a game that builds high."""
    for position in careful_game(game, seed):
        board = position.board
        expected = [
            feature
            for side, workers in enumerate([board.mover, board.waiter])
            for worker in listed(workers)
            for feature in plain_features(board, side, worker)
        ]
        assert sorted(value_row(board, 0, True)[SQUARES + WORKERS : -2]) == sorted(expected)


def test_each_hot_method_is_in_the_jar(jar):
    """The JVM ignores a name that it does not know, and the search would then start slowly."""
    owners = sorted({pattern.partition(".")[0] for pattern in HOT_METHODS})
    described = subprocess.run(
        ["javap", "-cp", jar.path, *owners], capture_output=True, text=True, check=True
    )
    methods = [
        f"{owner}.{line.partition('(')[0].split()[-1]}"
        for owner, text in zip(owners, described.stdout.split("Compiled from")[1:], strict=True)
        for line in text.splitlines()
        if "(" in line
    ]
    assert [pattern for pattern in HOT_METHODS if not any(fnmatch(each, pattern) for each in methods)] == []


def test_plain_java_takes_the_directives(jar):
    """The JDK's `jcmd` lists them, once an engine is ready."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["java", "-jar", jar.path, "engine"], **pipes) as engine:
        print("isready", file=engine.stdin, flush=True)
        assert engine.stdout.readline() == "readyok\n"
        shown = subprocess.check_output(["jcmd", str(engine.pid), "Compiler.directives_print"], text=True)
    assert "-gameai/santorini/champion/Search.quiesce" in shown
