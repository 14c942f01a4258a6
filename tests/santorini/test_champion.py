"""The champion's parts against brute force, and the whole of it on each runtime."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.natives.arrays import Int32Array
from gameai.registry import make_agent
from gameai.rng import Rng
from gameai.santorini.champion import tactics
from gameai.santorini.champion.agent import COLD_NODES
from gameai.santorini.champion.evaluation_cache import EvaluationCache
from gameai.santorini.champion.network import Network
from gameai.santorini.champion.placement import distinct_placements
from gameai.santorini.champion.weights import Weights
from gameai.santorini.game import santorini_games
from gameai.santorini.squares import NO_BUILD, build_of
from santorini.support import ORTHOGONAL, STANDARD, both_rules, careful_game, think

seeded = settings(max_examples=15, derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 10**9)
CHAMPIONS = {game.rules: game.champion(0) for game in santorini_games()}


def safe_moves(board, threats_only=False):
    """What the champion's generator writes."""
    moves = Int32Array(128)
    return [moves[index] for index in range(tactics.write_safe_moves(board, threats_only, moves, 0))]


def can_step_up(position):
    """Whether the side to move has a winning step."""
    return any(build_of(move) == NO_BUILD for move in position.legal_moves())


@both_rules
@seeded
@given(seed=seeds)
def test_safe_and_threatening_moves_are_what_playing_them_shows(game, seed):
    """The generator never plays a move to find this out."""
    for position in [each.copy() for each in careful_game(game, seed)][-8:]:
        board, safe, threats = position.board, [], []
        for move in position.legal_moves():
            position.play(move)
            if not can_step_up(position):
                safe.append(move)
                if tactics.is_threatened(board):
                    threats.append(move)
            position.undo(move)
        assert sorted(safe_moves(board)) == sorted(safe)
        assert sorted(safe_moves(board, threats_only=True)) == sorted(threats)
        assert [move for move in position.legal_moves() if tactics.is_safe(board, move)] == safe
        assert tactics.can_threaten(board) or not threats


@both_rules
def test_updating_the_network_equals_starting_afresh(game):
    """All the way down a long line."""
    weights = Weights(game.rules)
    updated, fresh = Network(weights), Network(weights)
    position, rng, values = game.start(3, "", ""), Rng(3), set()
    board = position.board
    updated.start(board)
    cache = EvaluationCache(updated)
    for ply in range(1, 100):
        if not safe_moves(board):
            break
        move = rng.choice(safe_moves(board))
        updated.note_move(board, move, ply)
        board.play(move)
        values.add(updated.evaluate(board, ply))
        assert updated.evaluate(board, ply) == fresh.evaluate_afresh(board)
        assert [cache.evaluate(board, board.key(), ply) for _ in range(2)] == [
            fresh.evaluate_afresh(board)
        ] * 2
        updated.expand(ply)
    assert len(values) > 15


def test_pruning_never_invents_a_result():
    """Each short win or loss that the champion claims is the one that alpha-beta finds."""
    claims = 0
    for seed in range(12):
        for position in [each.copy() for each in careful_game(ORTHOGONAL, seed)][-9::2]:
            found = think(CHAMPIONS["orthogonal"], position, depth=3)
            if found.has_win_in() and abs(found.win_in()) <= 5:
                claims += 1
                oracle = make_agent("alphabeta", ORTHOGONAL, 0)
                assert think(oracle, position, depth=abs(found.win_in())).value == found.value
    assert claims > 20


@both_rules
def test_every_runtime_searches_alike(game, jar):
    """CPython, the transpiled loops and the vector kernels agree node for node."""
    text = game.benchmark().positions[2]
    position = game.parse_position(text)
    expected = think(CHAMPIONS[game.rules], position, nodes=2000)
    options = ["analyse", "--rules", game.rules, "--position", text, "--nodes", 2000, "--seed", 0]
    for jvm in (["-Dvectors=true"], ["-Dvectors=false"]):
        found = jar.json(*options, jvm=jvm)
        assert found["line"] == [position.move_text(move) for move in expected.line]
        assert (found["value"], found["depth"], found["nodes"]) == (
            expected.value,
            expected.depth,
            expected.nodes,
        )


def test_plain_java_gets_the_vector_kernels(jar):
    """With no flag for the incubating module. Changing to them in mid-search changes no result."""
    text = STANDARD.benchmark().positions[0]
    options = ["analyse", "--rules", "standard", "--position", text, "--nodes", 2_000_000]
    output = jar.output(*options, "--json", jvm=["-verbose:class"])
    assert "jdk.incubator.vector.IntVector " in output
    changed = json.loads(next(line for line in output.splitlines() if line.startswith("{")))
    unchanged = jar.json(*options, jvm=["-Dvectors=true"])
    assert (changed["line"], changed["value"]) == (unchanged["line"], unchanged["value"])


def test_two_threads_both_search(jar):
    """The node limit binds the first thread, and the second's nodes are added to it once the JVM is warm."""
    text = STANDARD.benchmark().positions[1]
    options = ["analyse", "--rules", "standard", "--position", text, "--threads", 2, "--nodes"]
    assert jar.json(*options, COLD_NODES)["nodes"] < COLD_NODES + 100
    found = jar.json(*options, 5 * COLD_NODES)
    assert found["nodes"] > 5 * COLD_NODES + 1000
    assert STANDARD.parse_position(text).parse_move(found["move"]) >= 0


def test_skipped_moves_are_never_chosen():
    """Skipping the best moves one by one goes through them all."""
    position, chosen = ORTHOGONAL.parse_position(ORTHOGONAL.benchmark().positions[3]), []
    for _ in position.legal_moves():
        chosen.append(think(CHAMPIONS["orthogonal"], position, chosen, depth=2).move())
    assert sorted(chosen) == sorted(position.legal_moves())


@both_rules
def test_one_node_still_gives_a_legal_move(game):
    """In placement too."""
    for position in (game.start(1, "choose", ""), game.start(1, "", "")):
        assert think(CHAMPIONS[game.rules], position, nodes=1).move() in position.legal_moves()


@both_rules
def test_the_shallowest_placement_is_the_networks_best(game):
    """Player 2 leaves player 1 the lowest value that any of its 253 placements would."""
    position, network = game.parse_position("0" * 25 + "/2/a1,b3/-"), Network(Weights(game.rules))
    values = {}
    for move in position.legal_moves():
        position.play(move)
        values[move] = network.evaluate_afresh(position.board)
        position.undo(move)
    found = think(CHAMPIONS[game.rules], position, depth=1)
    assert -found.value == values[found.move()] == min(values.values())


def test_the_first_player_takes_the_centre(jar):
    """Under the standard rules, where the centre is known to matter most."""
    options = ["--rules", "standard", "--position", "0" * 25 + "/1/-/-", "--depth", 5]
    assert "c3" in jar.json("analyse", *options)["move"]


def test_mirror_images_are_placed_only_once():
    """Burnside's lemma: (300 + 12 for the half turn + 20 for each of 4 reflections) / 8 = 49."""
    position = STANDARD.start(0, "choose", "")
    assert len(distinct_placements(position.board, position.legal_moves())) == 49
