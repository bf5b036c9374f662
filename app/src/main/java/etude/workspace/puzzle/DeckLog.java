package etude.workspace.puzzle;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.format.Formats;
import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Deck;
import etude.puzzle.drill.Recall;
import etude.study.Chapter;
import etude.study.Study;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The deck on disk, as a line for each recall. A miss holds its card as a small study, so nothing here points to a file.
 * Lines of another version, or that cannot be read, are passed over and kept. For any thread.
 */
public final class DeckLog {
    private static final String FILE_NAME = "drills.jsonl";
    private static final int VERSION = 1;

    private record StoredRecall(
            int version,
            @Nullable String card,
            Recall.@Nullable Grade grade,
            @Nullable String time,
            Card.@Nullable Miss kind,
            @Nullable Integer lead,
            @Nullable JsonObject study) {}

    private final Journal<StoredRecall> journal;
    private final Formats formats;
    private final Clock clock;

    public DeckLog(Path folder, Formats formats, Clock clock) {
        journal = new Journal<>(folder.resolve(FILE_NAME), StoredRecall.class);
        this.formats = formats;
        this.clock = clock;
    }

    public void append(Card card, Recall.Grade grade) throws IOException {
        String time = clock.instant().truncatedTo(ChronoUnit.SECONDS).toString();
        if (grade == Recall.Grade.MISSED) {
            String study = StudyFormat.JSON.text(Study.of("", List.of(card.chapter())));
            journal.append(new StoredRecall(
                    VERSION,
                    card.id(),
                    grade,
                    time,
                    card.kind(),
                    card.lead(),
                    JsonParser.parseString(study).getAsJsonObject()));
        } else {
            journal.append(new StoredRecall(VERSION, card.id(), grade, time, null, null, null));
        }
    }

    /** A miss starts its card afresh, so what came before the last one is not even read. */
    public Deck read() throws IOException {
        List<StoredRecall> lines = journal.read();
        Deque<Recall> recalls = new ArrayDeque<>();
        Set<String> missedLater = new HashSet<>();
        for (int i = lines.size() - 1; i >= 0; i--) {
            if (!missedLater.contains(lines.get(i).card())) {
                parse(lines.get(i)).ifPresent(recall -> {
                    recalls.addFirst(recall);
                    if (recall.grade() == Recall.Grade.MISSED) {
                        missedLater.add(recall.id());
                    }
                });
            }
        }
        return new Deck(List.copyOf(recalls), clock);
    }

    private Optional<Recall> parse(StoredRecall line) {
        String id = line.card();
        Recall.Grade grade = line.grade();
        if (line.version() != VERSION || id == null || grade == null) {
            return Optional.empty();
        }
        return Journal.instant(line.time())
                .flatMap(time -> grade == Recall.Grade.MISSED
                        ? card(line).map(card -> new Recall(id, grade, time, card))
                        : Optional.of(new Recall(id, grade, time, null)));
    }

    private Optional<Card> card(StoredRecall line) {
        if (line.study() == null || line.kind() == null || line.lead() == null) {
            return Optional.empty();
        }
        try {
            Chapter chapter = formats.reader()
                    .read(line.study().toString(), FILE_NAME)
                    .study()
                    .chapters()
                    .get(0);
            return Optional.of(new Card(line.kind(), chapter, line.lead())).filter(Card::isWhole);
        } catch (FormatException damaged) {
            return Optional.empty();
        }
    }
}
