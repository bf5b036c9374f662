package etude.study;

import etude.game.Game;
import etude.game.Side;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A sign that follows a move's {@link Glyph}: who stands better, of which a move has one at most, or an observation, of
 * which it may have any.
 */
public enum EvaluationGlyph {
    EQUAL(10, "=", Messages.get("study.equalPosition")),
    UNCLEAR(13, "∞", Messages.get("study.unclearPosition")),
    FIRST_SLIGHTLY_BETTER(14, "+=", game -> Messages.get("study.sideIsSlightlyBetter", game.sideName(Side.FIRST))),
    SECOND_SLIGHTLY_BETTER(15, "=+", game -> Messages.get("study.sideIsSlightlyBetter", game.sideName(Side.SECOND))),
    FIRST_BETTER(16, "±", game -> Messages.get("study.sideIsBetter", game.sideName(Side.FIRST))),
    SECOND_BETTER(17, "∓", game -> Messages.get("study.sideIsBetter", game.sideName(Side.SECOND))),
    FIRST_WINNING(18, "+−", game -> Messages.get("study.sideIsWinning", game.sideName(Side.FIRST))),
    SECOND_WINNING(19, "−+", game -> Messages.get("study.sideIsWinning", game.sideName(Side.SECOND))),
    ONLY_MOVE(7, "□", Messages.get("study.onlyMove")),
    ZUGZWANG(22, "⊙", Messages.get("study.zugzwang")),
    INITIATIVE(36, "↑", Messages.get("study.initiative")),
    ATTACK(40, "→", Messages.get("study.attack")),
    COMPENSATION(44, "=∞", Messages.get("study.withCompensation")),
    COUNTERPLAY(132, "⇆", Messages.get("study.counterplay")),
    TIME_TROUBLE(138, "⊕", Messages.get("study.timeTrouble")),
    WITH_THE_IDEA(140, "∆", Messages.get("study.withTheIdea")),
    NOVELTY(146, "N", Messages.get("study.novelty"));

    private final int code;
    private final String symbol;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final Function<Game, String> title;

    EvaluationGlyph(int code, String symbol, String title) {
        this(code, symbol, game -> title);
    }

    EvaluationGlyph(int code, String symbol, Function<Game, String> title) {
        this.code = code;
        this.symbol = symbol;
        this.title = title;
    }

    /** PGN has further numbers for some signs: a quiet or an active balance, and an observation on the second side. */
    public static Optional<EvaluationGlyph> ofCode(int code) {
        int usual = switch (code) {
            case 11, 12 -> EQUAL.code;
            case 8, 23, 37, 41, 45, 133, 139 -> code - 1;
            case 20, 21 -> code - 2;
            default -> code;
        };
        return Arrays.stream(values()).filter(glyph -> glyph.code == usual).findFirst();
    }

    /** Those that are set, in the order in which they are shown. */
    public static List<EvaluationGlyph> of(Notes notes) {
        return notes.glyphs().stream()
                .flatMap(code -> ofCode(code).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Its number in PGN. */
    public int code() {
        return code;
    }

    public String symbol() {
        return symbol;
    }

    public String title(Game game) {
        return title.apply(game);
    }

    /** Whether it says who stands better, and so takes the place of any other that does. */
    public boolean isAssessment() {
        return code >= EQUAL.code && code <= SECOND_WINNING.code;
    }

    /** Sets it, or removes it if it is set. */
    public Notes toggle(Notes notes) {
        List<Integer> codes = new ArrayList<>(notes.glyphs());
        codes.removeIf(set -> ofCode(set)
                .filter(other -> other == this || (isAssessment() && other.isAssessment()))
                .isPresent());
        if (!of(notes).contains(this)) {
            codes.add(code);
        }
        return notes.withGlyphs(codes);
    }
}
