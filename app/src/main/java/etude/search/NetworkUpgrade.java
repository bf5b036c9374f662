package etude.search;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Replaces a model's plain network by the vector one, once that has proven quicker. Vector code takes a while to load, and
 * is far slower than plain code until it is compiled, which on some machines it never is. No search waits for it.
 */
final class NetworkUpgrade {
    private static final int SHARED_FEATURES = 20;
    private static final int CALLS = 500;

    private static final int LEAST_TRIALS = 5;

    /** Together with the pauses, which leave the core to the compiler, this gives up after about a minute. */
    private static final int MOST_TRIALS = 150;

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private final int[] features;

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from leaving out the calls that are timed.
    private int total;

    private NetworkUpgrade(Model.Inputs inputs) {
        features = new int[inputs.views() * inputs.perView() + SHARED_FEATURES];
    }

    static void begin(Model.Inputs inputs, Network plain, Supplier<Network> vector, Consumer<Network> replace) {
        Thread thread = new Thread(
                () -> {
                    if (OptionalVectors.AVAILABLE) {
                        new NetworkUpgrade(inputs).run(plain, vector.get(), replace);
                    }
                },
                "network upgrade");
        thread.setDaemon(true);
        thread.start();
    }

    private void run(Network plain, Network vector, Consumer<Network> replace) {
        long plainNanos = Long.MAX_VALUE;
        for (int trial = 1; trial <= MOST_TRIALS; trial++) {
            plainNanos = Math.min(plainNanos, time(plain));
            // Early on the plain network is not compiled either, and would be beaten too easily.
            if (time(vector) < plainNanos && trial > LEAST_TRIALS) {
                replace.accept(vector);
                return;
            }
            LockSupport.parkNanos(trial * PAUSE_NANOS);
        }
    }

    private long time(Network network) {
        long began = System.nanoTime();
        for (int call = 0; call < CALLS; call++) {
            total += network.logit(features, features.length, 0);
        }
        return System.nanoTime() - began;
    }
}
