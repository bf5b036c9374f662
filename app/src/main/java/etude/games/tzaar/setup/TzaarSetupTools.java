package etude.games.tzaar.setup;

import etude.game.Piece;
import etude.game.Setup;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.module.AutoPlacement;
import etude.module.SetupOption;
import etude.module.SetupTools;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** TZAAR in set-up mode: types and heights, the box and the phase. */
public final class TzaarSetupTools implements SetupTools {
    private static final List<Phase> PHASES = List.of(Phase.PLACE, Phase.OPEN, Phase.FIRST, Phase.SECOND);

    @Override
    public List<List<Piece>> palette() {
        return Arrays.stream(Side.values())
                .map(side ->
                        PieceType.ALL.stream().map(kind -> kind.piece(side, 1)).toList())
                .toList();
    }

    @Override
    public List<Chapter> layouts() {
        return List.of(
                Chapter.of(Messages.get("tzaar.start.fixed"), Tzaar.GAME.start()),
                Chapter.of(
                        Messages.get("tzaar.start.tournament"),
                        TzaarSetup.tournament().toPosition(Set.of())));
    }

    @Override
    public Setup random(Setup shape, Random random) {
        return TzaarSetup.shuffled(random);
    }

    @Override
    public int tallest() {
        return Tzaar.MAX_PIECES_A_SIDE;
    }

    @Override
    public PaletteCount paletteCount(Setup setup, Piece piece) {
        int left = TzaarAutoPlacement.left(
                (TzaarSetup) setup, piece.side() == Side.FIRST ? Side.FIRST : Side.SECOND, PieceType.of(piece));
        return new PaletteCount(
                Math.abs(left),
                left < 0 ? Messages.get("tzaar.palette.excess", -left) : Messages.get("tzaar.palette.left", left),
                left < 0);
    }

    @Override
    public List<SetupOption> options() {
        return List.of(
                new SetupOption.ReadOnly(
                        "box",
                        Messages.get("tzaar.box"),
                        setup -> inBox(setup, Side.FIRST) + ", " + inBox(setup, Side.SECOND)),
                new SetupOption.Choice(
                        "phase",
                        Messages.get("tzaar.phase"),
                        List.of(
                                Messages.get("tzaar.phase.place"),
                                Messages.get("tzaar.phase.open"),
                                Messages.get("tzaar.phase.first"),
                                Messages.get("tzaar.phase.second")),
                        setup -> PHASES.indexOf(phase(setup)),
                        (setup, index) -> withPhase(setup, PHASES.get(index))));
    }

    private static String inBox(Setup setup, Side side) {
        int left = Tzaar.PIECES_A_SIDE - ((TzaarSetup) setup).total(side);
        return left < 0
                ? Messages.get("tzaar.box.excess", Tzaar.GAME.sideName(side), Math.abs(left))
                : Messages.get("tzaar.box.left", Tzaar.GAME.sideName(side), left);
    }

    private static Setup withPhase(Setup setup, Phase phase) {
        return new TzaarSetup(setup.pieces(), phase == Phase.OPEN ? Side.FIRST : setup.sideToMove(), phase);
    }

    /** A cleared board is in the middle of play, since users build endings on it more often than starts. */
    @Override
    public Setup cleared(Setup setup) {
        return new TzaarSetup(Map.of(), Side.FIRST, phase(setup) == Phase.PLACE ? Phase.PLACE : Phase.FIRST);
    }

    /** Black makes no opening capture. */
    @Override
    public Setup withSideToMove(Setup setup, Side side) {
        boolean opening = phase(setup) == Phase.OPEN && side == Side.SECOND;
        return new TzaarSetup(setup.pieces(), side, opening ? Phase.FIRST : phase(setup));
    }

    @Override
    public Optional<AutoPlacement> placement() {
        return Optional.of(new TzaarAutoPlacement());
    }

    private static Phase phase(Setup setup) {
        return ((TzaarSetup) setup).phase();
    }
}
