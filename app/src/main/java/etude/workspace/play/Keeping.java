package etude.workspace.play;

import etude.analysis.Level;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Map;

/** Makes a record of a game against the solver. */
public final class Keeping {
    private static final DateTimeFormatter PGN_DATE = DateTimeFormatter.ofPattern("uuuu.MM.dd");

    private Keeping() {}

    public static Chapter asChapter(PracticeGame game, Level level, LocalDate date) {
        String solver = "Etude (" + level + ")";
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put(game.user() == Side.FIRST ? Chapter.SECOND_PLAYER : Chapter.FIRST_PLAYER, solver);
        tags.put(Chapter.DATE, PGN_DATE.format(date));
        return Chapter.of("Against " + solver, game.start())
                .withRoot(Node.EMPTY.withLine(MovePath.of(game.moves())))
                .withTags(tags);
    }
}
