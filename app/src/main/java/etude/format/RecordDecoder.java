package etude.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import etude.format.io.FormatException;
import etude.format.io.TextFiles;
import etude.format.sgf.SgfCharsets;
import etude.format.sgf.SgfCharsets.Declared;
import etude.text.Messages;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns a file's bytes into text one game at a time, since files that were joined may differ in their character sets. It
 * passes the text on in pieces, so that a large collection is never in memory as text.
 */
final class RecordDecoder {
    private static final int PIECE = 1 << 16;
    private static final int SAMPLE = 4096;
    private static final String NEXT_GAME = "\n[Event \"";

    /** A PGN tag or an SGF tree, in bytes that cannot be a run of UTF-16. */
    private static final Pattern RECORD_START = Pattern.compile("\\[[A-Za-z]{3,20}+ \"|\\(;\\s*+[A-Z]{2}\\[");

    private static final int LONGEST_START = 24;
    private static final String UTF_8_MARK = "\u00EF\u00BB\u00BF";

    /** Takes text that begins and ends between two games. */
    @FunctionalInterface
    interface PieceReader {
        void read(String piece) throws FormatException;
    }

    private final byte[] bytes;
    private final PieceReader reader;
    private final char[] block = new char[4 * SAMPLE];
    private final StringBuilder piece = new StringBuilder();

    private RecordDecoder(byte[] bytes, PieceReader reader) {
        this.bytes = bytes;
        this.reader = reader;
    }

    static void decode(byte[] bytes, PieceReader reader) throws IOException {
        RecordDecoder decoder = new RecordDecoder(bytes, reader);
        int from = 0;
        for (Declared sgf : SgfCharsets.find(bytes)) {
            decoder.decodeEachGame(from, sgf.from());
            decoder.append(new StringReader(new String(bytes, sgf.from(), sgf.to() - sgf.from(), sgf.charset())));
            from = sgf.to();
        }
        decoder.decodeEachGame(from, bytes.length);
        decoder.passOn(decoder.piece.length());
    }

    private void decodeEachGame(int from, int to) throws IOException {
        for (int start = from; start < to; ) {
            int end = nextGame(start, to);
            append(TextFiles.decode(Arrays.copyOfRange(bytes, start, end)));
            start = end;
        }
    }

    /** Where the next game begins, with its byte-order mark if it has one; or {@code to}. */
    private int nextGame(int from, int to) {
        byte previous = ']';
        for (int at = from; at < to; at++) {
            boolean mayBegin =
                    (bytes[at] == '[' || bytes[at] == '(') && previous != ']' && at > from + UTF_8_MARK.length();
            if (mayBegin
                    && RECORD_START
                            .matcher(raw(at, Math.min(to, at + LONGEST_START)))
                            .lookingAt()) {
                int mark = at - UTF_8_MARK.length();
                return raw(mark, at).equals(UTF_8_MARK) ? mark : at;
            }
            previous = Character.isWhitespace(bytes[at]) ? previous : bytes[at];
        }
        return to;
    }

    private String raw(int from, int to) {
        return new String(bytes, from, to - from, ISO_8859_1);
    }

    private void append(Reader text) throws IOException {
        for (int length = text.read(block); length >= 0; length = text.read(block)) {
            int searchFrom = Math.max(PIECE, piece.length() - NEXT_GAME.length());
            piece.append(block, 0, length);
            if (piece.length() == length) {
                requireText(piece.substring(0, Math.min(length, SAMPLE)));
            }
            int next = piece.indexOf(NEXT_GAME, searchFrom);
            if (next >= 0 && followsResult(next)) {
                passOn(next + 1);
            }
        }
    }

    private boolean followsResult(int offset) {
        String before = piece.substring(offset - LONGEST_START, offset).strip();
        return Stream.of("1-0", "0-1", "1/2", "*").anyMatch(before::endsWith);
    }

    private void passOn(int end) throws FormatException {
        reader.read(piece.substring(0, end));
        piece.delete(0, end);
    }

    private static void requireText(String sample) throws FormatException {
        long controls = TextFiles.normalise(sample)
                .chars()
                .filter(c -> c < ' ' && !Character.isWhitespace(c))
                .count();
        if (controls > 2 + sample.length() / 50) {
            throw new FormatException(Messages.get("reading.notText"));
        }
    }
}
