package etude.format;

import etude.study.Study;
import java.util.List;

/**
 * What came of reading a file or some text.
 *
 * @param warnings what was left out, each with its place and cause
 * @param studyFile whether it was a study file and was read whole, so that saving over it loses nothing
 */
public record ReadResult(Study study, List<String> warnings, boolean studyFile) {
    public ReadResult {
        warnings = List.copyOf(warnings);
    }
}
