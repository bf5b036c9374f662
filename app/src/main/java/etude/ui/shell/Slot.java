package etude.ui.shell;

/** A place for a panel. Panels in one slot follow each other in the order of their adding. */
public enum Slot {
    /** All that shows while no study is open. */
    WELCOME,
    /** The left column. */
    CHAPTERS,
    /** The middle. */
    BOARD,
    /** A narrow strip to the right of the board, of its height. */
    BESIDE_BOARD,
    /** Under the board, of the middle's width. */
    UNDER_BOARD,
    /** The top of the right column. */
    ABOVE_TREE,
    /** Whatever height the right column has left. */
    TREE,
    /** The foot of the right column. */
    UNDER_TREE
}
