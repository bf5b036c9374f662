package etude.analysis.engine;

import static etude.game.NotationException.quote;

import etude.game.Game;
import etude.game.NotationException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;

/** Etude as an engine: reads UAI or UGI commands, and answers them. Until it is greeted it speaks its first game's protocol. */
public final class EngineServer {
    private final String name;
    private final List<EngineSupport> games;
    private final PrintWriter out;
    private final SearchQueue searches;
    private EngineState state;

    /**
     * Makes an engine for one conversation.
     *
     * @param warmUp how long to search before the first {@code readyok} of a game
     */
    public EngineServer(String name, List<EngineSupport> games, Duration warmUp, PrintWriter out) {
        this.name = name;
        this.games = games;
        this.out = out;
        state = new EngineState(EngineSupport.gamesOf(games.get(0).ownProtocol(), games));
        searches = new SearchQueue(this::send, warmUp.toMillis());
    }

    /** Returns after {@code quit}, or at the end of the input once the searches that have a limit are done. */
    public void serve(BufferedReader in) throws IOException {
        try (searches) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                ProtocolLine words = new ProtocolLine(line);
                String command = words.keyword();
                if (command.equals("quit")) {
                    searches.stop();
                    return;
                }
                try {
                    execute(command, words);
                } catch (BadCommandException | NotationException e) {
                    send("info string " + e.getMessage());
                }
            }
        }
    }

    private void execute(String command, ProtocolLine words) {
        switch (command) {
            case "" -> {}
            case "uai" -> greet(EngineProtocol.UAI);
            case "ugi" -> greet(EngineProtocol.UGI);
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
            default -> throw new BadCommandException("there is no command " + quote(command));
        }
    }

    private void greet(EngineProtocol protocol) {
        List<Game> played = EngineSupport.gamesOf(protocol, games);
        if (played.isEmpty()) {
            throw new BadCommandException("no game is played in " + protocol);
        }
        state = new EngineState(played);
        send("id name " + name);
        send("id author the Etude project");
        state.describeOptions().forEach(this::send);
        send(protocol.acknowledgement());
    }

    private synchronized void send(String line) {
        out.println(line);
        out.flush();
    }
}
