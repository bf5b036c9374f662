package etude.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.ui.Journey;
import etude.ui.command.Command;
import etude.ui.command.CommandListing;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

class CommandFinderJourneyTest extends Journey {
    private void type(String words) {
        press("menu K");
        JTextField field = find("palette.field", JTextField.class);
        waitUntil("the box has the keys", field::isFocusOwner);
        act(() -> field.setText(words));
    }

    @Test
    void aCommandRunsByAPartOfItsNameAndTheKeysThenStepAgain() {
        openStudy(Ataxx.GAME.start(), "f2", "b2");
        type("LINE end");
        press("ENTER");
        waitUntil(
                "the cursor is at the end",
                () -> workspace().study().path().moves().size() == 2);
        press("LEFT");
        assertThat(ask(() -> workspace().study().path().moves().size())).isEqualTo(1);
    }

    @Test
    void aCompoundIsFoundByItsEndAfterTheWordsThatBeginSo() {
        openStudy(Ataxx.GAME.start(), "f2");
        type("play");
        JList<?> list = find("palette.list", JList.class);
        assertThat(ask(() -> IntStream.range(0, list.getModel().getSize())
                        .mapToObj(row -> ((CommandListing) list.getModel().getElementAt(row)).title())
                        .toList()))
                .containsSubsequence("Play from Here", "Autoplay");
    }

    @Test
    void everyCommandOfTheMenusIsFoundByItsTitle() {
        openStudy(Ataxx.GAME.start(), "f2");
        type("");
        JTextField field = find("palette.field", JTextField.class);
        JList<?> list = find("palette.list", JList.class);
        act(() -> {
            for (Command command : commands()) {
                field.setText(new CommandListing(command, "").title());
                assertThat(IntStream.range(0, list.getModel().getSize())
                                .mapToObj(
                                        row -> ((CommandListing) list.getModel().getElementAt(row)).command()))
                        .as(command.id())
                        .contains(command);
            }
        });
    }

    @Test
    void aModesCommandsAreFoundAndEscapeClosesOnlyTheBox() {
        openStudy(Ataxx.GAME.start());
        menu("setup.open");
        waitUntil("set-up shows", () -> mode().isPresent());
        type("make it fairer");
        JList<?> list = find("palette.list", JList.class);
        assertThat(ask(() ->
                        ((CommandListing) list.getSelectedValue()).command().id()))
                .isEqualTo("setup.fairer");
        press("ESCAPE");
        assertThat(ask(list::isShowing)).isFalse();
        assertThat(ask(this::mode)).isPresent();
    }

    @Test
    void itSaysWhyNothingHappens() {
        type("qqq");
        window.label("palette.note").requireText("No command has that name.");
        JTextField field = find("palette.field", JTextField.class);
        act(() -> field.setText("flip board"));
        press("ENTER");
        window.label("palette.note").requireText("Flip Board does not apply to what the window shows now.");
    }
}
