package etude.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class NumberFieldTest {
    @Test
    void itTakesItsOwnNumberInALocaleWithOtherDigits() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            GuiActionRunner.execute(() -> {
                NumberField field = new NumberField("games", "Games", 1, 99, unused -> {});
                assertThat(field.problem()).isEmpty();
                field.setValue(42);
                assertThat(field.problem()).isEmpty();
            });
        } finally {
            Locale.setDefault(usual);
        }
    }
}
