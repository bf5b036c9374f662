/** Forecasts: how games from a position tend to end, estimated by playing many quick ones. */
@NullMarked
package etude.analysis.forecast;

import org.jspecify.annotations.NullMarked;
