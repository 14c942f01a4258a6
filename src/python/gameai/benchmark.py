"""Fixed searches of one game, which `bench` times and which warm up the JVM."""


class Benchmark(object):
    """Some positions, and how deep each agent searches them. The depths should take about a second in all."""

    def __init__(self, positions, minimax_depth, alphabeta_depth, champion_depth):
        # type: (list[str], int, int, int) -> None
        """`positions` are one or more unfinished games, in the game's notation."""
        self.positions = positions
        self.minimax_depth = minimax_depth
        self.alphabeta_depth = alphabeta_depth
        self.champion_depth = champion_depth

    def depth_for(self, agent):
        # type: (str) -> int
        """The depth for the agent of this name. An unknown agent may prune nothing, so it gets minimax's."""
        if agent == "champion":
            return self.champion_depth
        return self.alphabeta_depth if agent == "alphabeta" else self.minimax_depth
