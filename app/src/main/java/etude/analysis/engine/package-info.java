/** Both ends of the UAI and UGI protocols: Etude as an engine, and other programs' engines under Etude. */
@NullMarked
package etude.analysis.engine;

import org.jspecify.annotations.NullMarked;
