package etude.format.typed;

import etude.study.EvaluationGlyph;
import etude.study.Glyph;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Glyphs as books print them and people type them. */
final class GlyphSigns {
    private static final Map<String, Integer> CODES = codes();

    /** A sign that could be part of a word counts only on its own. */
    static final Pattern SIGN = Pattern.compile("[!?]{1,2}+[!?]*+|(?:"
            + CODES.keySet().stream()
                    .sorted(Comparator.comparing(String::length).reversed())
                    .map(Pattern::quote)
                    .collect(Collectors.joining("|"))
            + ")(?![\\p{L}\\d=>]|\\.\\p{L})");

    private GlyphSigns() {}

    /** PGN's number for a match of {@link #SIGN}. */
    static int code(String sign) {
        return CODES.getOrDefault(sign, CODES.getOrDefault(sign.substring(0, Math.min(2, sign.length())), 0));
    }

    private static Map<String, Integer> codes() {
        Map<String, Integer> codes = new HashMap<>();
        Arrays.stream(Glyph.values()).forEach(glyph -> codes.put(glyph.symbol(), glyph.code()));
        Arrays.stream(EvaluationGlyph.values()).forEach(glyph -> codes.put(glyph.symbol(), glyph.code()));
        Map.of(
                        3,
                        "‼",
                        4,
                        "⁇",
                        5,
                        "⁉",
                        6,
                        "⁈",
                        14,
                        "⩲ +/=",
                        15,
                        "⩱ =/+",
                        16,
                        "+/- +/− +/–",
                        17,
                        "-/+ −/+ –/+",
                        18,
                        "+- +– +--",
                        19,
                        "-+ –+ --+")
                .forEach((code, signs) -> List.of(signs.split(" ", -1)).forEach(sign -> codes.put(sign, code)));
        codes.putAll(Map.of("TN", 146, "⨀", 22, "Δ", 140, "=/∞", 44, "↑↑", 32));
        // More often it leads from one move to the next.
        codes.remove(EvaluationGlyph.ATTACK.symbol());
        return Map.copyOf(codes);
    }
}
