package etude.practice.progress;

import etude.format.StudyReader;
import etude.practice.PuzzleCatalogue;
import etude.practice.Repertoire;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The progress in the two files of Etude 1.1 and earlier, on which the store's own file builds. They are never written to. A
 * puzzle's attempt is in both, so one gives the rating and the other the cards.
 *
 * @param cards by today's ids
 */
record ReleasedProgress(List<PuzzleHistory.Attempt> attempts, Map<String, ScheduledCard> cards) {
    static final String PUZZLES_FILE = "puzzle-progress.jsonl";
    static final String DRILLS_FILE = "drills.jsonl";

    private static final int VERSION = 1;

    private enum Result {
        MISSED,
        PASSED,
        DROPPED
    }

    private record AttemptJson(
            int version,
            @Nullable String puzzle,
            int difficulty,
            boolean solved,
            @Nullable String time) {}

    private record AnswerJson(
            int version,
            @Nullable String card,
            @Nullable Result grade,
            @Nullable String time) {}

    /** @param card null unless it is a miss */
    private record Answer(
            String id,
            Result result,
            Instant time,
            @Nullable Card card) {}

    /** @param passes how many counted */
    private record Replay(Map<String, ScheduledCard> cards, int passes) {}

    static ReleasedProgress read(Path folder, StudyReader reader, PuzzleCatalogue catalogue, ZoneId zone)
            throws IOException {
        List<PuzzleHistory.Attempt> attempts = JsonLines.read(folder.resolve(PUZZLES_FILE)).stream()
                .flatMap(line -> JsonLines.parse(line, AttemptJson.class).flatMap(ReleasedProgress::attempt).stream())
                .toList();
        List<Answer> written = JsonLines.read(folder.resolve(DRILLS_FILE)).stream()
                .flatMap(line -> answer(line, reader).stream())
                .toList();
        List<Answer> answers = new ArrayList<>(missesWithoutCards(attempts, written, catalogue));
        answers.addAll(written);

        Map<String, ScheduledCard> cards = new LinkedHashMap<>();
        replayInLikeliestZone(answers, zone)
                .values()
                .forEach(card -> cards.merge(card.card().id(), card, ReleasedProgress::merged));
        return new ReleasedProgress(attempts, cards);
    }

    /** An attempt counts even if it has no time. */
    private static Optional<PuzzleHistory.Attempt> attempt(AttemptJson json) {
        Instant time = JsonLines.instant(json.time).orElse(null);
        return json.version != VERSION || json.puzzle == null
                ? Optional.empty()
                : Optional.of(new PuzzleHistory.Attempt(json.puzzle, json.difficulty, json.solved, time));
    }

    private static Optional<Answer> answer(String line, StudyReader reader) {
        AnswerJson json = JsonLines.parse(line, AnswerJson.class).orElse(null);
        if (json == null || json.version != VERSION || json.card == null || json.grade == null) {
            return Optional.empty();
        }
        String id = json.card;
        Result result = json.grade;
        return JsonLines.instant(json.time)
                .flatMap(time -> result != Result.MISSED
                        ? Optional.of(new Answer(id, result, time, null))
                        : JsonLines.parse(line, StoredCard.class)
                                .flatMap(stored -> stored.toCard(reader))
                                .map(card -> new Answer(id, result, time, card)));
    }

    /** Etude 1.0 kept no cards. Its missed puzzles are known by their ids alone, which only the catalogue can fill in. */
    private static List<Answer> missesWithoutCards(
            List<PuzzleHistory.Attempt> attempts, List<Answer> answers, PuzzleCatalogue catalogue) throws IOException {
        PuzzleHistory history = new PuzzleHistory(attempts);
        Set<String> lacking = new LinkedHashSet<>(history.firstAttempts().keySet());
        lacking.removeIf(history::isSolved);
        answers.stream().filter(answer -> answer.card != null).forEach(answer -> lacking.remove(answer.id));
        return catalogue.withIds(lacking).stream()
                .map(entry -> new Answer(entry.id(), Result.MISSED, Instant.EPOCH, Card.ofPuzzle(entry.puzzle())))
                .toList();
    }

    /**
     * A pass counted only if its card was due, which depended on a time zone that the file does not name. Users mostly pass
     * cards that are due, so the likeliest zone is the one in which most passes count; among equals, today's.
     */
    private static Map<String, ScheduledCard> replayInLikeliestZone(List<Answer> answers, ZoneId today) {
        return Stream.concat(Stream.of(today), IntStream.rangeClosed(-24, 28).mapToObj(ReleasedProgress::halfHours))
                .map(zone -> replay(answers, zone))
                .reduce((best, other) -> other.passes > best.passes ? other : best)
                .orElseThrow()
                .cards;
    }

    private static ZoneId halfHours(int count) {
        return ZoneOffset.ofTotalSeconds(count * 1800);
    }

    private static Replay replay(List<Answer> answers, ZoneId zone) {
        Map<String, ScheduledCard> cards = new LinkedHashMap<>();
        int passes = 0;
        for (Answer answer : answers) {
            ScheduledCard before = cards.get(answer.id);
            if (answer.card != null) {
                cards.put(answer.id, new ScheduledCard(answer.card, Schedule.afterMiss(answer.time)));
            } else if (answer.result == Result.DROPPED) {
                cards.remove(answer.id);
            } else if (before != null && before.schedule().isDueAt(answer.time)) {
                cards.put(
                        answer.id,
                        new ScheduledCard(before.card(), before.schedule().afterPass(answer.time, zone)));
                passes++;
            }
        }
        return new Replay(cards, passes);
    }

    /** A line had a card for each chapter. Those of one position become one, as little learnt as either, with both answers. */
    private static ScheduledCard merged(ScheduledCard one, ScheduledCard other) {
        ScheduledCard behind = Stream.of(one, other)
                .min(Comparator.comparingInt(card -> card.schedule().passes()))
                .orElseThrow();
        Card card = behind.card();
        if (card.kind() != Card.Kind.LINE) {
            return behind;
        }
        Repertoire both = new Repertoire(
                List.of(card.chapter(), one.card().chapter(), other.card().chapter()));
        return new ScheduledCard(card.withAnswers(both.answersAt(card.position())), behind.schedule());
    }
}
