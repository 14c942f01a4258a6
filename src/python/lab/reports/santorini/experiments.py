"""The experiments of parts a to d, and the comparison of the rules.

Every search is limited by depth or nodes, so only the times depend on the machine.
"""

import statistics
from typing import Any

from gameai.santorini.heuristic import SantoriniHeuristic
from gameai.santorini.position import board_of
from lab.games import searches_of
from lab.reports import estimates
from lab.reports.report import Run
from lab.reports.santorini import defeats
from lab.reports.santorini.playing import GAMES, RULES, Match, Record, play_match, random_starts, share

Json = dict[str, Any]

GREEDY = "greedy"
EXAMPLE_DEPTH = 3
EXAMPLE_CAUSES = {"orthogonal": "distant", "standard": "double"}
SEARCHERS = {"minimax": "minimax", "plain": "alphabeta:ordering=0", "ordered": "alphabeta"}
WARM_UP_MILLIS = 1000
MOST_OPENING_PLIES = 8


def looking(depth: int) -> str:
    """Minimax's moves at a depth, found by alpha-beta. `searches` checks that they are the same."""
    return f"alphabeta:depth={depth}"


def terms(run: Run) -> Json:
    """Greedy against random play, and the heuristic less one term against the whole of it."""
    weights = vars(SantoriniHeuristic())
    starts = random_starts(run.seed, run.size(500, 2))

    def scores(rules: str) -> Json:
        """The scores under one set of rules, one ply deep and two."""
        greedy = {"random": play_match(rules, GREEDY, "random", starts, run.seed).score()}
        two_plies = {}
        for term in weights:
            greedy[term] = play_match(rules, f"greedy:{term}=0", GREEDY, starts, run.seed).score()
            two_plies[term] = play_match(
                rules, f"{looking(2)},{term}=0", looking(2), starts[:200], run.seed
            ).score()
        return {"greedy": greedy, "two_plies": two_plies}

    return {rules: scores(rules) for rules in RULES} | {"weights": weights}


def against_greedy(depth: int, match: Match, ladder: Match | None) -> Json:
    """One depth's results against greedy, and against a search of one ply less."""
    return {
        "depth": depth,
        "score": match.score(),
        "first": share(match.wins(0)),
        "second": share(match.wins(1)),
        "plies": estimates.mean([len(record.moves) for games in match.games for record in games]),
        "ladder": ladder.score() if ladder else None,
    }


def duel(run: Run) -> Json:
    """Minimax at each depth against greedy, and against itself a ply less deep."""
    deepest = run.size({"orthogonal": 6, "standard": 4}, dict.fromkeys(RULES, EXAMPLE_DEPTH))
    starts = random_starts(run.seed, run.size(250, 8))
    matches = {}
    for rules in RULES:
        for depth in range(1, deepest[rules] + 1):
            matches[rules, "greedy", depth] = play_match(rules, looking(depth), GREEDY, starts, run.seed)
            if depth > 1:
                matches[rules, "ladder", depth] = play_match(
                    rules, looking(depth), looking(depth - 1), starts[:100], run.seed
                )
    results = {}
    for rules in RULES:
        won = matches[rules, "greedy", EXAMPLE_DEPTH].won_games()
        causes = [defeats.cause_of(record) for record in won]
        results[rules] = {
            "depths": [
                against_greedy(depth, matches[rules, "greedy", depth], matches.get((rules, "ladder", depth)))
                for depth in range(1, deepest[rules] + 1)
            ],
            "causes": {cause: share([each == cause for each in causes]) for cause in defeats.CAUSES},
            "example": defeats.example(won, EXAMPLE_CAUSES[rules]),
        }
    return results | {"example_depth": EXAMPLE_DEPTH}


def early_positions(rules: str, seed: int, count: int) -> list[str]:
    """Positions from the first plies of games between two-ply searches."""
    texts = []
    for index, start in enumerate(random_starts(seed, count)):
        position = GAMES[rules].parse_position(start)
        for _ in range(1 + index % MOST_OPENING_PLIES):
            if not position.is_over():
                position.play(defeats.analyse(rules, position, 2, seed + index).move())
        if not position.is_over():
            texts.append(position.text())
    return texts


