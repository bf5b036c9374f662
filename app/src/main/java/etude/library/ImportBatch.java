package etude.library;

import etude.library.ImportResult.MergedCopy;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Games that go into the library in one transaction. */
final class ImportBatch {
    private static final int BYTES_A_VISIT = 64;

    /** Any game that was neither added nor merged was there already. */
    record Stored(int added, List<MergedCopy> merged) {}

    private final GameRows rows;
    private final List<IndexedGame> games = new ArrayList<>();
    private long bytes;

    ImportBatch(GameRows rows) {
        this.rows = rows;
    }

    void add(IndexedGame game) {
        games.add(game);
        bytes += 2L * game.study().length()
                + (long) BYTES_A_VISIT * game.visits().size();
    }

    int size() {
        return games.size();
    }

    /** About how much memory it takes. */
    long bytes() {
        return bytes;
    }

    Stored store(Sql sql) throws SQLException, IOException {
        PlayerRows players = new PlayerRows(sql);
        CopyFinder finder = new CopyFinder(sql, players);
        GameWriter writer = new GameWriter(sql, players);
        List<MergedCopy> merged = new ArrayList<>();
        int added = 0;
        for (IndexedGame game : games) {
            List<Long> candidates = finder.candidates(game);
            if (isStoredAsItIs(sql, game, candidates)) {
                continue;
            }
            Optional<Map.Entry<Long, CopyMerge>> match = likeliest(sql, game, candidates, players.aliases());
            if (match.isEmpty()) {
                writer.insert(game);
                added++;
            } else {
                merge(writer, match.get().getKey(), match.get().getValue()).ifPresent(merged::add);
            }
        }
        writer.flush();
        return new Stored(added, merged);
    }

    /** The usual case when a file is added again, which needs no record to be parsed. */
    private boolean isStoredAsItIs(Sql sql, IndexedGame game, List<Long> candidates) throws SQLException, IOException {
        return candidates.size() == 1 && rows.text(sql, candidates.get(0)).equals(Optional.of(game.study()));
    }

    private Optional<Map.Entry<Long, CopyMerge>> likeliest(
            Sql sql, IndexedGame game, List<Long> candidates, Aliases aliases) throws SQLException, IOException {
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        GameIdentity copy = GameIdentity.of(rows.chapter(game.study()), aliases);
        Map.Entry<Long, CopyMerge> best = null;
        for (long id : candidates) {
            GameIdentity stored =
                    GameIdentity.of(rows.chapter(rows.text(sql, id).orElseThrow()), aliases);
            Optional<CopyMerge> merge = CopyMerge.of(stored, copy);
            if (merge.isPresent()
                    && (best == null || CopyMerge.LIKELIEST_FIRST.compare(merge.get(), best.getValue()) < 0)) {
                best = Map.entry(id, merge.get());
                if (!merge.get().changesGame()) {
                    break;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static Optional<MergedCopy> merge(GameWriter writer, long id, CopyMerge merge)
            throws SQLException, IOException {
        if (merge.changesGame()) {
            writer.replace(id, merge.game().chapter(), merge.merged());
        }
        return Optional.of(merge.differences())
                .filter(differences -> !differences.isEmpty())
                .map(differences ->
                        new MergedCopy(id, GameEntry.of(id, merge.merged()).title(), differences));
    }
}
