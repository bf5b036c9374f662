package etude.games.ataxx.ideas;

import etude.idea.IdeaCatalogue;
import java.util.List;

/** The catalogue of Ataxx. */
public final class AtaxxIdeas {
    public static final IdeaCatalogue CATALOGUE = new IdeaCatalogue(List.of(
            new WipeOut(),
            new JumpOverClone(),
            new RightJumper(),
            new SpareClone(),
            new SealingOff(),
            new Hole(),
            new LastSquare(),
            new Corner(),
            new LeaveNoHole(),
            new BigCapture(),
            new ContestedSquare(),
            new Wall(),
            new Escape(),
            new HittingBack(),
            new CloneFirst()));

    private AtaxxIdeas() {}
}
