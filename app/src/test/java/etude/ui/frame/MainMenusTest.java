package etude.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import etude.text.Language;
import etude.text.Messages;
import java.awt.event.KeyEvent;
import java.util.stream.IntStream;
import javax.swing.JMenuBar;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MainMenusTest {
    @AfterEach
    void returnToEnglish() {
        Messages.translateInto(Language.ENGLISH);
    }

    @ParameterizedTest
    @EnumSource
    void eachMenuOpensByALetterKeyOfItsOwn(Language language) {
        Messages.translateInto(language);
        JMenuBar bar = new MainMenus().addTo(new JMenuBar());

        assertThat(IntStream.range(0, bar.getMenuCount())
                        .map(index -> bar.getMenu(index).getMnemonic()))
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .allSatisfy(key -> assertThat(key).isBetween(KeyEvent.VK_A, KeyEvent.VK_Z));
    }
}
