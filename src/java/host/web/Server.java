package host.web;

import gameai.BadInput;
import host.agents.AgentFailure;
import host.cli.Failures;
import host.cli.Json;
import host.cli.Messages;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinException;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;

/** The routes of the app, and the checks that every request passes first. */
final class Server {
    static final String LOOPBACK = "127.0.0.1";

    /** Any port, since a tunnel may forward another to ours. A name that only resolves to loopback is foreign. */
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost)(:\\d{1,5})?");
    private static final String CONTENT_POLICY =
            "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    /** Static members only. */
    private Server() {
    }

    /** Starts to serve, and gives the port. */
    static int start(int port) {
        Javalin app = Javalin.create(Server::configure);
        app.before(Server::guard);
        app.wsBeforeUpgrade(Server::guard);

        app.get("/api/catalogue", context -> context.json(Games.catalogue()));
        app.post("/api/start", context -> context.json(Games.start(Requests.read(context, Games.Start.class))));
        app.post("/api/state", context -> context.json(Games.state(Requests.read(context, Games.Played.class))));
        app.post("/api/record", context -> context.json(Games.record(Requests.read(context, Games.Played.class))));
        app.post("/api/load", context -> context.json(Games.load(Requests.body(context, Requests.MOST_BYTES))));
        app.post("/api/results", context -> context.json(GameLog.read(Requests.body(context, GameLog.MOST_BYTES))));
        app.get("/api/findings", context -> context.json(Diagnosis.study()));
        app.post("/api/diagnose",
                context -> context.json(Diagnosis.of(Requests.read(context, Diagnosis.Patient.class))));
        app.ws("/api/search", new SearchSockets()::configure);

        app.exception(BadInput.class, (failure, context) -> refuse(context, HttpStatus.BAD_REQUEST.getCode(), failure));
        app.exception(HttpResponseException.class, (failure, context) -> refuse(context, failure.getStatus(), failure));
        app.exception(Exception.class, (failure, context) ->
                context.status(HttpStatus.INTERNAL_SERVER_ERROR).json(Map.of("error", explain(failure))));
        try {
            return app.start(LOOPBACK, port).port();
        } catch (JavalinException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new BadInput("cannot listen on port " + port + " (" + cause.getMessage()
                    + "): choose another with --port, or --port 0 for any free one");
        }
    }

    /** The app's files, its JSON, and the limits of its sockets. */
    private static void configure(JavalinConfig config) {
        config.showJavalinBanner = false;
        config.startupWatcherEnabled = false;
        config.http.disableCompression();
        config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
        config.staticFiles.add("/web");
        config.pvt.javaLangErrorHandler((response, failure) -> {
            failure.printStackTrace();
            response.setStatus(HttpStatus.INTERNAL_SERVER_ERROR.getCode());
        });
        config.jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setMaxTextMessageSize(Requests.MOST_BYTES);
            // A page may sit for hours. On loopback, a closed one is always noticed.
            sockets.setIdleTimeout(Duration.ZERO);
        });
    }

    /** Refuses what another site sends through the user's browser, and forbids the page to load from one. */
    private static void guard(Context context) {
        String host = String.valueOf(context.header("Host"));
        if (!OWN_HOST.matcher(host).matches()) {
            throw new ForbiddenResponse("the Host must be " + LOOPBACK + " or localhost");
        }
        String origin = context.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw new ForbiddenResponse("the Origin must be the app's own page");
        }
        context.header("Content-Security-Policy", CONTENT_POLICY);
        context.header("X-Content-Type-Options", "nosniff");
    }

    /** Answers with a status and its cause. */
    private static void refuse(Context context, int status, Exception failure) {
        context.status(status).json(Map.of("error", Messages.oneLine(failure.getMessage())));
    }

    /** What to tell the page about a failure. This program's faults, and an agent's, also go to the terminal. */
    static String explain(Throwable failure) {
        if (failure instanceof AgentFailure) {
            Failures.report(failure);
        }
        if (failure instanceof BadInput || failure instanceof AgentFailure) {
            return Messages.oneLine(failure.getMessage());
        }
        failure.printStackTrace();
        return "the server failed: " + Messages.oneLine(failure.toString());
    }
}
