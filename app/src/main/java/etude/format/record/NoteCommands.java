package etude.format.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import etude.format.io.FileLimits;
import etude.game.Margin;
import etude.game.Verdict;
import etude.study.Evaluation;
import etude.study.MoveTimes;
import etude.study.Notes;
import etude.study.Shape;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The notes for which PGN and SGF have no place of their own, as short commands: the usual {@code csl}, {@code cal},
 * {@code clk} and {@code emt} for circles, arrows and times, and Etude's {@code lbl}, {@code fold} and {@code chance}.
 */
public final class NoteCommands {
    /** A pattern for the word that a command begins with. */
    public static final String NAMES = "(?:csl|cal|lbl|clk|emt|fold|chance)";

    private static final Pattern TIME = Pattern.compile("(?:(?:(\\d{1,6}):)?(\\d{1,6}):)?(\\d{1,9}(?:\\.\\d{1,9})?)");
    private static final String SHARE = "\\d(?:\\.\\d++)?(?:E-\\d++)?";
    private static final Pattern CHANCE = Pattern.compile("(?<chance>" + SHARE + ") (?<depth>\\d{1,9})"
            + "(?: (?<verdict>win|loss|draw|unknown) (?<turns>\\d{1,9})(?<shortest> shortest)?)?"
            + "(?: margin (?<margin>-?\\d{1,9})(?<exact> exact)?)?(?: marked (?<glyph>\\d{1,9}))?"
            + "(?: tree (?<tree>\\d{1,9}))?(?: bestChance (?<bestChance>" + SHARE + "))?(?: best (?<best>.+))?");

    private NoteCommands() {}

    public static List<String> write(Notes notes) {
        List<String> commands = new ArrayList<>();
        for (Shape shape : notes.shapes()) {
            String name = shape.isLabel() ? "lbl " : shape.isCircle() ? "csl " : "cal ";
            String text = URLEncoder.encode(ShapeText.write(shape), UTF_8).replaceFirst("%3A", ":");
            int last = commands.size() - 1;
            if (last >= 0 && commands.get(last).startsWith(name)) {
                commands.set(last, commands.get(last) + "," + text);
            } else {
                commands.add(name + text);
            }
        }
        Optional.ofNullable(notes.times().clock()).ifPresent(time -> commands.add("clk " + write(time)));
        Optional.ofNullable(notes.times().elapsed()).ifPresent(time -> commands.add("emt " + write(time)));
        if (notes.collapsed()) {
            commands.add("fold");
        }
        Optional.ofNullable(notes.evaluation()).ifPresent(evaluation -> commands.add("chance " + write(evaluation)));
        return commands;
    }

    private static String write(Duration time) {
        BigDecimal seconds = MoveTimes.seconds(time.minusMinutes(time.toMinutes()));
        return time.toHours()
                + (time.toMinutesPart() < 10 ? ":0" : ":")
                + time.toMinutesPart()
                + (time.toSecondsPart() < 10 ? ":0" : ":")
                + seconds.toPlainString();
    }

    private static String write(Evaluation evaluation) {
        StringBuilder text = new StringBuilder(evaluation.firstSideChance() + " " + evaluation.depth());
        Verdict verdict = evaluation.verdict();
        if (!verdict.equals(Verdict.UNKNOWN)) {
            text.append(' ').append(verdict.kind().name().toLowerCase(Locale.ROOT));
            text.append(' ').append(verdict.turns()).append(verdict.shortest() ? " shortest" : "");
        }
        evaluation
                .margin()
                .ifPresent(margin -> text.append(" margin " + margin.pieces() + (margin.exact() ? " exact" : "")));
        text.append(evaluation.glyph() == 0 ? "" : " marked " + evaluation.glyph());
        text.append(evaluation.treeNodes() == 0 ? "" : " tree " + evaluation.treeNodes());
        evaluation.bestChance().ifPresent(chance -> text.append(" bestChance " + chance));
        return text + (evaluation.best().isEmpty() ? "" : " best " + String.join(" ", evaluation.best()));
    }

    /** The notes with a command carried out; empty if it is faulty or unknown. */
    public static Optional<Notes> apply(Notes notes, String command) {
        String[] words = command.strip().split("\\s+", 2);
        String argument = words.length > 1 ? words[1] : "";
        return switch (words[0]) {
            case "csl", "cal", "lbl" -> addShapes(notes, argument);
            case "clk" -> time(argument).map(time -> notes.withTimes(new MoveTimes(time, null).or(notes.times())));
            case "emt" -> time(argument).map(time -> notes.withTimes(new MoveTimes(null, time).or(notes.times())));
            case "fold" -> Optional.of(notes.withCollapsed(true));
            case "chance" -> evaluation(argument).map(notes::withEvaluation);
            default -> Optional.empty();
        };
    }

    /** Seconds, perhaps after minutes and hours. */
    private static Optional<Duration> time(String text) {
        Matcher parts = TIME.matcher(text);
        return parts.matches()
                ? Optional.of(Duration.ofMillis(Math.round(1000 * Double.parseDouble(parts.group(3))))
                        .plusMinutes(number(parts.group(2)))
                        .plusHours(number(parts.group(1))))
                : Optional.empty();
    }

    private static Optional<Notes> addShapes(Notes notes, String list) {
        List<Shape> shapes = new ArrayList<>(notes.shapes());
        try {
            for (String text : list.split(",", -1)) {
                shapes.add(ShapeText.parse(URLDecoder.decode(text.strip(), UTF_8)));
            }
        } catch (IllegalArgumentException faulty) {
            return Optional.empty();
        }
        return notes.shapes().size() > FileLimits.REPEATS ? Optional.empty() : Optional.of(notes.withShapes(shapes));
    }

    private static Optional<Evaluation> evaluation(String text) {
        Matcher fields = CHANCE.matcher(text);
        if (!fields.matches()) {
            return Optional.empty();
        }
        double chance = Double.parseDouble(fields.group("chance"));
        OptionalDouble bestChance = Stream.ofNullable(fields.group("bestChance"))
                .mapToDouble(Double::parseDouble)
                .findAny();
        if (chance > 1 || bestChance.orElse(0) > 1) {
            return Optional.empty();
        }
        String kind = Objects.requireNonNullElse(fields.group("verdict"), "unknown");
        return Optional.of(new Evaluation(
                chance,
                new Verdict(
                        Verdict.Kind.valueOf(kind.toUpperCase(Locale.ROOT)),
                        number(fields.group("turns")),
                        fields.group("shortest") != null),
                number(fields.group("depth")),
                Optional.ofNullable(fields.group("margin"))
                        .map(pieces -> new Margin(number(pieces), fields.group("exact") != null)),
                fields.group("best") == null
                        ? List.of()
                        : List.of(fields.group("best").split(" ", -1)),
                bestChance,
                number(fields.group("glyph")),
                number(fields.group("tree"))));
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
