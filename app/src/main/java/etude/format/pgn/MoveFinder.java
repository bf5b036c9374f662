package etude.format.pgn;

import etude.format.pgn.PgnToken.Footing;
import etude.format.pgn.PgnToken.Lexeme;
import etude.format.record.Spellings;
import etude.format.record.TreeDraft.Step;
import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks the rules which move a word names, without adding it to the tree. */
final class MoveFinder {
    /** So many legal moves in a row settle where they belong. */
    static final int FAR_ENOUGH = 8;

    /**
     * A legal move.
     *
     * @param last the index of its last token: it has two if its cells were written apart
     * @param afterPass whether the text leaves out a pass before it, which is then the step's parent
     */
    record Found(Step step, int last, boolean afterPass) {}

    private final GameText game;
    private final Spellings spellings;

    MoveFinder(GameText game, Spellings spellings) {
        this.game = game;
        this.spellings = spellings;
    }

    /** The first few words of a line of play that should be moves. */
    static List<String> firstMoves(GameText game, int from) {
        List<String> moves = new ArrayList<>();
        for (int i = from < 0 ? -1 : firstMove(game, from);
                i >= 0 && moves.size() < FAR_ENOUGH;
                i = nextMove(game, i)) {
            moves.add(game.tokens().get(i).text());
        }
        return moves;
    }

    /**
     * The move at an index. A pass before it may be left out if it is forced, or if the move is {@code numbered}.
     *
     * @throws NotationException saying why the word is no legal move
     */
    Found find(Step from, int index, boolean numbered) {
        List<PgnToken> tokens = game.tokens();
        String word = tokens.get(index).text();
        try {
            return new Found(attempt(from, word), index, false);
        } catch (NotationException error) {
            boolean split = index + 1 < tokens.size()
                    && tokens.get(index + 1).is(Lexeme.MOVE)
                    && Cell.parse(word).isPresent()
                    && Cell.parse(tokens.get(index + 1).text()).isPresent();
            Optional<Step> pass = numbered || from.position().startsTurn() ? tryMove(from, "pass") : Optional.empty();
            return pass.flatMap(passed -> tryMove(passed, word))
                    .map(step -> new Found(step, index, true))
                    .or(() -> (split
                                    ? tryMove(from, word + tokens.get(index + 1).text())
                                    : Optional.<Step>empty())
                            .filter(step -> step.move().from() != null)
                            .map(step -> new Found(step, index + 1, false)))
                    .orElseThrow(() -> error);
        }
    }

    Optional<Found> tryFind(Step from, int index) {
        try {
            return Optional.of(find(from, index, false));
        } catch (NotationException noMove) {
            return Optional.empty();
        }
    }

    /** How many moves from an index on can be played after a step, up to {@link #FAR_ENOUGH}. */
    int reach(Step from, int index) {
        Step step = from;
        int moves = 0;
        for (int i = firstMove(game, index); i >= 0 && moves < FAR_ENOUGH; moves++) {
            Optional<Found> found = tryFind(step, i);
            if (found.isEmpty()) {
                return moves;
            }
            step = found.get().step();
            i = nextMove(game, found.get().last());
        }
        return moves == 0 ? 0 : FAR_ENOUGH;
    }

    /** Whether the other side could have made the move too, so that only its number tells whose it is. */
    boolean suitsEitherSide(Step from, int index) {
        Position position = from.position();
        try {
            Position other = position.setup()
                    .withSideToMove(position.sideToMove().opponent())
                    .toPosition(position.rules());
            other.parseMove(spellings.move(other, game.tokens().get(index).text()));
            return true;
        } catch (NotationException illegal) {
            return false;
        }
    }

    private Step attempt(Step from, String word) {
        String move = spellings.move(from.position(), MoveWords.plain(word));
        try {
            return from.attempt(move);
        } catch (NotationException error) {
            String message = String.valueOf(error.getMessage());
            throw message.contains(word)
                    ? error
                    : new NotationException(NotationException.quote(word) + ", or " + message);
        }
    }

    private Optional<Step> tryMove(Step from, String word) {
        try {
            return Optional.of(attempt(from, word));
        } catch (NotationException illegal) {
            return Optional.empty();
        }
    }

    private static int firstMove(GameText game, int from) {
        return game.nextNear(from - 1, token -> token.is(Lexeme.MOVE));
    }

    private static int nextMove(GameText game, int after) {
        return game.nextNear(after, token -> token.is(Lexeme.MOVE) && token.footing() != Footing.QUOTED);
    }
}
