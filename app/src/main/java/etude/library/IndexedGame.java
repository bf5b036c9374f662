package etude.library;

import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.format.record.HouseRules;
import etude.game.Move;
import etude.study.Chapter;
import etude.study.Study;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game with all worked out that the library keeps of it, so that the file is locked only for the writing. */
record IndexedGame(String fingerprint, GameEntry entry, String study, List<PositionVisit> visits) {
    private static final int FINGERPRINT_BYTES = 16;

    static IndexedGame of(Chapter chapter) throws FormatException {
        return new IndexedGame(
                fingerprintOf(chapter), GameEntry.of(0, chapter), recordOf(chapter), PositionVisit.allIn(chapter));
    }

    static String recordOf(Chapter chapter) throws FormatException {
        return StudyFormat.JSON.text(Study.of("", List.of(chapter)));
    }

    static @Nullable Double accuracyOf(GamePlayer seat) {
        return seat.accuracy().isPresent() ? seat.accuracy().getAsDouble() : null;
    }

    /** Equal for games with the same start, main line and tags. Libraries store it: a change needs a new {@link Schema}. */
    private static String fingerprintOf(Chapter chapter) {
        List<String> parts = new ArrayList<>(List.of(
                chapter.start().text(),
                String.join(" ", HouseRules.ids(chapter.start())),
                chapter.root().mainLine().stream().map(Move::text).collect(Collectors.joining(" "))));
        Map<String, String> tags = new TreeMap<>(chapter.tags());
        // Reading a record gives a finished game this tag, so without it an export would not be known again.
        if (!tags.containsKey(Chapter.RESULT)) {
            chapter.result().ifPresent(result -> tags.put(Chapter.RESULT, result));
        }
        tags.forEach((name, value) -> parts.addAll(List.of(name, value)));
        String text = parts.stream().map(part -> part.length() + ":" + part).collect(Collectors.joining());
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest, 0, FINGERPRINT_BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
