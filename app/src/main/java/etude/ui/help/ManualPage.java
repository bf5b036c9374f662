package etude.ui.help;

import java.util.List;

/**
 * A page of the manual, in the HTML that Swing can show.
 *
 * @param file its path from the manual's top folder
 * @param headings in their order, the title first. Each one's anchor is its element's id
 */
record ManualPage(String file, String html, List<Heading> headings) {
    /** Level 1 is the title, and 2 a section. */
    record Heading(int level, String text, String anchor) {}

    String title() {
        return headings.get(0).text();
    }
}
