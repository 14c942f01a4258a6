package py2java.dynamic;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code template % values} and {@code template.format(values)}, which hand each field to {@link Formats}. */
public final class Templates {
    private static final Pattern PERCENT_FIELD = Pattern.compile("%([-+ 0]*)(\\d*)(\\.\\d+)?(.?)", Pattern.DOTALL);
    private static final Pattern BRACED_FIELD = Pattern.compile("\\{\\{|}}|\\{(\\w*)(![rs])?(?::([^{}]*))?}|[{}]");

    /** Static members only. */
    private Templates() {
    }

    /** {@code template % values}. */
    public static String percent(String template, Object values) {
        Cursor rest = (values instanceof TupleObject tuple ? tuple : TupleObject.of(values)).cursor();
        StringBuilder text = new StringBuilder();
        Matcher field = PERCENT_FIELD.matcher(template);
        while (field.find()) {
            field.appendReplacement(text, "");
            text.append(field.group().equals("%%") ? "%" : percentField(field, rest.next()));
        }
        if (rest.next() != null) {
            throw new Unsupported("more values than the format `" + template + "` takes");
        }
        return field.appendTail(text).toString();
    }

    /** One value, as a field such as {@code %-5d} asks. */
    private static String percentField(Matcher field, Object value) {
        String flags = field.group(1);
        String size = field.group(2) + (field.group(3) == null ? "" : field.group(3));
        String type = field.group(4).replace('i', 'd');
        boolean isText = type.equals("s") || type.equals("r");
        if (value == null || !isText && (type.isEmpty() || !"dxXfeg".contains(type) || value instanceof String)) {
            throw new Unsupported("this value for the format `" + field.group() + "`");
        } else if (isText) {
            String text = type.equals("s") ? Strings.str(value) : Strings.repr(value);
            return size.isEmpty() ? text : Formats.format(text, (flags.contains("-") ? "<" : ">") + size);
        }
        String sign = flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
        String spec = flags.contains("-") ? "<" + sign : flags.contains("0") ? sign + "0" : sign;
        Object number = type.equals("d") ? Numbers.intOf(value) : value;
        return field.group().equals("%d") ? number.toString() : Formats.format(number, spec + size + type);
    }

    /** {@code template.format(*values, **named)}. */
    public static String braces(String template, Items values, DictObject named) {
        StringBuilder text = new StringBuilder();
        Matcher field = BRACED_FIELD.matcher(template);
        for (long next = 0; field.find();) {
            field.appendReplacement(text, "");
            String name = field.group(1);
            if (name == null && field.group().length() == 1) {
                throw new Unsupported("the format `" + template + "`");
            } else if (name == null) {
                text.append(field.group().charAt(0));
                continue;
            }
            Object value = name.isEmpty() ? values.at(next++)
                    : Character.isDigit(name.charAt(0)) ? values.at(Long.parseLong(name)) : named.getItem(name);
            if (field.group(2) != null) {
                value = field.group(2).equals("!r") ? Strings.repr(value) : Strings.str(value);
            }
            text.append(Formats.format(value, field.group(3) == null ? "" : field.group(3)));
        }
        return field.appendTail(text).toString();
    }
}
