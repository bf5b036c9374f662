package etude.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.color.ColorSpace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BoardThemeTest {
    /** What WCAG asks of a drawing that must be seen. */
    private static final double LEAST_CONTRAST = 3;

    @ParameterizedTest
    @EnumSource
    void theLinesStandOutFromTheField(BoardTheme theme) {
        double ratio = (luminance(theme.line()) + 0.05) / (luminance(theme.field()) + 0.05);

        assertThat(Math.max(ratio, 1 / ratio)).isGreaterThan(LEAST_CONTRAST);
    }

    private static double luminance(Color colour) {
        return colour.getColorComponents(ColorSpace.getInstance(ColorSpace.CS_CIEXYZ), null)[1];
    }
}
