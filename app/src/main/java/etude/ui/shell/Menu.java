package etude.ui.shell;

/** The menus, in order. */
public enum Menu {
    FILE("File", 'F'),
    EDIT("Edit", 'E'),
    CHAPTER("Chapter", 'C'),
    MOVE("Move", 'M'),
    GO("Go", 'G'),
    ANALYSIS("Analysis", 'A'),
    PUZZLES("Puzzles", 'P'),
    VIEW("View", 'V'),
    HELP("Help", 'H');

    private final String title;
    private final char mnemonic;

    Menu(String title, char mnemonic) {
        this.title = title;
        this.mnemonic = mnemonic;
    }

    public String title() {
        return title;
    }

    public char mnemonic() {
        return mnemonic;
    }
}
