/**
 * What is open and being done, with no Swing: the studies and their edits, the files behind them, and the settings.
 * Unless a class says otherwise it belongs to one thread, which in the window is the event thread.
 */
@NullMarked
package etude.workspace;

import org.jspecify.annotations.NullMarked;
