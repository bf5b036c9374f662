/** The few services that features are handed: the study in front, modes, background tasks and notices. */
@NullMarked
package etude.ui.activity;

import org.jspecify.annotations.NullMarked;
