package etude.idea;

/** An idea, one sentence that applies it to the played turn, and the evidence. */
public record Reason(Idea idea, Sentence lead, Evidence evidence) {
    public Sentence sentence() {
        return withoutRival().then(evidence.rival().sentence());
    }

    /** All that can be said without giving the other turn away. */
    public Sentence withoutRival() {
        return lead.then(evidence.played().sentence());
    }
}
