"""Carries out one request for thought: a move, an analysis, a review or a traced search."""

from collections.abc import Callable

from gameai.analysis import Analysis
from gameai.errors import BadInput
from gameai.limits import Limits
from gameai.natives.threads import Flag
from gameai.registry import make_agent_with
from gameai.search.trace import Trace
from gameai.thinking import Thinking
from gameapp.agents.player import BuiltInPlayer, Player
from gameapp.analysis.advice import Adviser, prospects
from gameapp.analysis.report import Report
from gameapp.analysis.review import judge
from gameapp.analysis.trees import trace_json
from gameapp.host.errors import AgentFailure
from gameapp.messages import cause_of, report
from gameapp.plain_data import Fields, Json, is_object, is_text, is_whole
from gameapp.web.boards import add_boards, ways_json
from gameapp.web.offered import OfferedAgents, app_limits
from gameapp.web.requests import game_in, history_in, request_fields

ADVISER = "champion"
LINES = 3
# An analysis searches each line again for twice as long, from the first of these times to the last.
FIRST_LINE_MILLIS = 25
LAST_LINE_MILLIS = 3200
REVIEW_MILLIS = 30_000
REVIEW_SEARCH_MILLIS = 120
SEARCHES_PER_JUDGEMENT = 3
MOST_TRACE_DEPTH = 8
# The searches of the Search page, each as an agent and its settings.
TEXTBOOK_SEARCHES = {
    "minimax": ("minimax", ""),
    "unordered": ("alphabeta", "ordering=0"),
    "alphabeta": ("alphabeta", ""),
}


class SearchRequest:
    """One request, which sends any number of updates."""

    def __init__(
        self, agents: OfferedAgents, request: Fields, stop_request: Flag, send: Callable[[object], None]
    ) -> None:
        """Check the request's game."""
        self.agents = agents
        self.request = request
        self.stop_request = stop_request
        self.send = send
        played = request_fields(request.required("played", is_object))
        self.game = game_in(played)
        self.history = history_in(played, self.game)
        self.position = self.history.position
        self.seed = request.optional("seed", is_whole, 0)

    def run(self) -> None:
        """Do the work on this thread."""
        match self.request.required("kind", is_text):
            case "move":
                self.move()
            case "analyse":
                self.advise(ADVISER, app_limits({"time": FIRST_LINE_MILLIS}), self.analyse)
            case "review":
                share = REVIEW_MILLIS // SEARCHES_PER_JUDGEMENT // max(1, len(self.history.moves))
                self.advise(
                    ADVISER, app_limits({"time": max(1, min(REVIEW_SEARCH_MILLIS, share))}), self.review
                )
            case "trace":
                self.trace()
            case kind:
                raise BadInput(f"unknown kind '{kind}': choose move, analyse, review or trace")

    def advise(self, name: str, limits: Limits, work: Callable[[Adviser], None]) -> None:
        """Do some work with a built-in agent that has nothing in its memory."""
        agent = self.agents.borrow(name, self.game)
        agent.new_game(self.seed)
        work(Adviser(self.game, agent, limits, self.stop_request))
        self.agents.give_back(name, self.game, agent)

    def described(self, analysis: Analysis) -> Json:
        """A search's result, as `analyse --json` gives it."""
        return Report(self.game, self.position, analysis).as_json()

    def move(self) -> None:
        """Send an agent's move."""
        name, limits = self.agents.read(self.request.required("agent", is_text))
        if name not in self.agents.own:
            self.advise(
                name, limits, lambda adviser: self.send(self.described(adviser.search(self.position, [])))
            )
            return
        player = self.agents.own_player(name, self.game)
        try:
            player.prepare(self.position, limits)
            player.new_game(self.seed)
            thinking = Thinking(limits)
            thinking.stop_request = self.stop_request
            self.send(self.described(player.think(self.history, thinking)))
        finally:
            player.close()

    def analyse(self, adviser: Adviser) -> None:
        """Send the best lines each time that they have been searched for longer, until all are proved."""
        while adviser.limits.millis <= LAST_LINE_MILLIS and not self.stop_request.is_set():
            lines = adviser.best_lines(self.position, LINES)
            self.send(
                [{**self.described(line), "prospects": prospects(self.game, line.value)} for line in lines]
            )
            if all(line.exact for line in lines):
                return
            adviser.limits.millis *= 2

    def review(self, adviser: Adviser) -> None:
        """Send a judgement of each move, the last first, so that the agent's table knows what follows."""
        while self.history.moves and not self.stop_request.is_set():
            move = self.history.last_move()
            self.history.undo()
            found = judge(adviser, self.position, move)
            self.send(
                {
                    "index": len(self.history.moves),
                    "value": found.value,
                    "prospects": prospects(self.game, found.value),
                    "grade": found.grade or None,
                    "better_move": self.position.move_text(found.better_move) if found.grade else None,
                    "better_value": found.better_value,
                    "better_prospects": prospects(self.game, found.better_value),
                }
            )

    def trace(self) -> None:
        """Send a search's tree, and the textbook searches' node counts. None means too large a tree."""
        chosen, depth = self.request.required("agent", is_text), self.request.optional("depth", is_whole, 0)
        if chosen not in TEXTBOOK_SEARCHES and chosen not in self.agents.own:
            raise BadInput(f"only these can be traced: {', '.join([*TEXTBOOK_SEARCHES, *self.agents.own])}")
        if not 1 <= depth <= MOST_TRACE_DEPTH:
            raise BadInput(f"the depth must be from 1 to {MOST_TRACE_DEPTH}, not {depth}")
        counts: dict[str, int | None] = dict.fromkeys([*TEXTBOOK_SEARCHES, chosen])
        update: Json = {"counts": counts}
        for name in list(counts):
            try:
                analysis, trace = self.traced(name, depth)
                counts[name] = trace.nodes
                if name == chosen:
                    update.update({**self.described(analysis), **self.drawable(trace)})
            except (BadInput, AgentFailure) as refusal:
                if name == chosen:
                    update["refusal"] = explain(refusal)
        self.send(update)

    def traced(self, name: str, depth: int) -> tuple[Analysis, Trace]:
        """The result and the tree of one of the textbook's searches, or of one of the user's agents."""
        player: Player
        if name in TEXTBOOK_SEARCHES:
            agent, settings = TEXTBOOK_SEARCHES[name]
            player = BuiltInPlayer(self.game, make_agent_with(agent, settings, self.game))
        else:
            player = self.agents.own_player(name, self.game)
        try:
            player.new_game(self.seed)
            return player.trace(self.history, depth)
        finally:
            player.close()

    def drawable(self, trace: Trace) -> Json:
        """A tree with a board for each node, and the cells of its moves."""
        tree, view = trace_json(trace), self.game.view()
        moves: set[int] = set()
        add_boards(view, self.position.copy(), tree["root"], moves)
        return {"trace": tree, "ways": ways_json(view, self.position, moves)}


def explain(failure: BadInput | AgentFailure) -> str:
    """What to tell the page about a failure. An agent's goes to the terminal too, with its traceback."""
    if isinstance(failure, AgentFailure):
        report(failure)
    return cause_of(failure)
