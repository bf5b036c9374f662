package etude.games.ataxx.ideas;

import etude.idea.IdeaCatalogue;
import java.util.List;

/** The catalogue of Ataxx. */
public final class AtaxxIdeas {
    public static final IdeaCatalogue CATALOGUE = new IdeaCatalogue(List.of(
            new WipeOut(),
            new JumpOverClone(),
            new Hole(),
            new LastSquare(),
            new RightJumper(),
            new ContestedSquare(),
            new SpareClone(),
            new SealingOff(),
            new BigCapture(),
            new Corner(),
            new LeaveNoHole(),
            new Wall(),
            new Escape(),
            new HittingBack(),
            new CloneFirst()));

    private AtaxxIdeas() {}
}
