/** The jar as one module, for jlink. It is open because Swing and picocli find classes by name. */
open module etude {
    requires java.desktop;
    requires java.logging;
    requires java.sql;
    // Screen readers on Windows.
    requires jdk.accessibility;
    // Records in the rarer encodings.
    requires jdk.charsets;
    // Numbers and dates in the translations.
    requires jdk.localedata;

    uses com.formdev.flatlaf.FlatDefaultsAddon;
    uses com.github.weisj.jsvg.logging.LogManager;
}
