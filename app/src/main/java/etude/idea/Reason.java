package etude.idea;

/**
 * An idea, one sentence that applies it to the played turn, and the evidence.
 *
 * @param caveat says so if the reason is too slight to be surely the cause; else empty
 */
public record Reason(Idea idea, Sentence lead, Evidence evidence, Sentence caveat) {
    public Sentence sentence() {
        return lead.then(evidence.played().sentence())
                .then(evidence.rival().sentence())
                .then(caveat);
    }

    /** All that can be said without giving the other turn away. */
    public Sentence withoutRival() {
        return lead.then(evidence.played().sentence()).then(caveat);
    }
}
