package etude.games.ataxx.reasons;

/** What a reason is about. An explanation gives no two about the same. */
enum ReasonTopic {
    /** What the turn itself gains. */
    HAUL,
    /** What the next moves make of it. */
    REPLY,
    /** What it leaves for the long run. */
    POSITION
}
