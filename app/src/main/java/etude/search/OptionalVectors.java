package etude.search;

import java.lang.module.ModuleFinder;
import java.lang.reflect.Method;

/**
 * The way to the classes that use the Vector API. Java does not load that module by itself, so they are compiled apart,
 * and no other class may name them.
 */
public final class OptionalVectors {
    private static final String MODULE = "jdk.incubator.vector";

    public static final boolean AVAILABLE =
            ModuleLayer.boot().findModule(MODULE).isPresent() || load();

    private OptionalVectors() {}

    /**
     * Asking for the module on the command line prints a warning at every start, and a jar cannot ask at all. So this
     * loads it as Java's own agents are loaded, which the jar's manifest and the installed launcher allow.
     */
    private static boolean load() {
        if (ModuleFinder.ofSystem().find(MODULE).isEmpty()) {
            return false;
        }
        try {
            Method loadModule = Class.forName("jdk.internal.module.Modules").getMethod("loadModule", String.class);
            OptionalVectors.class.getModule().addReads((Module) loadModule.invoke(null, MODULE));
            return true;
        } catch (ReflectiveOperationException notAllowed) {
            return false;
        }
    }

    /** Calls the one constructor of the class with that name. */
    public static <T> T create(Class<T> type, String name, Object... arguments) {
        try {
            return type.cast(Class.forName(name).getConstructors()[0].newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot load " + name, e);
        }
    }
}
