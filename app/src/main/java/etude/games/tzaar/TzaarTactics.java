package etude.games.tzaar;

import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.ideas.TzaarIdeas;
import etude.games.tzaar.placement.PlacementIdeas;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.games.tzaar.rules.TzaarSetup;
import etude.idea.Idea;
import etude.idea.IdeaCatalogue;
import etude.puzzle.Tactics;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where TZAAR puzzles are to be found. */
final class TzaarTactics implements Tactics {
    private static final IdeaCatalogue IDEAS = TzaarIdeas.CATALOGUE.with(PlacementIdeas.ALL);

    private static final int MIDDLEGAME_STACKS = 28;
    private static final int CROWDED = 42;

    /** The temptation of a type's last stack, which is shared among the stacks of a type that has more. */
    private static final int WHOLE_TYPE = 20;

    private static final int PER_PIECE = 2;
    private static final int SCARCE = 3;

    @Override
    public IdeaCatalogue ideas() {
        return IDEAS;
    }

    /** No puzzle is set while the pieces are being placed. */
    @Override
    public List<Idea> puzzleIdeas() {
        return ideas().all().stream()
                .filter(idea -> !idea.id().startsWith("placement"))
                .toList();
    }

    /** Careful greed leaves each side one Tzaar, one Tzarra and no other stack, and all its puzzles look alike. */
    @Override
    public double carelessness() {
        return 12;
    }

    @Override
    public Position variedStart(Random random) {
        return random.nextInt(4) == 0
                ? Tzaar.GAME.start()
                : TzaarSetup.shuffled(random).toPosition(Set.of());
    }

    @Override
    public boolean isMiddlegame(Position position) {
        return position.setup().pieces().size() >= MIDDLEGAME_STACKS;
    }

    @Override
    public boolean isInDanger(Position position, Side side) {
        return PieceType.ALL.stream().anyMatch(kind -> ((TzaarPosition) position).tops(side, kind) <= SCARCE);
    }

    @Override
    public boolean isQuiet(Position position) {
        return position.setup().pieces().size() > CROWDED;
    }

    /** A turn has hundreds of replies. */
    @Override
    public int longestClearWin() {
        return 3;
    }

    /** Players see at once that one stack can take another by two captures. */
    @Override
    public boolean isPlain(Line key, Goal goal) {
        List<Move> moves = key.moves();
        if (moves.size() < 2 || !Objects.equals(moves.get(0).to(), moves.get(1).from())) {
            return false;
        }
        Piece prey = preyOf(key.start().play(moves.get(0)), moves.get(1));
        return prey != null && prey.height() > 1;
    }

    @Override
    public boolean endAlike(Position one, Position other) {
        return one.outcome().equals(other.outcome());
    }

    private static @Nullable Piece preyOf(Position position, Move move) {
        TzaarPosition board = (TzaarPosition) position;
        return move.to() != null && board.isCapture(move) ? board.pieceAt(move.to()) : null;
    }

    /** Captures tempt, and the more the taller the stack and the scarcer its type. */
    @Override
    public int temptation(Position position, Move move) {
        TzaarPosition board = (TzaarPosition) position;
        Piece prey = preyOf(position, move);
        return prey == null
                ? 0
                : PER_PIECE * prey.height()
                        + WHOLE_TYPE / board.tops(board.sideToMove().opponent(), PieceType.of(prey));
    }
}
