package etude.analysis.engine;

import static etude.game.NotationException.quote;

import etude.analysis.SolverOptions;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The engine's options and position. A command that is refused changes nothing. */
final class EngineState {
    private final List<Game> games;
    private final Set<HouseRule> rules = new HashSet<>();
    private SolverOptions options = SolverOptions.DEFAULT;
    private Game game;
    private Position position;

    /** The first of the games is the default. */
    EngineState(List<Game> games) {
        this.games = games;
        game = games.get(0);
        position = game.start();
    }

    SolverOptions options() {
        return options;
    }

    Position position() {
        return position;
    }

    void newGame() {
        position = read(game, game.start().text());
    }

    List<String> describeOptions() {
        List<String> lines = new ArrayList<>();
        lines.add(spin("Hash", SolverOptions.DEFAULT.tableMegabytes(), SolverOptions.MAX_TABLE_MEGABYTES));
        lines.add(spin("Threads", SolverOptions.DEFAULT.threads(), SolverOptions.MAX_THREADS));
        lines.add(spin("MultiPV", SolverOptions.DEFAULT.lines(), SolverOptions.MAX_LINES));
        lines.add("option name Game type combo default " + games.get(0).id() + " var " + gameIds(" var "));
        houseRules().forEach(rule -> lines.add("option name " + rule.id() + " type check default false"));
        return lines;
    }

    private static String spin(String name, int usual, int most) {
        return "option name " + name + " type spin default " + usual + " min 1 max " + most;
    }

    void setOption(ProtocolLine words) {
        if (!words.keyword().equals("name")) {
            throw new BadCommandException("an option is set with: setoption name NAME value VALUE");
        }
        String name = words.until("value");
        switch (name.toLowerCase(Locale.ROOT)) {
            case "hash" -> options = options.withTableMegabytes(count(words, name, SolverOptions.MAX_TABLE_MEGABYTES));
            case "threads" -> options = options.withThreads(count(words, name, SolverOptions.MAX_THREADS));
            case "multipv", "lines" -> options = options.withLines(count(words, name, SolverOptions.MAX_LINES));
            case "game" -> setGame(words.rest());
            default -> setHouseRule(name, words.keyword());
        }
    }

    private static int count(ProtocolLine words, String name, int most) {
        long value = words.number(name);
        if (value < 1 || value > most) {
            throw new BadCommandException(name + " goes from 1 to " + most + ", not " + value);
        }
        return (int) value;
    }

    private void setGame(String id) {
        game = games.stream()
                .filter(known -> known.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadCommandException("Game is " + gameIds(" or ") + ", not " + quote(id)));
        newGame();
    }

    private void setHouseRule(String name, String value) {
        HouseRule rule = houseRules().stream()
                .filter(known -> known.id().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadCommandException("there is no option " + quote(name)));
        switch (value) {
            case "true" -> rules.add(rule);
            case "false" -> rules.remove(rule);
            default -> throw new BadCommandException(name + " is true or false, not " + quote(value));
        }
        position = read(position.game(), position.text());
    }

    void setPosition(ProtocolLine words) {
        Position reached = start(words.keyword(), words.until("moves"));
        for (int number = 1; words.hasNext(); number++) {
            try {
                reached = reached.play(words.next());
            } catch (NotationException e) {
                throw new BadCommandException("move " + number + ": " + e.getMessage());
            }
        }
        position = reached;
    }

    private Position start(String kind, String text) {
        if (kind.equals("startpos") ? text.isEmpty() : kind.equals("fen") && text.equals("startpos")) {
            return read(game, game.start().text());
        }
        if (!kind.equals("fen") || text.isEmpty()) {
            throw new BadCommandException("a position is set with: position startpos|fen POSITION [moves MOVE...]");
        }
        Optional<Game> resembled =
                games.stream().filter(known -> known.resemblesPosition(text)).findFirst();
        return read(resembled.orElse(game), text);
    }

    private Position read(Game played, String text) {
        return played.parse(
                text, played.houseRules().stream().filter(rules::contains).collect(Collectors.toUnmodifiableSet()));
    }

    /** The answer to a UGI {@code query}. */
    String answer(String question) {
        return switch (question) {
            case "p1turn" -> String.valueOf(position.sideToMove() == Side.FIRST);
            case "gameover" -> String.valueOf(position.isOver());
            case "result" ->
                position.outcome()
                        .map(end -> end.winner() == null ? "draw" : end.winner() == Side.FIRST ? "p1win" : "p2win")
                        .orElse("none");
            default -> throw new BadCommandException("a query is p1turn, gameover or result, not " + quote(question));
        };
    }

    private List<HouseRule> houseRules() {
        return games.stream().flatMap(known -> known.houseRules().stream()).toList();
    }

    private String gameIds(String separator) {
        return games.stream().map(Game::id).collect(Collectors.joining(separator));
    }
}