def at_depth(depth: int, deepest: dict[str, list[Json]]) -> Json:
    """What each searcher spent on reaching one depth, and how many of alpha-beta's answers were minimax's.

    A search that proves its value ends early, and its last step then stands for every later depth.
    """
    found = {name: [search["steps"][:depth][-1] for search in deepest[name]] for name in SEARCHERS}
    answers = {name: [(each["value"], each["move"]) for each in found[name]] for name in SEARCHERS}
    pairs = [
        pair for name in ("plain", "ordered") for pair in zip(answers[name], answers["minimax"], strict=True)
    ]
    return {
        "depth": depth,
        "nodes": {name: estimates.mean([each["nodes"] for each in found[name]]) for name in SEARCHERS},
        "millis": {name: estimates.mean([each["millis"] for each in found[name]]) for name in SEARCHERS},
        "compared": len(pairs),
        "agreed": sum(ours == theirs for ours, theirs in pairs),
    }


def within_budget(nodes: int, found: dict[str, list[Json]]) -> Json:
    """The depths finished in so many nodes. A proof ends a search early, so proved positions are left out."""
    rows = [row for row in zip(*found.values(), strict=True) if not any(each["win_in"] for each in row)]
    depths = {name: [row[place]["depth"] for row in rows] for place, name in enumerate(found)}
    gains = [ours - theirs for ours, theirs in zip(depths["ordered"], depths["minimax"], strict=True)]
    return {"budget": nodes, "gain": estimates.mean(gains)} | {
        name: estimates.mean(depths[name]) for name in found
    }


def searches(run: Run) -> Json:
    """Minimax, and alpha-beta without and with ordering, on the same positions."""
    deepest = run.size({"orthogonal": 5, "standard": 4}, dict.fromkeys(RULES, 3))
    budgets = run.size([5000, 50_000, 500_000], [1000])

    def results(rules: str) -> Json:
        """The figures under one set of rules."""
        positions = early_positions(rules, run.seed, run.size(24, 4))

        def search(*limits: object) -> dict[str, list[Json]]:
            """Each searcher's result in each position."""
            options = ["--rules", rules, "--seed", run.seed, *limits]
            return {
                name: searches_of(positions, "--agent", agent, *options) for name, agent in SEARCHERS.items()
            }

        found = search("--depth", deepest[rules], "--warm-up", run.size(WARM_UP_MILLIS, 0))
        return {
            "depths": [at_depth(depth, found) for depth in range(1, deepest[rules] + 1)],
            "budgets": [within_budget(nodes, search("--nodes", nodes, "--warm-up", 0)) for nodes in budgets],
        }

    return {rules: results(rules) for rules in RULES}


def character(records: list[Record]) -> Json:
    """What one agent's games against itself are like."""
    typical = sorted(records, key=lambda record: len(record.moves))[len(records) // 2]
    choices = [statistics.fmean(len(turn.legal_moves()) for turn in record.turns()) for record in records]
    return {
        "first_wins": share([record.end.winner() == 0 for record in records]),
        "plies": estimates.mean([len(record.moves) for record in records]),
        "choices": estimates.mean(choices),
        "domes": estimates.mean([board_of(record.end).domes.bit_count() for record in records]),
        "stuck": share([not board_of(record.end).has_climber() for record in records]),
        "typical": {
            "position": typical.after(len(typical.moves) - 1).text(),
            "move": typical.end.move_text(typical.moves[-1]),
            "plies": len(typical.moves),
        },
    }


def rule_sets(run: Run) -> Json:
    """Agents of rising strength against themselves."""
    nodes = run.size(2000, 100)
    agents = {
        "random": "random",
        "greedy": GREEDY,
        "three_plies": looking(3),
        "champion": f"champion:nodes={nodes}",
    }
    starts = random_starts(run.seed, run.size(150, 2))
    return {"game_nodes": nodes} | {
        rules: {
            name: character(play_match(rules, it, it, starts, run.seed).games[0])
            for name, it in agents.items()
        }
        for rules in RULES
    }


EXPERIMENTS = {experiment.__name__: experiment for experiment in (terms, duel, searches, rule_sets)}
