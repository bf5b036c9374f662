package etude.ui.layer;

/** What analysis shows on a study's board. */
public enum Layer {
    NONE,
    LINES,
    VALUES,
    FORECAST,
    EXPLANATION
}
