package etude.ui.share;

import etude.text.Messages;

/** How much is exported. */
enum ExportPart {
    POSITION(Messages.get("share.part.position")),
    LINE(Messages.get("share.part.line")),
    CHAPTER(Messages.get("share.part.chapter")),
    STUDY(Messages.get("share.part.study")),
    PUZZLES(Messages.get("share.part.puzzles"));

    private final String title;

    ExportPart(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }
}
