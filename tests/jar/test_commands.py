"""`analyse`, `perft` and `bench`, the help pages, and bad input."""

import shutil
import signal
import subprocess
import sys

import pytest

from gameai.limits import Limits
from gameai.registry import find_game, make_agent
from gameai.thinking import Thinking

MIDDLE_GAME = "0100030020000101200000000/1/b3,b5/b4,c4"
WIN_IN_FIVE = "1210012110002100021000100/1/b5,c3/a4,b1"  # Under the standard rules.
BOXED_IN = "0200024000001000002300040/1/a5,e1/c3,c4"


def test_help_names_every_command(jar):
    """The overview leads to each command, and a command's page to its options."""
    overview = jar.output("--help")
    assert all(f"\n  {name} " in overview for name in ["play", "analyse", "engine", "perft", "bench"])
    assert "--trace" in jar.output("help", "analyse")


def test_analyse_proves_a_win_from_any_folder(jar, tmp_path):
    """The jar needs nothing beside it, and leaves nothing behind."""
    alone = type(jar)(shutil.copy(jar.path, tmp_path / "my entry.jar"))
    found = alone.json(
        "analyse", "--rules", "standard", "--position", WIN_IN_FIVE, "--depth", 6, cwd=tmp_path
    )
    assert (found["exact"], found["win_in"]) == (True, 5)
    assert found["move"] == found["line"][0]
    assert found["move"] in ["b5-b4+b5", "c3-b4+c4", "c3-b4+c5"]
    assert [path.name for path in tmp_path.iterdir()] == ["my entry.jar"]


def test_analyse_agrees_with_cpython(jar):
    """The transpiled search visits the same nodes as its source."""
    game = find_game("santorini", "orthogonal")
    position = game.parse_position(MIDDLE_GAME)
    limits = Limits()
    limits.depth = 4
    expected = make_agent("alphabeta", game, 3).think(position, Thinking(limits))
    found = jar.json("analyse", "--position", MIDDLE_GAME, "--agent", "alphabeta:depth=4", "--seed", 3)
    assert found["line"] == [position.move_text(move) for move in expected.line]
    assert (found["value"], found["nodes"], found["win_in"]) == (expected.value, expected.nodes, None)


def test_analyse_under_time_prints_each_depth(jar):
    """The text has a row for each depth, and then the answer."""
    text = jar.output("analyse", "--time", 200)
    assert text.index("depth  1 ") < text.index("Best move: ")


def test_a_finished_game_has_no_move(jar):
    """It has a proved value all the same."""
    found = jar.json("analyse", "--rules", "standard", "--position", BOXED_IN, "--depth", 2)
    assert (found["move"], found["line"], found["exact"], found["win_in"]) == (None, [], True, 0)
    assert found["value"] < 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_gives_the_best_move_so_far(jar):
    """A search that would never end still answers."""
    command = jar.command("analyse", "--agent", "minimax", "--depth", 40)
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as process:
        try:
            assert any(line.startswith("depth  2") for line in process.stdout)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
            assert "Best move: " in process.stdout.read()
        finally:
            process.kill()


def nodes_of(node):
    """A trace's node and all below it."""
    return [node, *(below for child in node["children"] for below in nodes_of(child))]


def test_trace_shows_values_passing_up_and_true_cut_offs(jar):
    """The JSON is a sound alpha-beta tree, and the text tells of the same one."""
    arguments = ["analyse", "--trace", "--position", MIDDLE_GAME, "--depth", 3]
    found = jar.json(*arguments)
    nodes = nodes_of(found["trace"]["root"])
    assert len(nodes) == found["trace"]["nodes"] == found["nodes"]
    assert (nodes[0]["value"], nodes[0]["alpha"], nodes[0]["beta"]) == (found["value"], None, None)
    for node in filter(lambda node: node["children"], nodes):
        assert node["value"] == (max if node["maximising"] else min)(
            each["value"] for each in node["children"]
        )
    cuts = [node for node in nodes if node["pruned"]]
    assert len(cuts) == found["trace"]["cut_offs"] > 0
    text = jar.output(*arguments)
    for node in cuts:
        assert node["value"] >= node["beta"] if node["maximising"] else node["value"] <= node["alpha"]
        assert f"cut, as {node['comparison']}: skips {' '.join(node['pruned'])}" in text


def test_perft_counts_sequences(jar):
    """The count is a brute-force program's."""
    counts = jar.json("perft", "--rules", "standard", "--position", MIDDLE_GAME, "--depth", 4)
    assert (counts["nodes"], len(counts["moves"])) == (2186850, 28)


@pytest.mark.parametrize(
    ("options", "nodes"),
    [
        ("--rules orthogonal", {"minimax": 10_373_047, "alphabeta": 7_121_335, "champion": 2_083_810}),
        ("--rules standard", {"minimax": 51_791_371, "alphabeta": 1_945_466, "champion": 856_605}),
        ("--game dots", {"minimax": 7_668_778, "alphabeta": 11_947_773, "champion": 220_244}),
        (
            "--game dots --rules classic",
            {"minimax": 7_668_778, "alphabeta": 5_022_974, "champion": 2_102_426},
        ),
    ],
)
def test_bench_counts_the_nodes_that_it_did(jar, options, nodes):
    """A count changes only if a search behaves differently. If that was meant, put the new count here."""
    found = {agent: jar.json("bench", "--agent", agent, "--warm-up", 0, *options.split()) for agent in nodes}
    assert {agent: found[agent]["nodes"] for agent in nodes} == nodes


def test_bench_is_repeatable_whatever_the_warm_up(jar):
    """A warm-up leaves nothing behind in the agent."""
    cold, warm = (jar.json("bench", "--depth", 4, "--warm-up", millis) for millis in [0, 100])
    assert cold["nodes"] == warm["nodes"] == sum(search["nodes"] for search in cold["searches"]) > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("ponder", "unknown command 'ponder'"),
        ("analyse --plies 3", "--plies"),
        ("analyse --position 0000/1/a1,a2/b1,b2", "25"),
        ("analyse --agent deepblue", "unknown agent 'deepblue'"),
        ("analyse --rules classic", "no rules called 'classic'"),
        ("analyse --time soon", "time must be a whole number"),
        ("analyse --agent missing.py", "missing.py: no such file"),
        ("analyse --trace --agent minimax --depth 6", "use a smaller depth"),
        ("analyse --trace --game dots --size 25x25 --depth 3", "skips over 1000000 moves"),
        ("analyse --trace --agent greedy", "only minimax and alphabeta"),
        ("perft --depth two", "'two' is not a whole number"),
        ("play --load missing.json", "missing.json: no such file"),
    ],
)
def test_bad_input_gets_one_line(jar, tmp_path, arguments, cause):
    """And status 2, which `refusal` checks."""
    assert cause in jar.refusal(*arguments.split(), cwd=tmp_path)


def test_a_small_heap_holds_the_default_table_and_refuses_a_large_one(jar):
    """128 MB is the default heap of a machine with 512 MB."""
    assert jar.json("analyse", "--depth", 3, jvm=["-Xmx128m"])["move"]
    assert "does not fit" in jar.refusal("analyse", "--table", 512, jvm=["-Xmx128m"])
