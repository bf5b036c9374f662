package etude.format.movetext;

import etude.format.movetext.Token.Certainty;
import etude.format.movetext.Token.Kind;
import etude.format.record.Spellings;
import etude.format.record.TreeDraft.Step;
import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Position;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Asks the rules which move a word names, without adding it to the tree. */
public final class MoveFinder {
    /** This many legal moves in a row are taken as proof that a line starts at the right position. */
    public static final int ENOUGH_MOVES = 8;

    private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "z0");

    /**
     * A legal move.
     *
     * @param last the index of its last token: it has two if its cells were written apart
     * @param afterPass whether the text leaves out a pass before it, which is then the step's parent
     */
    public record Found(Step step, int last, boolean afterPass) {}

    private final Movetext movetext;
    private final Spellings spellings;

    public MoveFinder(Movetext movetext, Spellings spellings) {
        this.movetext = movetext;
        this.spellings = spellings;
    }

    /** The first few words of a line of play that should be moves. */
    public static List<String> firstMoves(Movetext movetext, int from) {
        List<String> moves = new ArrayList<>();
        for (int i = from < 0 ? -1 : firstMove(movetext, from);
                i >= 0 && moves.size() < ENOUGH_MOVES;
                i = nextMove(movetext, i)) {
            moves.add(movetext.tokens().get(i).text());
        }
        return moves;
    }

    /**
     * The move at an index. A pass before it may be left out if it is forced, or if the move is {@code numbered}.
     *
     * @throws NotationException saying why the word is no legal move
     */
    Found find(Step from, int index, boolean numbered) {
        List<Token> tokens = movetext.tokens();
        String word = tokens.get(index).text();
        try {
            return new Found(attempt(from, word), index, false);
        } catch (NotationException error) {
            boolean split = index + 1 < tokens.size()
                    && tokens.get(index + 1).is(Kind.MOVE)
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

    public Optional<Found> tryFind(Step from, int index) {
        try {
            return Optional.of(find(from, index, false));
        } catch (NotationException noMove) {
            return Optional.empty();
        }
    }

    /** How many moves from an index on can be played after a step, up to {@link #ENOUGH_MOVES}. */
    public int playableMoves(Step from, int index) {
        Step step = from;
        int moves = 0;
        for (int i = firstMove(movetext, index); i >= 0 && moves < ENOUGH_MOVES; moves++) {
            Optional<Found> found = tryFind(step, i);
            if (found.isEmpty()) {
                return moves;
            }
            step = found.get().step();
            i = nextMove(movetext, found.get().last());
        }
        return moves == 0 ? 0 : ENOUGH_MOVES;
    }

    /** Whether the other side could have made the move too, so that only its number tells whose it is. */
    boolean suitsEitherSide(Step from, int index) {
        Position position = from.position();
        try {
            Position other = position.setup()
                    .withSideToMove(position.sideToMove().opponent())
                    .toPosition(position.rules());
            other.parseMove(spellings.move(other, movetext.tokens().get(index).text()));
            return true;
        } catch (NotationException illegal) {
            return false;
        }
    }

    private Step attempt(Step from, String word) {
        String move = spellings.move(from.position(), plain(word));
        try {
            return from.attempt(move);
        } catch (NotationException error) {
            String message = String.valueOf(error.getMessage());
            throw message.contains(word)
                    ? error
                    : new NotationException(
                            Messages.get("reading.moves.respelled", NotationException.quote(word), message));
        }
    }

    /** Without arrows, and with chess programs' null move as a pass. */
    private static String plain(String word) {
        return NULL_MOVES.contains(word) ? "pass" : word.replace("->", "").replace("→", "");
    }

    private Optional<Step> tryMove(Step from, String word) {
        try {
            return Optional.of(attempt(from, word));
        } catch (NotationException illegal) {
            return Optional.empty();
        }
    }

    private static int firstMove(Movetext movetext, int from) {
        return movetext.nextNear(from - 1, token -> token.is(Kind.MOVE));
    }

    private static int nextMove(Movetext movetext, int after) {
        return movetext.nextNear(after, token -> token.is(Kind.MOVE) && token.certainty() != Certainty.QUOTED);
    }
}
