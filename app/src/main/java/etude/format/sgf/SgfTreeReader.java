package etude.format.sgf;

import etude.format.json.JsonChapterReader;
import etude.format.record.ChapterCollector;
import etude.format.record.RecordHeader;
import etude.format.record.TreeDraft;
import etude.format.record.TreeDraft.Step;
import etude.format.sgf.SgfNode.Property;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.text.Messages;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a game whose turns are in {@code W} and {@code B}, with a dash between their actions. */
final class SgfTreeReader {
    /** How far a line has come, and how many turns of the file that took. */
    private record Reached(Step step, int turns) {}

    private final SgfNode root;
    private final SgfDialect dialect;
    private final TreeDraft tree;
    private final RecordHeader header;
    private final Set<String> leftOut = new HashSet<>();

    private SgfTreeReader(SgfNode root, SgfDialect dialect, TreeDraft tree, RecordHeader header) {
        this.root = root;
        this.dialect = dialect;
        this.tree = tree;
        this.header = header;
    }

    static TreeDraft read(SgfNode root, SgfDialect dialect, RecordHeader header, ChapterCollector collector) {
        TreeDraft tree = collector.newTree(root.find(SgfNames.START)
                .map(composed -> dialect.game().parse(composed.line()))
                .orElseGet(() -> dialect.readStart(root)));
        root.find(SgfNames.TITLE).ifPresent(title -> header.title(title.value()));
        SgfTreeReader reader = new SgfTreeReader(root, dialect, tree, header);
        root.properties().forEach(reader::readHeader);
        root.walk(new Reached(tree.root(), 0), reader::visit);
        root.find("RE").ifPresent(result -> SgfResults.read(result, header));
        return tree;
    }

    private void readHeader(Property property) {
        String name = property.name();
        List<String> values = property.values();
        // An address holds no spaces, so a line break in it stands for none.
        String value = name.equals("SO") ? property.value().replace("\n", "") : property.line();
        if (name.equals("GN")) {
            header.name(property.value());
        } else if (name.equals(SgfNames.PUZZLE)) {
            header.puzzle(name, property.value(), JsonChapterReader.parsePuzzle(property.value()), property.offset());
        } else if (name.equals(SgfNames.ANY_TAGS)) {
            for (int i = 0; i < values.size(); i += 2) {
                header.tag(values.get(i), i + 1 < values.size() ? values.get(i + 1) : "", property.offset());
            }
        } else if (SgfNames.isTag(name)
                && !dialect.isOwn(name, property.compact())
                && !SgfResults.isOnlyResult(name, value)) {
            header.tag(SgfNames.tagOf(name), value, property.offset());
        }
    }

    private Optional<Reached> visit(SgfNode node, Reached before, boolean mainLine) {
        Step step = before.step();
        int turns = before.turns();
        for (Property property : node.properties()) {
            String name = property.name();
            if (name.equals("W") || name.equals("B")) {
                turns++;
                String turn = property.compact();
                try {
                    step = play(step, SgfNames.side(name), turn, mainLine);
                } catch (NotationException error) {
                    String written = NotationException.quote(name + "[" + turn + "]");
                    tree.illegal(property.offset(), turns + " " + written, error, !mainLine);
                    return Optional.empty();
                }
            } else if (SgfNames.EDITS.contains(name)) {
                tree.fault(property.offset(), Messages.get("reading.sgf.edit", name));
                return Optional.empty();
            } else if (!node.equals(root) && !SgfNotes.NAMES.contains(name) && leftOut.add(name)) {
                tree.fault(
                        property.offset(), Messages.get("reading.sgf.propertyLeftOut", NotationException.quote(name)));
            }
        }
        SgfNotes.read(node, dialect, step, tree);
        return Optional.of(new Reached(step, turns));
    }

    private Step play(Step from, Side mover, String turn, boolean mainLine) {
        Step step = from;
        for (String action : turn.replace('–', '-').replace(',', '-').split("-", -1)) {
            // A site may fill up the turn whose first action has won.
            boolean filler = action.equalsIgnoreCase("pass")
                    && step.position().isOver()
                    && !from.position().isOver();
            if (action.equalsIgnoreCase("resign")) {
                if (mainLine) {
                    header.forfeit(mover, RecordHeader.RESIGNATION);
                }
            } else if (!action.isEmpty() && !filler) {
                step = turnOf(mover, step).play(dialect.readAction(action));
            }
        }
        return step;
    }

    /** A turn that is left unfinished has ended with a pass. */
    private static Step turnOf(Side mover, Step step) {
        Position position = step.position();
        if (position.sideToMove() == mover || position.isOver()) {
            return step;
        }
        if (position.startsTurn()) {
            throw new NotationException(
                    Messages.get("reading.sgf.otherTurn", position.game().sideName(position.sideToMove())));
        }
        return step.play("pass");
    }
}
