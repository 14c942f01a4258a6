package host.agents;

import gameai.Agent;
import gameai.Analysis;
import gameai.Game;
import gameai.Limits;
import gameai.Position;
import gameai.Thinking;
import gameai.search.WarmUpModule;
import gameai.search.TracingModule;
import host.record.History;

/** A built-in agent in this process. */
record JvmPlayer(Game game, Agent agent) implements Player {
    @Override
    public Placement placement() {
        return Placement.JVM;
    }

    @Override
    public void warmUp(long millis) {
        WarmUpModule.warm_up(game, agent, millis);
    }

    @Override
    public void prepare(Position position, Limits limits) {
        agent.prepare(position, limits);
    }

    @Override
    public void newGame(long seed) {
        agent.new_game(seed);
    }

    @Override
    public Analysis think(History history, Thinking thinking) {
        return agent.think(history.position(), thinking);
    }

    @Override
    public Traced trace(History history, long depth) {
        var result = TracingModule.trace_search(agent, history.position(), depth);
        return new Traced(result.item0(), result.item1());
    }
}
