package etude.ui.help;

import java.net.URI;

/**
 * A place in the manual.
 *
 * @param file its path from the manual's top folder
 * @param anchor a heading's, or empty for the top of the page
 */
record Address(String file, String anchor) {
    /** Of a link from the top folder. */
    static Address of(String link) {
        String[] parts = link.split("#", 2);
        return new Address(parts[0], parts.length > 1 ? parts[1] : "");
    }

    /** Where a link on this page leads. */
    Address resolve(String link) {
        return of(URI.create(file).resolve(link).toString());
    }
}
