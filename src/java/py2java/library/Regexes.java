package py2java.library;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import py2java.dynamic.Linked;
import py2java.dynamic.ListObject;
import py2java.dynamic.None;
import py2java.dynamic.TupleObject;

/** What the application's {@code re} module calls. */
public final class Regexes {
    /** The application's patterns are constants, so there are only so many. */
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    /** Static members only. */
    private Regexes() {
    }

    /** The groups of the first match, or of the match of the whole text; None if there is none. */
    public static Object first(String pattern, String text, boolean isWhole) {
        Matcher matcher = matcher(pattern, text);
        return (isWhole ? matcher.matches() : matcher.find()) ? groups(matcher) : None.VALUE;
    }

    /** The start, the end and the groups of each match. Places count code points, as Python's do. */
    public static ListObject all(String pattern, String text) {
        ListObject matches = new ListObject();
        int counted = 0;
        long end = 0;
        for (Matcher matcher = matcher(pattern, text); matcher.find(); counted = matcher.end()) {
            long start = end + text.codePointCount(counted, matcher.start());
            end = start + text.codePointCount(matcher.start(), matcher.end());
            matches.append(TupleObject.of(start, end, groups(matcher)));
        }
        return matches;
    }

    /** A matcher with Python's meanings for a line's end and for the classes of characters. */
    private static Matcher matcher(String pattern, String text) {
        Pattern compiled = COMPILED.get(pattern);
        if (compiled == null) {
            compiled = Pattern.compile(pattern, Pattern.UNIX_LINES | Pattern.UNICODE_CHARACTER_CLASS);
            COMPILED.put(pattern, compiled);
        }
        return compiled.matcher(text);
    }

    /** The whole match, and then each group or None. */
    private static TupleObject groups(Matcher matcher) {
        Object[] groups = new Object[matcher.groupCount() + 1];
        for (int index = 0; index < groups.length; index++) {
            groups[index] = Linked.adopt(matcher.group(index));
        }
        return TupleObject.of(groups);
    }
}
