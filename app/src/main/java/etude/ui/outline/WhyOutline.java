package etude.ui.outline;

import etude.game.Line;
import etude.game.Position;
import etude.idea.Explanation;
import etude.module.GameModules;
import etude.puzzle.outline.Outline;
import etude.puzzle.outline.OutlineRequest;
import etude.puzzle.outline.OutlineTree;
import etude.study.MovePath;
import etude.study.Node;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.explain.WhySection;
import etude.ui.host.BoardHost;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;

/** In Why?, the outline of the win or the only defence that the explanation has proven. */
public final class WhyOutline implements WhySection {
    private final VisibleStudy visible;
    private final GameModules modules;
    private final Notices notices;
    private final OutlineView view;

    private MovePath start = MovePath.ROOT;

    public WhyOutline(VisibleStudy visible, BoardHost board, GameModules modules, Notices notices) {
        this.visible = visible;
        this.modules = modules;
        this.notices = notices;
        view = new OutlineView(board);
        view.offerAdding(this::add);
    }

    @Override
    public JComponent component() {
        return view;
    }

    @Override
    public void show(Explanation explanation, MovePath at) {
        start = at;
        OutlineRequest.of(
                        explanation, modules.get(explanation.position().game()).tactics())
                .filter(request -> !request.isWinInOne())
                .ifPresent(request -> view.ask(request, leadTo(request.key().start(), explanation)));
    }

    /** Empty for a threat, which no legal moves lead to. */
    private static Optional<Line> leadTo(Position position, Explanation explanation) {
        return Stream.of(Line.at(explanation.position()), explanation.played().turn())
                .filter(lead -> lead.start().equals(explanation.position())
                        && lead.end().equals(position))
                .findFirst();
    }

    @Override
    public void clear() {
        view.clear();
    }

    /** As one step to undo, which leaves the cursor. */
    private void add(Line lead, Outline outline) {
        Node root = visible.get().chapter().root();
        Node written = OutlineTree.writeInto(root, start.then(lead.moves()), outline);
        if (written.equals(root)) {
            notices.say(Messages.get("outline.alreadyThere"));
        } else {
            visible.get().editChapter(Messages.get("outline.addEdit"), chapter -> chapter.withRoot(written));
            notices.say(Messages.get("outline.added"));
        }
    }
}
