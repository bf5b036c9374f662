package etude.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.FontUtils;
import com.formdev.flatlaf.util.SystemInfo;
import etude.diagram.BundledFont;
import etude.study.Glyph;
import java.awt.Color;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** The light and the dark look. Their colours are in the resources under {@code etude/themes}. */
public final class UiStyles {
    /** A FlatLaf style class: secondary text. */
    public static final String MUTED = "muted";

    /** A FlatLaf style class: a panel that stands out from the window, with round corners. */
    public static final String CARD = "card";

    /** A FlatLaf style class: the button that most users want next. */
    public static final String PRIMARY = "primary";

    static {
        FlatLaf.registerCustomDefaultsSource("etude.themes");
        // Windows and macOS have good fonts of their own; a bare Linux has none.
        if (SystemInfo.isLinux) {
            FontUtils.registerFontFamilyLoader(
                    FlatInterFont.FAMILY,
                    () -> BundledFont.install(
                            FlatInterFont.STYLE_REGULAR,
                            FlatInterFont.STYLE_ITALIC,
                            FlatInterFont.STYLE_BOLD,
                            FlatInterFont.STYLE_BOLD_ITALIC));
            FontUtils.registerFontFamilyLoader(
                    FlatInterFont.FAMILY_SEMIBOLD,
                    () -> BundledFont.install(FlatInterFont.STYLE_SEMIBOLD, FlatInterFont.STYLE_SEMIBOLD_ITALIC));
            FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
            FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
        }
    }

    private UiStyles() {}

    /** Sets the look, also of the windows that are open, unless they have it already. */
    public static void apply(boolean dark) {
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf) || FlatLaf.isLafDark() != dark) {
            FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
            FlatLaf.updateUI();
        }
    }

    /** Gives a component style classes, ours or FlatLaf's ({@code h1} to {@code h4}, {@code small}), which follow the theme. */
    public static <C extends JComponent> C styled(C component, String classes) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, classes);
        return component;
    }

    /** One of the themes' {@code Etude.} colours, such as {@code card}, {@code muted}, {@code accent} or {@code warning}. */
    public static Color color(String name) {
        return UIManager.getColor("Etude." + name);
    }

    public static Color color(Glyph glyph) {
        return color("glyph." + glyph.name().toLowerCase(Locale.ROOT));
    }
}
