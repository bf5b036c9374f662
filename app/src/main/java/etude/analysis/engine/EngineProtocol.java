package etude.analysis.engine;

import java.util.Locale;

/** The two protocols, which differ in little but their greeting. */
public enum EngineProtocol {
    /** A protocol for one game, in which the sides alternate. */
    UAI,
    /** The Universal Game Interface. */
    UGI;

    /** The command that begins a conversation. */
    String greeting() {
        return name().toLowerCase(Locale.ROOT);
    }

    String acknowledgement() {
        return greeting() + "ok";
    }

    String newGame() {
        return greeting() + "newgame";
    }
}
