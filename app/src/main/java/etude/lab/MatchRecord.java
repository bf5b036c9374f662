package etude.lab;

import etude.analysis.selfplay.MatchTags;
import etude.game.Line;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Study;
import java.util.ArrayList;
import java.util.List;

/** The games of a match so far, with their tags. */
public final class MatchRecord {
    private static final String EVENT = "Etude match";

    private final String nameA;
    private final String nameB;
    private final List<Chapter> games = new ArrayList<>();

    public MatchRecord(String nameA, String nameB) {
        this.nameA = nameA.equals(nameB) ? nameA + " (A)" : nameA;
        this.nameB = nameA.equals(nameB) ? nameB + " (B)" : nameB;
    }

    /** Adds a game, and returns all of them. */
    public Study add(Line game, Side sideOfA) {
        MatchTags tags =
                sideOfA == Side.FIRST ? new MatchTags(EVENT, nameA, nameB) : new MatchTags(EVENT, nameB, nameA);
        games.add(tags.chapter(games.size() + 1, game));
        return Study.of(EVENT, games);
    }
}
