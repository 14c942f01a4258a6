package py2java.dynamic;

import java.util.Arrays;

/** A function's name and parameters. Those go in this order: positional ones, *rest, keyword-only ones, **others. */
public final class Signature {
    final String name;
    private final String[] parameters;
    private final int positional;
    private final boolean takesRest;
    private final boolean takesOthers;

    /** The parameters' names have spaces between them, and the first {@code positional} can be passed so. */
    public Signature(String name, String parameters, long positional, boolean takesRest, boolean takesOthers) {
        this.name = name;
        this.parameters = parameters.isEmpty() ? new String[0] : parameters.split(" ");
        this.positional = (int) positional;
        this.takesRest = takesRest;
        this.takesOthers = takesOthers;
    }

    /** The number of parameters if all can be passed by position; else -1. */
    int plainCount() {
        return positional == parameters.length ? positional : -1;
    }

    /** One value for each parameter, or null if the arguments do not fit. The keywords and defaults may be null. */
    Object[] bind(Items arguments, DictObject keywords, Object[] defaults) {
        Object[] values = new Object[parameters.length];
        int given = Math.min(positional, arguments.size);
        int named = parameters.length - (takesOthers ? 1 : 0);
        for (int index = 0; index < named; index++) {
            if (index == positional && takesRest) {
                values[index] = new TupleObject(Arrays.copyOfRange(arguments.items, given, arguments.size));
                continue;
            }
            Object keyword = keywords == null ? null : keywords.pop(parameters[index], null);
            if (index < given) {
                values[index] = keyword == null ? arguments.items[index] : null;
            } else {
                values[index] = keyword != null || defaults == null ? keyword : defaults[index];
            }
            if (values[index] == null) {
                return null;
            }
        }
        if (takesOthers) {
            values[named] = keywords == null ? new DictObject() : keywords;
        }
        boolean isLeftOver = !takesRest && given < arguments.size
                || !takesOthers && keywords != null && keywords.isTrue();
        return isLeftOver ? null : values;
    }
}
