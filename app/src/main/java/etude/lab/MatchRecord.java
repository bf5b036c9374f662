package etude.lab;

import etude.analysis.selfplay.MatchTags;
import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.game.Line;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Study;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The file of a match's games. It is saved as the match goes, so that one which is broken off keeps nearly all of them. */
public final class MatchRecord implements AutoCloseable {
    private static final String EVENT = "Etude match";

    /** Each save writes the whole file, so it waits for one new game in so many. */
    private static final int UNSAVED_SHARE = 50;

    private final Path file;
    private final StudyFormat format;
    private final String nameA;
    private final String nameB;
    private final List<Chapter> games = new ArrayList<>();
    private int saved;

    public MatchRecord(Path file, StudyFormat format, String nameA, String nameB) {
        this.file = file;
        this.format = format;
        this.nameA = nameA.equals(nameB) ? nameA + " (A)" : nameA;
        this.nameB = nameA.equals(nameB) ? nameB + " (B)" : nameB;
    }

    public void add(Line game, Side sideOfA) {
        MatchTags sheet =
                sideOfA == Side.FIRST ? new MatchTags(EVENT, nameA, nameB) : new MatchTags(EVENT, nameB, nameA);
        games.add(sheet.chapter(games.size() + 1, game));
        if (games.size() - saved > saved / UNSAVED_SHARE) {
            save();
        }
    }

    private void save() {
        try {
            format.save(Study.of(EVENT, games), file);
            saved = games.size();
        } catch (FormatException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        if (saved < games.size()) {
            save();
        }
    }
}
