package etude.library;

import etude.game.Position;
import etude.study.Chapter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of a study's chapters, as a collection. An entry's id is its chapter's index. */
public final class StudyGames implements GameCollection {
    private final List<Chapter> chapters;
    private final List<Summary> summaries = new ArrayList<>();

    public StudyGames(List<Chapter> chapters) {
        this(chapters, new IdentityHashMap<>());
    }

    private StudyGames(List<Chapter> chapters, IdentityHashMap<Chapter, Summary> known) {
        this.chapters = chapters;
        chapters.forEach(chapter -> summaries.add(known.computeIfAbsent(chapter, Summary::new)));
    }

    /** Another version, for which the chapters that no edit has touched need not be replayed again. */
    @SuppressWarnings("ReferenceEquality") // An edit always makes a new list, and a step never does.
    public StudyGames updated(List<Chapter> changed) {
        if (changed == chapters) {
            return this;
        }
        IdentityHashMap<Chapter, Summary> known = new IdentityHashMap<>();
        summaries.forEach(summary -> known.put(summary.chapter, summary));
        return new StudyGames(changed, known);
    }

    @Override
    public List<GameEntry> entries(GameFilter filter) {
        return IntStream.range(0, chapters.size())
                .mapToObj(this::entry)
                .filter(filter::passes)
                .toList();
    }

    @Override
    public GameListing list(GameListing earlier) {
        return new GameListing(entries(GameFilter.NONE), Aliases.NONE, 0);
    }

    @Override
    public Aliases aliases() {
        return Aliases.NONE;
    }

    @Override
    public List<Chapter> chapters(List<GameEntry> entries) {
        return entries.stream().map(entry -> chapters.get((int) entry.id())).toList();
    }

    @Override
    public List<String> players() {
        return entries(GameFilter.NONE).stream()
                .flatMap(entry -> Stream.of(entry.first().name(), entry.second().name()))
                .filter(player -> !player.isEmpty())
                .collect(Collectors.groupingBy(NameFolding::fold, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(spellings -> -spellings.size()))
                .map(spellings -> spellings.get(0))
                .toList();
    }

    @Override
    public PositionStatistics explore(Position position, GameFilter filter, int listed) {
        long key = PositionKey.of(position);
        PositionStatistics.Counter counter = new PositionStatistics.Counter(position);
        List<GameEntry> games = new ArrayList<>();
        for (int index = 0; index < chapters.size(); index++) {
            for (PositionVisit visit : summaries.get(index).visits()) {
                if (visit.position() == key && filter.passes(entry(index))) {
                    counter.add(visit, entry(index).result(), 1);
                    if (!visit.again()) {
                        games.add(entry(index));
                    }
                }
            }
        }
        return counter.total(
                games.stream().sorted(GameEntry.LATEST_FIRST).limit(listed).toList());
    }

    private GameEntry entry(int index) {
        return summaries.get(index).entry().withId(index);
    }

    /** A chapter's entry and visits. They take a replay, so they are made when first asked for. */
    private static final class Summary {
        private final Chapter chapter;
        private @Nullable GameEntry entry;
        private @Nullable List<PositionVisit> visits;

        Summary(Chapter chapter) {
            this.chapter = chapter;
        }

        synchronized GameEntry entry() {
            if (entry == null) {
                entry = GameEntry.of(0, chapter);
            }
            return entry;
        }

        synchronized List<PositionVisit> visits() {
            if (visits == null) {
                visits = GameEntry.isGame(chapter) ? PositionVisit.allIn(chapter) : List.of();
            }
            return visits;
        }
    }
}
