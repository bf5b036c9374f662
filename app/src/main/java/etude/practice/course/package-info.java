/** Each game's course: its lessons in order, and how far the user has come. */
@NullMarked
package etude.practice.course;

import org.jspecify.annotations.NullMarked;
