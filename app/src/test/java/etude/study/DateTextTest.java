package etude.study;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DateTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2025.03.25                     | 2025.03.25 | DATE
            20250325                       | 2025.03.25 | DATE
            25032025                       | 2025.03.25 | DATE
            2025 03 25                     | 2025.03.25 | DATE
            2025/3/4                       | 2025.03.04 | DATE
            25.03.2025                     | 2025.03.25 | DATE
            3/25/2025                      | 2025.03.25 | DATE
            04/04/2025                     | 2025.04.04 | DATE
            2025-Mar-25                    | 2025.03.25 | DATE
            4-MAR-2025                     | 2025.03.04 | DATE
            25MAR2025                      | 2025.03.25 | DATE
            March 25, 2025                 | 2025.03.25 | DATE
            Sept. 3rd 2025                 | 2025.09.03 | DATE
            25. März 2025                  | 2025.03.25 | DATE
            1er juillet 2025               | 2025.07.01 | DATE
            March 2025                     | 2025.03    | DATE
            03/2025                        | 2025.03    | DATE
            2025.03.??                     | 2025.03    | DATE
            2025.??.??                     | 2025       | DATE
            ????.??.??                     | ''         | DATE
            29.02.2024                     | 2024.02.29 | DATE
            2025-03-25T23:12:04.000Z       | 2025.03.25 | DATE_AND_MORE
            2025-03-25 23:12:04+01:00      | 2025.03.25 | DATE_AND_MORE
            Fri Feb 10 01:39:33 EST 2017   | 2017.02.10 | DATE_AND_MORE
            Tue, 4 Mar 2025 09:00:00 -0500 | 2025.03.04 | DATE_AND_MORE
            mar. 7 févr. 2017              | 2017.02.07 | DATE_AND_MORE
            2025-03-25,26                  | 2025.03.25 | DATE_AND_MORE
            2025年3月25日                   | 2025.03.25 | DATE_AND_MORE
            03/04/2025                     | 2025       | AMBIGUOUS
            03.04.2025                     | 2025       | AMBIGUOUS
            03042025                       | 2025       | AMBIGUOUS
            25.03.25                       | ''         | UNREADABLE
            25-Mar-25                      | ''         | UNREADABLE
            29.02.2025                     | 2025       | UNREADABLE
            2025.25.03                     | 2025       | UNREADABLE
            Marathon 2025                  | 2025       | UNREADABLE
            2024-2025                      | 2024       | UNREADABLE
            yesterday                      | ''         | UNREADABLE
            """)
    void readsWhatIsCertain(String text, String date, DateText.Kind kind) {
        DateText read = DateText.read(text);

        assertThat(read.date()).hasToString(date);
        assertThat(read.kind()).isEqualTo(kind);
    }
}
