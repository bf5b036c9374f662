package etude.games.tzaar.reasons;

import etude.analysis.explain.Reasons;

/** The measures of TZAAR. */
public final class TzaarReasons implements Reasons {}
