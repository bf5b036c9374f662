package etude.games.tzaar.ideas;

import etude.idea.IdeaCatalogue;
import java.util.List;

/** The catalogue of TZAAR. A weight of 1 is worth about ten points of chance in an even game. */
public final class TzaarIdeas {
    /** The rarer and more particular come first, since the first that a winning line shows explains it. */
    static final List<TzaarIdea> ALL = List.of(
            new Decoy(),
            new TypeToSafety(),
            new StackInReach(),
            new OutOfCaptures(),
            new OpeningALine(),
            new CoveringAType(),
            new TwoWeakTypes(),
            new DoubleCapture(),
            new HeightRace(),
            new WinningAStack(),
            new ShutInTower(),
            new SecondStack(),
            new HuntedType());

    public static final IdeaCatalogue CATALOGUE = new IdeaCatalogue(List.copyOf(ALL));

    private TzaarIdeas() {}
}
