package host.ugi;

import gameai.Game;
import gameai.Limits;
import gameai.Position;
import host.agents.AgentSpec;
import host.agents.BuiltInAgents;
import host.agents.Thinker;
import host.cli.GameOptions;
import host.cli.LimitOptions;
import host.cli.StartOptions;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code engine} command. */
@Command(name = "engine", description = "Speak UGI, the game-neutral UCI, on standard input and output.",
        footer = {"", "Commands: ugi, isready, uginewgame, setoption name seed|threads|table value N,",
            "  position startpos|fen P [moves ...], go [movetime MS] [depth N] [nodes N] [infinite]",
            "  [p1time MS p2time MS p1inc MS p2inc MS], stop, query p1turn|gameover|result, quit.",
            "A limit that is given here caps every go."})
public final class EngineCommand implements Runnable {
    @Option(names = "--agent", paramLabel = "AGENT", description = AgentSpec.HELP)
    private String agent = BuiltInAgents.defaultName();

    @Mixin
    private GameOptions gameOptions;

    @Mixin
    private StartOptions start;

    @Mixin
    private LimitOptions limitOptions;

    @Override
    public void run() {
        Game game = gameOptions.game();
        Position startpos = start.position(game, null);
        AgentSpec spec = AgentSpec.parse(agent);
        Limits own = limitOptions.limitsFor(spec);
        if (!limitOptions.boundSearch() && !spec.boundsSearch()) {
            own.millis = 0;
        }
        Replies replies = new Replies(new FileOutputStream(FileDescriptor.out));
        System.setOut(System.err); // Nothing that an agent prints may reach the protocol.
        try (Thinker thinker = new Thinker(spec, game, limitOptions.runtimes())) {
            thinker.finish();
            Engine engine = new Engine(spec.target(), thinker, new Board(game, startpos), own, start.seed(), replies);
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            engine.serve(in.lines().iterator());
        }
    }
}
