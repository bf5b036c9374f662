package etude.games.tzaar.placement;

import etude.idea.Idea;
import java.util.List;

/** The placement's part of TZAAR's catalogue. */
public final class PlacementIdeas {
    public static final List<Idea> ALL = List.of(new TakeTheEdge(), new TzaarsInside(), new AmongFriends());

    private PlacementIdeas() {}
}
