package etude.analysis.explain;

/** One game's measures, and its words for them. */
public interface Reasons {}
