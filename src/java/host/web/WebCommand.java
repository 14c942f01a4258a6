package host.web;

import gameai.BadInput;
import host.cli.RuntimeOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code web} command. */
@Command(name = "web", description = "Play, analyse, watch the search and diagnose in your browser.")
public final class WebCommand implements Callable<Integer> {
    private static final int LAST_PORT = 65535;

    @Option(names = "--port", paramLabel = "N", description = "The port (default: 8642; 0 takes any free one).")
    private int port = 8642;

    @Option(names = "--no-browser", description = "Print the address, and do not open it.")
    private boolean noBrowser;

    @Option(names = "--agent", paramLabel = "FILE.py",
            description = "Offer your own agent as a player and on the Search page. May be repeated.")
    private List<String> agents = new ArrayList<>();

    @Mixin
    private RuntimeOptions runtimeOptions;

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > LAST_PORT) {
            throw new BadInput("--port must be from 0 to " + LAST_PORT + ", not " + port);
        }
        OwnAgents.offer(agents, runtimeOptions.runtimes());
        String address = "http://" + Server.LOOPBACK + ":" + Server.start(port) + "/";
        System.out.println("The app is at " + address + " for this computer only. Press Ctrl+C to stop.");
        if (!noBrowser) {
            openBrowser(address);
        }
        Thread.currentThread().join();
        return 0;
    }

    /** Asks the desktop to open an address. Java's own way needs AWT, which many installations lack. */
    private static void openBrowser(String address) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        List<String> command = system.startsWith("windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
                : List.of(system.startsWith("mac") ? "open" : "xdg-open", address);
        try {
            new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException failure) {
            System.out.println("No browser could be started, so open that address yourself.");
        }
    }
}
