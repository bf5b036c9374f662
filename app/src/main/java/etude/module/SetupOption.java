package etude.module;

import etude.game.Setup;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A control of set-up mode that is one game's own. It is asked only about drafts of that game. */
public sealed interface SetupOption {
    String id();

    String title();

    record WholeNumber(
            String id,
            String title,
            int least,
            int most,
            ToIntFunction<Setup> value,
            BiFunction<Setup, Integer, Setup> change)
            implements SetupOption {}

    /** Its value is an index of {@code names}. */
    record Choice(
            String id,
            String title,
            List<String> names,
            ToIntFunction<Setup> value,
            BiFunction<Setup, Integer, Setup> change)
            implements SetupOption {}

    /** It can only be read. */
    record ReadOnly(String id, String title, Function<Setup, String> text) implements SetupOption {}
}
