package etude.practice;

import etude.analysis.opening.OpeningTree;
import etude.format.Formats;
import etude.game.Game;
import etude.study.Chapter;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The opening trees that come with Etude, read when they are first wanted, and the user's own. For any thread that may wait. */
public final class OpeningTrees {
    private final Formats formats;
    private final Map<Game, OpeningTree> bundled = new HashMap<>();

    /** Those of the latest question, so that an edit has only its own chapter read again. */
    private Map<Chapter, OpeningTree> grown = Map.of();

    public OpeningTrees(Formats formats) {
        this.formats = formats;
    }

    /** The name of the bundled study. */
    public static String nameOf(Game game) {
        return game.id() + "-openings";
    }

    private OpeningTree bundled(Game game) throws IOException {
        OpeningTree tree = bundled.get(game);
        if (tree == null) {
            tree = OpeningTree.of(BundledStudies.chapters(nameOf(game), formats.reader()));
            bundled.put(game, tree);
        }
        return tree;
    }

    /** The trees that have been grown in some chapters, and where they have nothing the bundled one. */
    public synchronized OpeningTree of(Game game, List<Chapter> chapters) throws IOException {
        Map<Chapter, OpeningTree> now = new HashMap<>();
        OpeningTree all = OpeningTree.of(List.of());
        for (Chapter chapter : chapters) {
            if (chapter.game().equals(game) && OpeningTree.isIn(chapter)) {
                OpeningTree known = grown.get(chapter);
                OpeningTree tree = known == null ? OpeningTree.of(List.of(chapter)) : known;
                now.put(chapter, tree);
                all = all.or(tree);
            }
        }
        grown = now;
        return all.or(bundled(game));
    }
}
