/** What the user can do, as values that menus, buttons and keys share. */
@NullMarked
package etude.ui.command;

import org.jspecify.annotations.NullMarked;
