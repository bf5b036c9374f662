/** The kinds of exercise: a puzzle, a game against the solver, a lesson, lines, guessing and a mistake. */
@NullMarked
package etude.practice.exercises;

import org.jspecify.annotations.NullMarked;
