package etude.ui.share;

import etude.format.io.FormatException;
import etude.format.page.LineAnimation;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Ply;
import etude.task.Monitor;
import etude.text.Messages;
import etude.ui.host.SceneFactory;
import etude.ui.share.Preview.CaptionedScene;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A line as a GIF, from a point on its way. */
record AnimationExport(Chapter chapter, MovePath from, MovePath to, SceneFactory looks) implements Export {
    @Override
    public String name() {
        return chapter.name();
    }

    @Override
    public List<String> endings() {
        return List.of(LineAnimation.ENDING);
    }

    /** The first frame, the last, and some at even steps between them. */
    @Override
    public Preview preview(int pixels) {
        int moves = to.length() - from.length();
        List<CaptionedScene> frames = IntStream.range(0, Preview.MOST_BOARDS)
                .map(step -> step * moves / (Preview.MOST_BOARDS - 1))
                .distinct()
                .mapToObj(played -> frame(played, moves))
                .toList();
        return Preview.ofBoards(Messages.get("share.summary.animation", moves + 1), frames, pixels);
    }

    private CaptionedScene frame(int played, int moves) {
        Ply ply = Ply.start(chapter.start()).then(to.moves().subList(0, from.length() + played));
        return new CaptionedScene(
                looks.scene(ply.position()).withLastMoves(ply.turnSoFar()),
                Messages.get("common.of", played + 1, moves + 1));
    }

    @Override
    public void save(Path file, Monitor monitor) throws FormatException {
        looks.handouts().animation(chapter, from, to, file, monitor);
    }
}
