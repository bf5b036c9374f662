package etude.games.tzaar.ideas;

import etude.idea.Sentence;

/** An idea, and the sentence that applies it to the board on show. */
record Heading(TzaarIdea idea, Sentence lead) {}
