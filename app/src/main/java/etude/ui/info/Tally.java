package etude.ui.info;

import etude.game.Position;
import javax.swing.JComponent;

/** One game's count of both sides' pieces. */
interface Tally {
    JComponent component();

    void show(Position position);
}
