/** The jar as one module, for jlink. It is open because Swing and picocli find classes by name. */
open module etude {
    requires java.desktop;
    requires java.logging;
    requires java.sql;
    // Screen readers on Windows.
    requires jdk.accessibility;

    uses com.formdev.flatlaf.FlatDefaultsAddon;
}
