package etude.format;

import etude.format.MoveScanner.Kind;
import etude.format.io.FormatException;
import etude.game.NotationException;
import etude.game.Position;
import etude.games.tzaar.rules.Tzaar;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads loose text: positions, each perhaps with notes or with moves after it, and lists of moves on their own. */
final class ListReader {
    private static final String GAP = "[\\s\\h]{1,80}+";
    private static final String SQUARES = "[\\w*.…–-]{0,80}+";
    private static final String BOARD = "(?<![\\w*.…–/-])" + SQUARES + "(?:/" + SQUARES + "){2,20}+(?:\\[\\w{0,99}+])?";

    /** A number that is not the number of a move. */
    private static final String COUNTER =
            "(?:\\h++|\\h*+\\n(?!\\d++[.)]?\\h*+[a-z]))\\d++(?![\\w/-]|[.)]++\\h*+[a-z][\\d@])";

    private static final Pattern POSITION = Pattern.compile(
            BOARD + "(?<side>" + GAP + "[xowb]\\b(?:" + GAP + "(?:place|open|first|second)\\b|(?:" + GAP + "-" + GAP
                    + "-)?(?:" + COUNTER + "){0,2}))?",
            Pattern.CASE_INSENSITIVE);

    /** What leads up to moves on their line, as in "My game: 1. f2" or an engine's "position startpos moves f2". */
    private static final Pattern LEAD_IN =
            Pattern.compile("[^\\n:]{0,120}?(?:\\p{L}:|\\bmoves\\b:?)\\h*+", Pattern.CASE_INSENSITIVE);

    private static final Pattern FAULTY_TAIL = Pattern.compile("\\h++-?\\d");

    private final Intake intake;
    private final String text;
    private final Matcher position;
    private final @Nullable Position current;

    ListReader(Intake intake, @Nullable Position current) {
        this.intake = intake;
        this.text = intake.text();
        this.position = POSITION.matcher(text).useTransparentBounds(true);
        this.current = current;
    }

    void read() throws FormatException {
        Span next = findPosition(0);
        readMoves(0, next.lineStart());
        while (next.start() < text.length()) {
            Span found = next;
            next = findPosition(MoveWords.lineEnd(text, found.end()));
            readMoves(readPosition(found, next.lineStart()), next.lineStart());
        }
    }

    private record Span(int lineStart, int start, int end) {}

    /** The next position, faulty or not; an empty span at the end of the text if there is none. */
    private Span findPosition(int from) {
        int slash = text.indexOf('/', from);
        while (slash >= 0) {
            intake.reached(slash);
            int start = slash;
            while (start > Math.max(from, slash - 80) && isBoardCharacter(text.charAt(start - 1))) {
                start--;
            }
            boolean matches = position.region(start, text.length()).lookingAt();
            if (matches && (position.start("side") >= 0 || isBareBoard(position.group()))) {
                return new Span(text.lastIndexOf('\n', start) + 1, start, position.end());
            }
            slash = text.indexOf('/', matches ? position.end() : slash + 1);
        }
        return new Span(text.length(), text.length(), text.length());
    }

    private static boolean isBoardCharacter(char c) {
        return Character.isLetterOrDigit(c) || "*.…–-_".indexOf(c) >= 0;
    }

    /** A board whose side to move is missing or mistyped, as against a date or an address. */
    private static boolean isBareBoard(String board) {
        return board.matches("(?i)[-*\\dxop/]*+|[.…zrt\\d/]*+") && board.chars().anyMatch(Character::isLetter);
    }

    private int readPosition(Span span, int limit) throws FormatException {
        int number = intake.beginGame();
        int lineEnd = MoveWords.lineEnd(text, span.end());
        String rest = text.substring(span.end(), lineEnd);
        int moves = rest.matches("(?s)[\"”`]?\\h*+[;#].*") ? -1 : movesOnLine(span.end());
        String note =
                moves >= 0 ? "" : rest.replaceFirst("^[\\h;,#.\"”`]++", "").strip();
        MoveScanner scanner = new MoveScanner(intake, moves >= 0 ? moves : firstMoves(lineEnd, limit), limit);
        try {
            boolean faulty = moves < 0 && FAULTY_TAIL.matcher(rest).lookingAt() && !rest.startsWith("\t");
            String written = text.substring(span.start(), span.end());
            MoveReplay replay = new MoveReplay(parse(written, rest.split(";", 2)[0], faulty), scanner.tokens(), intake);
            replay.tree().root().annotate(notes -> TreeDraft.addComment(notes, note));
            RecordHeader header = new RecordHeader();
            if (scanner.tokens().stream().noneMatch(token -> token.kind() == Kind.MOVE)) {
                header.name("Position " + number);
            }
            replay.finish(
                    header,
                    PositionText.isPychess(written)
                            || isTzaar(replay.tree().root().position()));
            intake.add(header, replay.tree());
        } catch (NotationException error) {
            intake.refuse(span.start(), error);
        }
        return scanner.end();
    }

    /** A position that is faulty without the rest of its line is parsed with it, for the sake of the message. */
    private static Position parse(String written, String rest, boolean faultyRest) {
        if (OtherGames.isChessPosition(written)) {
            throw OtherGames.chess();
        }
        Position start;
        try {
            start = PositionText.parse(faultyRest ? written + rest : written);
        } catch (NotationException incomplete) {
            start = PositionText.parse(written + rest);
        }
        return isTzaar(start) && start.isOver() ? PositionText.requireBothSides(start) : start;
    }

    private static boolean isTzaar(Position position) {
        return position.game().equals(Tzaar.GAME);
    }

    private void readMoves(int from, int limit) throws FormatException {
        int at = firstMoves(from, limit);
        while (at < limit) {
            int end =
                    new PgnReader(intake).readBare(at, limit, intake.chapters().isEmpty() ? current : null);
            at = firstMoves(Math.max(end, at + 1), limit);
        }
    }

    /** Where moves first stand between the two offsets, or {@code limit}. */
    private int firstMoves(int from, int limit) {
        for (int line = from; line < limit; line = MoveWords.lineEnd(text, line) + 1) {
            intake.reached(line);
            int moves = line < text.length() && "#%\n".indexOf(text.charAt(line)) < 0 ? movesOnLine(line) : -1;
            if (moves >= 0) {
                return moves;
            }
        }
        return limit;
    }

    private int movesOnLine(int from) {
        Matcher leadIn = LEAD_IN.matcher(text).region(from, text.length());
        if (leadIn.lookingAt()) {
            return MoveWords.isOnlyMoves(text, leadIn.end()) && !leadIn.group().matches("(?i)(subject|re|fwd?):.*")
                    ? leadIn.end()
                    : -1;
        }
        return MoveWords.beginsMoves(text, from) ? from : -1;
    }
}
