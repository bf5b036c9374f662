package etude.analysis;

import etude.game.Position;
import etude.search.solver.Analysis;
import java.io.IOException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Something other than Etude's solver that can analyse. It belongs to one thread. */
public interface Analyser extends AutoCloseable {
    String name();

    boolean understands(Position position);

    /**
     * Reports ever better findings until it is stopped.
     *
     * @throws IOException with a message that is fit to show to a user
     */
    void analyse(Position position, SolverOptions options, BooleanSupplier stop, Consumer<Analysis> progress)
            throws IOException;

    /** Lets go of what it holds. It can still be used afterwards. */
    @Override
    void close();
}
