"""The methods in which the champion's searches spend their time.

Left alone, the JVM inlines these into each other, spends seconds on compiling the huge results, and starts
again whenever a search takes a branch that it has not seen. Compiled apart, they are fast within half a
second. A method that is renamed must be renamed here too, which a test checks.
"""

CHAMPION = "gameai/santorini/champion/"
HOT_METHODS = [
    CHAMPION + "Search.search*",
    CHAMPION + "Search.try_move",
    CHAMPION + "Search.quiesce",
    CHAMPION + "Ordering.list_*",
    CHAMPION + "Ordering.reward",
    CHAMPION + "Patterns.see_board",
    CHAMPION + "Network.evaluate",
    CHAMPION + "Network.add_outlooks",
    CHAMPION + "Network.score",
    CHAMPION + "Network.expand",
    CHAMPION + "TacticsModule.write_safe_moves",
    CHAMPION + "TacticsModule.unanswerable_threat",
    CHAMPION + "ProofSearch.attack",
    CHAMPION + "ProofSearch.defend",
    CHAMPION + "ProofSearch.try_*",
    CHAMPION + "ProofSearch.take_turn",
    CHAMPION + "ProofSearch.estimate_children",
    CHAMPION + "ProofSearch.drop_quick_losses",
    CHAMPION + "CostEstimator.ease",
    "gameai/Thinking.must_stop",
    "gameai/vectors/Kernels.*",
    "gameai/vectors/natives/VectorKernels.*",
]
