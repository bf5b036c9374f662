package etude.format;

import etude.game.Verdict;
import etude.study.Evaluation;
import etude.study.Notes;
import etude.study.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The notes for which PGN and SGF have no place of their own, as short commands: Lichess's {@code csl} and {@code cal}
 * for circles and arrows, {@code fold}, and {@code chance} for a review's result.
 */
final class NoteCommands {
    /** A pattern for the word that a command begins with. */
    static final String NAMES = "(?:csl|cal|fold|chance)";

    private static final Pattern CHANCE = Pattern.compile(
            "(\\d(?:\\.\\d++)?(?:E-\\d++)?) (\\d{1,9})(?: (win|loss|draw|unknown) (\\d{1,9})( shortest)?)?");

    private NoteCommands() {}

    static List<String> write(Notes notes) {
        List<String> commands = new ArrayList<>();
        for (Shape shape : notes.shapes()) {
            String name = shape.isCircle() ? "csl " : "cal ";
            int last = commands.size() - 1;
            if (last >= 0 && commands.get(last).startsWith(name)) {
                commands.set(last, commands.get(last) + "," + ShapeText.write(shape));
            } else {
                commands.add(name + ShapeText.write(shape));
            }
        }
        if (notes.collapsed()) {
            commands.add("fold");
        }
        Evaluation evaluation = notes.evaluation();
        if (evaluation != null) {
            commands.add(
                    "chance " + evaluation.firstSideChance() + " " + evaluation.depth() + write(evaluation.verdict()));
        }
        return commands;
    }

    private static String write(Verdict verdict) {
        return verdict.equals(Verdict.UNKNOWN)
                ? ""
                : " " + JsonFields.idOf(verdict.kind()) + " " + verdict.turns()
                        + (verdict.shortest() ? " shortest" : "");
    }

    /** The notes with a command carried out; empty if it is faulty or unknown. */
    static Optional<Notes> apply(Notes notes, String command) {
        String[] words = command.strip().split("\\s+", 2);
        String argument = words.length > 1 ? words[1] : "";
        return switch (words[0]) {
            case "csl", "cal" -> addShapes(notes, argument);
            case "fold" -> Optional.of(notes.withCollapsed(true));
            case "chance" -> evaluation(argument).map(notes::withEvaluation);
            default -> Optional.empty();
        };
    }

    private static Optional<Notes> addShapes(Notes notes, String list) {
        if (notes.shapes().size() > FileLimits.REPEATS) {
            return Optional.empty();
        }
        List<Shape> shapes = new ArrayList<>(notes.shapes());
        for (String text : list.split(",", -1)) {
            Optional<Shape> shape = ShapeText.parse(text.strip());
            if (shape.isEmpty()) {
                return Optional.empty();
            }
            shapes.add(shape.get());
        }
        return Optional.of(notes.withShapes(shapes));
    }

    private static Optional<Evaluation> evaluation(String text) {
        Matcher fields = CHANCE.matcher(text);
        if (!fields.matches() || Double.parseDouble(fields.group(1)) > 1) {
            return Optional.empty();
        }
        Verdict verdict = fields.group(3) == null
                ? Verdict.UNKNOWN
                : new Verdict(
                        Verdict.Kind.valueOf(fields.group(3).toUpperCase(Locale.ROOT)),
                        Integer.parseInt(fields.group(4)),
                        fields.group(5) != null);
        return Optional.of(
                new Evaluation(Double.parseDouble(fields.group(1)), verdict, Integer.parseInt(fields.group(2))));
    }
}
