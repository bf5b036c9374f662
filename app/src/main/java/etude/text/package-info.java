/** The window's words, kept apart from the code so that they can be translated. */
@NullMarked
package etude.text;

import org.jspecify.annotations.NullMarked;
