package etude.format;

import etude.format.SgfNode.Property;
import etude.format.TreeDraft.Step;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.study.Notes;
import java.util.Optional;

/** Reads a TZAAR game in the SGF of Little Golem, with Etude's additions. */
final class LittleGolemReader {
    /** How far a line has come, and how many moves of the file that took. */
    private record Progress(Step step, int moves) {}

    private final TreeDraft tree;
    private final RecordHeader header;

    private LittleGolemReader(TreeDraft tree, RecordHeader header) {
        this.tree = tree;
        this.header = header;
    }

    static TreeDraft read(SgfNode root, RecordHeader header, Intake intake) {
        TreeDraft tree = new TreeDraft(start(root), intake);
        root.find(LittleGolem.TITLE).ifPresent(title -> intake.offerTitle(title.value()));
        root.properties.forEach(property -> readHeader(property, header));
        root.walk(new Progress(tree.root(), 0), new LittleGolemReader(tree, header)::visit);
        return tree;
    }

    private static Position start(SgfNode root) {
        Optional<Property> composed = root.find(LittleGolem.START);
        if (composed.isPresent()) {
            return Tzaar.GAME.parse(composed.get().line());
        }
        String layout = root.compact("POS");
        if (layout.isEmpty() && root.compact("VA").equalsIgnoreCase(LittleGolem.RANDOM)) {
            throw new NotationException("the game has a random start, but its POS is missing");
        }
        return layout.isEmpty() ? UsualStarts.FIXED : LittleGolem.parseLayout(layout);
    }

    private static void readHeader(Property property, RecordHeader header) {
        String name = property.name();
        // These two hold no spaces, so a line break in them stands for none.
        String value = name.equals("SO") || name.equals("VA") ? property.value().replace("\n", "") : property.line();
        if (name.equals("GN")) {
            header.name(property.value());
        } else if (name.equals(LittleGolem.PUZZLE)) {
            header.puzzle(name, property.value());
        } else if (name.equals(LittleGolem.ANY_TAG) && property.values().size() == 2) {
            header.tag(property.value(), property.values().get(1));
        } else if (name.equals("RE") && value.matches("[WB]\\+")) {
            header.tag(Chapter.RESULT, RecordHeader.winOf(side(value.substring(0, 1))));
        } else if (!LittleGolem.RESERVED.contains(name)
                && !(name.equals("VA") && value.equalsIgnoreCase(LittleGolem.RANDOM))) {
            header.tag(LittleGolem.TAGS.getOrDefault(name, name), value);
        }
    }

    private Optional<Progress> visit(SgfNode node, Progress before, boolean mainLine) {
        Step step = before.step();
        int moves = before.moves();
        for (Property move : node.properties) {
            if (move.name().equals("W") || move.name().equals("B")) {
                moves++;
                try {
                    step = play(step, side(move.name()), move.compact(), mainLine);
                } catch (NotationException error) {
                    String written = move.name() + "[" + move.compact() + "]";
                    tree.illegal(move.offset(), moves + " " + NotationException.quote(written), error, !mainLine);
                    return Optional.empty();
                }
            }
        }
        for (Property property : node.properties) {
            for (String value : property.values()) {
                step.annotate(notes -> annotate(notes, property.name(), value));
            }
        }
        return Optional.of(new Progress(step, moves));
    }

    private Step play(Step from, Side mover, String turn, boolean mainLine) {
        Step step = from;
        for (String action : turn.replace('–', '-').split("-", -1)) {
            if (action.equalsIgnoreCase("resign")) {
                if (mainLine) {
                    header.forfeit(mover, RecordHeader.RESIGNATION);
                }
            } else if (!action.isEmpty() && !(action.equalsIgnoreCase("pass") && isAfterWin(step, from))) {
                step = turnOf(mover, step).play(LittleGolem.toNotation(action));
            }
        }
        return step;
    }

    /** A site may fill up the turn whose first action has won. */
    private static boolean isAfterWin(Step step, Step turnStart) {
        return step.position().isOver() && !turnStart.position().isOver();
    }

    /** A turn that is left after its capture has ended with a pass. */
    private static Step turnOf(Side mover, Step step) {
        Position position = step.position();
        if (position.sideToMove() == mover || position.isOver()) {
            return step;
        }
        if (position.startsTurn()) {
            throw new NotationException("it is " + Tzaar.GAME.sideName(position.sideToMove()) + "'s turn");
        }
        return step.play("pass");
    }

    private static Notes annotate(Notes notes, String property, String value) {
        return switch (property) {
            case "C" -> TreeDraft.addComment(notes, value);
            case LittleGolem.COMMANDS -> NoteCommands.apply(notes, value).orElse(notes);
            case LittleGolem.GLYPHS ->
                value.matches("\\d{1,3}") ? TreeDraft.addGlyph(notes, Integer.parseInt(value)) : notes;
            case "TE", "BM", "IT", "DO" ->
                TreeDraft.addGlyph(notes, LittleGolem.GLYPH_PROPERTIES.indexOf(property + "[" + value + "]") + 1);
            default -> notes;
        };
    }

    private static Side side(String colour) {
        return colour.equals("W") ? Side.FIRST : Side.SECOND;
    }
}
