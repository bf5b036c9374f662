package etude.analysis.values;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The latest answers of a costly search that always gives the same. Any thread may ask. */
public final class RecentAnswers<Q, A> {
    private static final int KEPT = 500;

    private final Map<Q, A> answers = Collections.synchronizedMap(new LinkedHashMap<>(KEPT, 1, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Q, A> eldest) {
            return size() > KEPT;
        }
    });

    public Optional<A> known(Q question) {
        return Optional.ofNullable(answers.get(question));
    }

    /** Searches outside the lock, so that other questions do not wait. */
    public A get(Q question, BooleanSupplier stop, Supplier<A> search) {
        return known(question).orElseGet(() -> {
            A found = whole(search.get(), stop);
            answers.put(question, found);
            return found;
        });
    }

    /** Throws {@link CancellationException} if the search was cut short, since what it found must not pass for the answer. */
    public static <T> T whole(T found, BooleanSupplier stop) {
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return found;
    }
}
