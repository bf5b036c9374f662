package etude.ui.setup;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.Cell;
import etude.game.Piece;
import etude.module.GameModule;
import etude.module.SetupTools;
import etude.text.Messages;
import etude.ui.board.BoardEditor;
import etude.ui.board.BoardIcons;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Icons;
import etude.workspace.compose.DraftBrush;
import etude.workspace.compose.SetupSession;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** One game's pieces, the eraser and the move tool. A click on the board uses the chosen one. */
final class Palette implements BoardEditor {
    private static final int ICON = 30;
    private static final String STYLE = "toolbar.margin: 3,2,3,2; iconTextGap: 3";
    private static final String EXCESS_STYLE =
            "; font: bold; foreground: $Etude.bad; toolbar.selectedForeground: $Etude.bad";

    private final JPanel panel =
            SetupControls.panel("gap 2, fillx", "[grow, fill, sg][grow, fill, sg][grow, fill, sg]6[]");
    private final Map<Piece, AbstractButton> buttons = new LinkedHashMap<>();
    private final List<Command> commands = new ArrayList<>();
    private final SetupSession draft;
    private final DraftBrush brush;
    private final SetupTools tools;
    private final IntSupplier height;

    /** Null for the eraser and the move tool. */
    private @Nullable Piece chosen;

    private boolean moving;

    Palette(GameModule module, SetupSession draft, DraftBrush brush, IntSupplier height) {
        this.draft = draft;
        this.brush = brush;
        this.height = height;
        tools = module.setupTools();
        List<List<Piece>> rows = tools.palette();
        chosen = rows.get(0).get(0);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                Piece piece = rows.get(row).get(column);
                String number = Integer.toString(buttons.size() + 1);
                Command command = new Command(
                                "setup.piece." + number, module.painter().describe(piece), () -> choose(piece, false))
                        .key(number)
                        .icon(BoardIcons.piece(module.painter(), piece, ICON))
                        .selectedWhen(() -> piece.equals(chosen));
                buttons.put(piece, add(command, "cell " + column + " " + row));
            }
        }
        Command erase = new Command("setup.erase", Messages.get("setup.erase"), () -> choose(null, false))
                .key("E")
                .icon(Icons.ERASE)
                .selectedWhen(() -> chosen == null && !moving);
        Command move = new Command("setup.move", Messages.get("setup.movePieces"), () -> choose(null, true))
                .key("M")
                .icon(Icons.MOVE)
                .selectedWhen(() -> moving);
        add(erase, "cell 3 0, width 34!, growy");
        add(move, (rows.size() > 1 ? "cell 3 1" : "cell 4 0") + ", width 34!, growy");
    }

    private AbstractButton add(Command command, String place) {
        commands.add(command);
        AbstractButton button = Buttons.icon(command);
        button.putClientProperty(FlatClientProperties.STYLE, STYLE);
        panel.add(button, place);
        return button;
    }

    private Piece withHeight(Piece piece) {
        return new Piece(piece.side(), piece.kind(), height.getAsInt());
    }

    private void choose(@Nullable Piece piece, boolean moves) {
        chosen = piece;
        moving = moves;
    }

    JComponent component() {
        return panel;
    }

    List<Command> commands() {
        return commands;
    }

    void refresh() {
        buttons.forEach((piece, button) -> {
            SetupTools.PaletteCount count = tools.paletteCount(draft.setup(), piece);
            button.setText((count.excess() ? "+" : "") + count.number());
            button.putClientProperty(FlatClientProperties.STYLE, count.excess() ? STYLE + EXCESS_STYLE : STYLE);
            button.setToolTipText(button.getAction().getValue(Command.SHORT_DESCRIPTION) + ": " + count.tip());
        });
    }

    @Override
    public boolean picksUp(Cell cell) {
        return moving && draft.setup().pieces().containsKey(cell);
    }

    @Override
    public void move(Cell from, Cell to) {
        brush.move(from, to);
    }

    @Override
    public void paint(Cell cell, boolean starts) {
        if (!moving) {
            brush.paint(cell, chosen == null ? null : withHeight(chosen), starts);
        }
    }

    @Override
    public void erase(Cell cell, boolean starts) {
        brush.paint(cell, null, starts);
    }

    @Override
    public Map<Cell, Piece> preview(Cell cell) {
        return chosen == null || draft.setup().pieces().containsKey(cell)
                ? Map.of()
                : brush.placedPieces(cell, withHeight(chosen));
    }

    @Override
    public void adjust(Cell cell, int steps) {
        brush.raise(cell, steps, tools.tallest());
    }
}
