package etude.games.ataxx.setup;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Setup;
import etude.games.ataxx.rules.ArcadeLayouts;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.module.SetupOption;
import etude.module.SetupTools;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Ataxx in set-up mode: obstacles, the board's size and the arcade's layouts. */
public final class AtaxxSetupTools implements SetupTools {
    @Override
    public List<List<Piece>> palette() {
        return List.of(List.of(Ataxx.RED, Ataxx.BLUE, Ataxx.OBSTACLE));
    }

    @Override
    public List<Chapter> layouts() {
        return IntStream.range(0, ArcadeLayouts.ALL.size())
                .mapToObj(i -> Chapter.of(
                        Messages.get("ataxx.arcadeLayout", i + 1),
                        ArcadeLayouts.ALL.get(i).toPosition(Set.of())))
                .toList();
    }

    @Override
    public Setup random(Setup shape, Random random) {
        return AtaxxLayouts.random(ataxx(shape).files(), ataxx(shape).ranks(), random);
    }

    @Override
    public List<SetupOption> options() {
        return List.of(
                new SetupOption.WholeNumber(
                        "files",
                        Messages.get("ataxx.files"),
                        Ataxx.MIN_SIZE,
                        Ataxx.MAX_SIZE,
                        setup -> ataxx(setup).files(),
                        (setup, files) -> AtaxxLayouts.resized(
                                ataxx(setup), files, ataxx(setup).ranks())),
                new SetupOption.WholeNumber(
                        "ranks",
                        Messages.get("ataxx.ranks"),
                        Ataxx.MIN_SIZE,
                        Ataxx.MAX_SIZE,
                        setup -> ataxx(setup).ranks(),
                        (setup, ranks) ->
                                AtaxxLayouts.resized(ataxx(setup), ataxx(setup).files(), ranks)));
    }

    @Override
    public Setup cleared(Setup setup) {
        return AtaxxLayouts.cleared(ataxx(setup));
    }

    @Override
    public List<Cell> warningCells(Setup setup) {
        boolean anyPieces = ataxx(setup).count(Ataxx.RED) + ataxx(setup).count(Ataxx.BLUE) > 0;
        return anyPieces ? List.copyOf(ataxx(setup).unreachable()) : List.of();
    }

    private static AtaxxSetup ataxx(Setup setup) {
        return (AtaxxSetup) setup;
    }
}
