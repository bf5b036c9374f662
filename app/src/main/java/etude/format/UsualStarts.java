package etude.format;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import java.util.Set;

/** The starts that a record need not spell out, parsed once and not for each of its games. */
final class UsualStarts {
    static final Position ATAXX = Ataxx.GAME.start();
    static final Position FIXED = Tzaar.GAME.start();
    static final Position TOURNAMENT = TzaarSetup.tournament().toPosition(Set.of());

    private UsualStarts() {}
}
