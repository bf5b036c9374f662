package etude.analysis.engine;

import static etude.game.NotationException.quote;

import etude.game.Game;
import etude.game.NotationException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Etude as an engine: reads UAI or UGI commands, and answers them. Until it is greeted it speaks UAI. */
public final class EngineServer {
    private final String name;
    private final Map<Dialect, List<Game>> games;
    private final PrintWriter out;
    private final SearchQueue searches;
    private EngineState state;

    /**
     * Makes an engine for one conversation.
     *
     * @param games what each dialect plays, its default first
     * @param warmUp how long to search before the first {@code readyok} of a game
     */
    public EngineServer(String name, Map<Dialect, List<Game>> games, Duration warmUp, PrintWriter out) {
        this.name = name;
        this.games = games;
        this.out = out;
        state = new EngineState(games.getOrDefault(Dialect.UAI, List.of()));
        searches = new SearchQueue(this::send, warmUp.toMillis());
    }

    /** Returns after {@code quit}, or at the end of the input once the searches that have a limit are done. */
    public void serve(BufferedReader in) throws IOException {
        try (searches) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                Words words = new Words(line);
                String command = words.keyword();
                if (command.equals("quit")) {
                    searches.stop();
                    return;
                }
                try {
                    obey(command, words);
                } catch (BadCommand | NotationException e) {
                    send("info string " + e.getMessage());
                }
            }
        }
    }

    private void obey(String command, Words words) {
        switch (command) {
            case "" -> {}
            case "uai" -> greet(Dialect.UAI);
            case "ugi" -> greet(Dialect.UGI);
            case "isready" -> {
                searches.prepare(state.position().game(), state.options());
                send("readyok");
            }
            case "uainewgame", "uginewgame" -> {
                state.newGame();
                searches.clear(state.options());
            }
            case "setoption" -> state.setOption(words);
            case "position" -> state.setPosition(words);
            case "go" -> searches.go(state.position(), GoCommand.parse(words, state.position()), state.options());
            case "stop" -> searches.stop();
            case "query" -> send("response " + state.answer(words.keyword()));
            default -> throw new BadCommand("there is no command " + quote(command));
        }
    }

    private void greet(Dialect dialect) {
        state = new EngineState(games.getOrDefault(dialect, List.of()));
        send("id name " + name);
        send("id author the Etude project");
        state.describeOptions().forEach(this::send);
        send(dialect.acknowledgement());
    }

    private synchronized void send(String line) {
        out.println(line);
        out.flush();
    }
}
