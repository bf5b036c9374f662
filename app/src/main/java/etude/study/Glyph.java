package etude.study;

import etude.text.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A judgement of a move. A move has one at most. */
public enum Glyph {
    GOOD(1, "!", Messages.get("study.goodMove")),
    MISTAKE(2, "?", Messages.get("study.mistake")),
    BRILLIANT(3, "!!", Messages.get("study.brilliantMove")),
    BLUNDER(4, "??", Messages.get("study.blunder")),
    INTERESTING(5, "!?", Messages.get("study.interestingMove")),
    DUBIOUS(6, "?!", Messages.get("study.dubiousMove"));

    private final int code;
    private final String symbol;
    private final String title;

    Glyph(int code, String symbol, String title) {
        this.code = code;
        this.symbol = symbol;
        this.title = title;
    }

    public static Optional<Glyph> ofCode(int code) {
        return Arrays.stream(values()).filter(glyph -> glyph.code == code).findFirst();
    }

    public static Optional<Glyph> of(Notes notes) {
        return notes.glyphs().stream().flatMap(code -> ofCode(code).stream()).findFirst();
    }

    /** Its number in PGN, and its key. */
    public int code() {
        return code;
    }

    public String symbol() {
        return symbol;
    }

    public String title() {
        return title;
    }

    /** Sets this judgement in the place of any other, or removes it if it is set. Other kinds of glyph stay. */
    public Notes toggle(Notes notes) {
        List<Integer> codes = new ArrayList<>(notes.glyphs());
        codes.removeIf(other -> ofCode(other).isPresent());
        if (!notes.glyphs().contains(code)) {
            codes.add(0, code);
        }
        return notes.withGlyphs(codes);
    }
}
