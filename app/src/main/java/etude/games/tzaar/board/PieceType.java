package etude.games.tzaar.board;

import etude.game.Piece;
import etude.game.Side;
import java.util.List;
import java.util.Optional;

/** A type of TZAAR piece. */
public enum PieceType {
    TZAAR(0, 'Z', "Tzaar", 6),
    TZARRA(1, 'R', "Tzarra", 9),
    TOTT(2, 'T', "Tott", 15);

    /** By {@link #index}. */
    public static final List<PieceType> ALL = List.of(values());

    private final int index;
    private final char letter;
    private final String title;
    private final int supply;

    PieceType(int index, char letter, String title, int supply) {
        this.index = index;
        this.letter = letter;
        this.title = title;
        this.supply = supply;
    }

    /** From its letter, in either case. */
    public static Optional<PieceType> ofLetter(char letter) {
        return ALL.stream()
                .filter(kind -> kind.letter == Character.toUpperCase(letter))
                .findFirst();
    }

    public static PieceType of(Piece piece) {
        return ofLetter(piece.kind()).orElseThrow();
    }

    public Piece piece(Side side, int height) {
        return new Piece(side, letter, height);
    }

    public char letter() {
        return letter;
    }

    /** Its name for people, in the singular. */
    public String title() {
        return title;
    }

    /** How many each side has in the box. */
    public int supply() {
        return supply;
    }

    public int index() {
        return index;
    }
}
