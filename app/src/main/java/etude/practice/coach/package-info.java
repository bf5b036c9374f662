/** What Etude knows of its user: it keeps their games, and says what to practise next. */
@NullMarked
package etude.practice.coach;

import org.jspecify.annotations.NullMarked;
