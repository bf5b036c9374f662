package etude.idea;

/**
 * An idea, one sentence that applies it to the played turn, and the evidence.
 *
 * @param caveat says so if the reason is too slight to be surely the cause; else empty
 */
public record Reason(Idea idea, Sentence lead, Evidence evidence, Sentence caveat) {
    public Sentence sentence() {
        return lead.then(afterLead(false));
    }

    /** All that can be said without giving the other turn away. */
    public Sentence withoutRival() {
        return lead.then(afterLead(true));
    }

    public Sentence afterLead(boolean hidesRival) {
        return evidence.played()
                .sentence()
                .then(hidesRival ? Sentence.NONE : evidence.rival().sentence())
                .then(caveat);
    }
}
