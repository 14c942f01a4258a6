package py2java.library;

import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** What the application's {@code csv} module calls. */
public final class Csv {
    /** Static members only. */
    private Csv() {
    }

    /** One row, with the end of its line. */
    public static String line(List<String> cells) {
        return CSVFormat.RFC4180.format(cells.toArray()) + CSVFormat.RFC4180.getRecordSeparator();
    }
}
