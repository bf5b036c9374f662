package etude.format.lists;

import etude.format.record.OtherGames;
import etude.format.record.SourceText;
import etude.format.record.Spellings;
import etude.game.Game;
import etude.game.Games;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds and reads the position text of some games, as Etude and other programs write it. */
public final class PositionTextReader {
    private static final int LONGEST = 1000;
    private static final int LONGEST_ROW = 80;
    private static final String SIGNS = "*.…–−-#";
    private static final String ROW = "[\\p{Alnum}" + SIGNS.replace("-", "\\-") + "]{1," + LONGEST_ROW + "}+";

    /** Rows between slashes, and the pocket that chess programs add. */
    private static final Pattern BOARD =
            Pattern.compile(ROW + "(?:(?: / |/\\n?|\\n/)" + ROW + "){2,20}+(?:\\[\\w{0,99}+])?");

    /** Too many short rows for a date or an address: the board of no known game, or a badly mistyped one. */
    private static final Pattern STRANGE_BOARD =
            Pattern.compile("(?=.*/\\d+/)(?!.*\\.\\p{L}{2})[^/\\s]{1,11}(/[^/\\s]{1,11}){4,}");

    private static final Pattern SPACES = Pattern.compile("(?:[\\s\\h\\uFEFF\"“”`_]|%20|(?<=\\w)\\+(?=\\w))++");

    private final List<Spellings> spellings;
    private final Games games;

    public PositionTextReader(List<? extends Spellings> spellings) {
        this.spellings = List.copyOf(spellings);
        this.games = new Games(this.spellings.stream().map(Spellings::game).toList());
    }

    public Games games() {
        return games;
    }

    public List<Spellings> spellings() {
        return spellings;
    }

    public Spellings spellingsOf(Game game) {
        return spellings.get(games.all().indexOf(game));
    }

    /**
     * Reads a position of any of the games.
     *
     * @throws NotationException naming what is wrong with the text
     */
    public Position parse(String text) {
        return parse(text, Spellings::position);
    }

    /** Reads the {@linkplain Spellings#start start} of a record. */
    public Position parseStart(String text, @Nullable Side toMove) {
        if (OtherGames.isChessPosition(text)) {
            throw OtherGames.chess(games);
        }
        return parse(text, (game, tidy) -> game.start(tidy, toMove));
    }

    private Position parse(String text, BiFunction<Spellings, String, Position> reader) {
        if (text.length() > LONGEST) {
            throw new NotationException(Messages.get("reading.position.tooLong", NotationException.quote(text)));
        }
        String tidy = tidy(text);
        return spellings.stream()
                .filter(game -> game.resemblesPosition(tidy))
                .findFirst()
                .map(game -> reader.apply(game, tidy))
                .orElseGet(() -> games.ofPosition(tidy)
                        .orElseThrow(() -> noPosition(tidy))
                        .parse(tidy));
    }

    private NotationException noPosition(String text) {
        List<String> examples = games.all().stream()
                .map(game -> '"' + game.start().text() + '"')
                .toList();
        return new NotationException(
                Messages.get("reading.position.none", NotationException.quote(text), Messages.anyOf(examples)));
    }

    /** Where the position, faulty or not, ends that begins at an offset; -1 if none does. */
    public int endOf(SourceText source, int from) {
        int slash = from;
        while (isInRow(source.at(slash)) && slash - from < LONGEST_ROW) {
            slash++;
        }
        boolean mayBe = (source.at(slash) == '/' || source.at(slash + 1) == '/') && !isInRow(source.at(from - 1));
        int board = mayBe ? source.match(BOARD, from) : -1;
        if (board < 0) {
            return -1;
        }
        String rows = source.text().substring(from, board);
        for (Spellings game : spellings) {
            int fields = source.match(game.positionFields(), board);
            int end = Math.max(board, fields);
            boolean isDate = fields < 0 && rows.chars().noneMatch(Character::isLetter);
            if (!isDate && game.resemblesPosition(tidy(source.text().substring(from, end)))) {
                return end;
            }
        }
        return OtherGames.isChessPosition(rows)
                        || (source.at(from - 1) != '/'
                                && STRANGE_BOARD.matcher(rows).matches())
                ? board
                : -1;
    }

    /** The first position amid some words. */
    public Optional<String> findIn(String words) {
        SourceText source = new SourceText(words, 1, unused -> {});
        for (int at = 0, lastSlash = words.lastIndexOf('/'); at < lastSlash; at++) {
            int end = endOf(source, at);
            if (end >= 0) {
                return Optional.of(words.substring(at, end));
            }
        }
        return Optional.empty();
    }

    /** Whether a line is one sound position in Etude's notation, which need not have rows between slashes. */
    public boolean isPosition(String line) {
        try {
            return line.length() <= LONGEST
                    && games.ofPosition(line).map(game -> game.parse(line)).isPresent();
        } catch (NotationException faulty) {
            return false;
        }
    }

    /** Writes each chapter's start on a line. */
    public static void writeList(Study study, Writer out) throws IOException {
        for (Chapter chapter : study.chapters()) {
            out.write(chapter.start().text() + "\n");
        }
    }

    private static boolean isInRow(char c) {
        return Character.isLetterOrDigit(c) || SIGNS.indexOf(c) >= 0;
    }

    /** Undoes what word processors, mail, web addresses and wrapped lines do to a position. */
    private static String tidy(String text) {
        return SPACES.matcher(text)
                .replaceAll(" ")
                .replace(" /", "/")
                .replace("/ ", "/")
                .replace("…", "...")
                .replace('–', '-')
                .replace('−', '-')
                .strip();
    }
}
