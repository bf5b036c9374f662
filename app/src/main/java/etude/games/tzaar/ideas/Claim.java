package etude.games.tzaar.ideas;

import etude.idea.Sentence;

/** What a turn does. Its words wait for their subject, which is the turn's name or, in a second sentence, stands for it. */
@FunctionalInterface
interface Claim {
    Sentence of(Sentence turn);

    default Claim then(Sentence next) {
        return turn -> of(turn).then(next);
    }
}
