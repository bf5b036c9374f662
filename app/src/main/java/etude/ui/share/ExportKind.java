package etude.ui.share;

import static etude.ui.share.ExportPart.CHAPTER;
import static etude.ui.share.ExportPart.LINE;
import static etude.ui.share.ExportPart.POSITION;
import static etude.ui.share.ExportPart.PUZZLES;
import static etude.ui.share.ExportPart.STUDY;

import etude.text.Messages;
import java.util.List;

/** What an export makes. */
enum ExportKind {
    PICTURE,
    ANIMATION,
    PAGE,
    WORKSHEET,
    RECORD,
    STARTS;

    String title() {
        return switch (this) {
            case PICTURE -> Messages.get("share.kind.picture");
            case ANIMATION -> Messages.get("share.kind.animation");
            case PAGE -> Messages.get("share.kind.page");
            case WORKSHEET -> Messages.get("share.kind.worksheet");
            case RECORD -> Messages.get("share.kind.record");
            case STARTS -> Messages.get("share.kind.starts");
        };
    }

    /** What it can be made of, the usual part first. */
    List<ExportPart> parts() {
        return switch (this) {
            case PICTURE -> List.of(POSITION);
            case ANIMATION -> List.of(LINE);
            case PAGE -> List.of(STUDY, CHAPTER, PUZZLES);
            case WORKSHEET -> List.of(PUZZLES);
            case RECORD -> List.of(STUDY, CHAPTER, LINE, PUZZLES);
            case STARTS -> List.of(STUDY, PUZZLES);
        };
    }

    boolean isForBrowser() {
        return this == PAGE || this == WORKSHEET;
    }
}
