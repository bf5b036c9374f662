package etude.workspace.compose;

import etude.game.Setup;
import etude.game.Symmetry;
import java.util.Comparator;

/** Changes to a whole board of any game. */
public final class Transforms {
    private Transforms() {}

    /** Turned clockwise by the least angle that the board's shape allows. */
    public static Setup rotated(Setup setup) {
        return setup.transformed(setup.symmetries().stream()
                .filter(symmetry -> !symmetry.mirrored() && symmetry.degrees() > 0)
                .min(Comparator.comparingInt(Symmetry::degrees))
                .orElseThrow());
    }

    public static Setup mirrored(Setup setup) {
        return setup.transformed(new Symmetry(true, 0));
    }

    public static Setup upsideDown(Setup setup) {
        return setup.transformed(new Symmetry(true, 180));
    }
}
