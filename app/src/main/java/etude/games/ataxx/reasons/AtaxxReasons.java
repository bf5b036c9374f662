package etude.games.ataxx.reasons;

import etude.analysis.explain.Reasons;

/** The measures of Ataxx. */
public final class AtaxxReasons implements Reasons {}
