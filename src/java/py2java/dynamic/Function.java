package py2java.dynamic;

import java.util.Arrays;
import java.util.List;

/** A function as a value. A call is {@code run(bind(arguments))}, and the compiler writes {@link #run}. */
public abstract class Function extends PyObject {
    private final String name;
    /** The number of parameters if all can be passed by position; else -1. */
    private final long plainCount;
    /** As in a {@code def}, with spaces between: "a b *rest c **options". A bare "*" takes nothing. */
    private final String parameters;
    /** Null, or the default of each parameter in turn; null for one that has none. */
    private final Object[] defaults;
    /** The words of {@link #parameters}, once a call has needed them. */
    private List<String> names;

    /** A function with this signature. */
    protected Function(String name, long plainCount, String parameters, TupleObject defaults) {
        this.name = name;
        this.plainCount = plainCount;
        this.parameters = parameters;
        this.defaults = defaults == null ? null : defaults.items;
    }

    /** The function that calling a value calls. */
    public static Function of(Object value) {
        if (value instanceof Function function) {
            return function;
        } else if (value instanceof PyObject object) {
            return (Function) object.required("__call__", null, null);
        }
        throw Unsupported.on("a call", value);
    }

    /** Runs the body, on one value for each parameter. */
    public abstract Object run(Object[] values);

    /** {@code self.__name__}. */
    public final String name() {
        return name;
    }

    /** One value for each parameter, from positional arguments. */
    public Object[] bind(Object... arguments) {
        if (arguments.length == plainCount) {
            return arguments;
        }
        return parameters.equals("*args") ? new Object[] {new TupleObject(arguments)}
                : bindAll(new TupleObject(arguments), null);
    }

    /** One value for each parameter, from positional arguments and a new dict of keywords, or null for none. */
    public Object[] bindAll(Items arguments, DictObject keywords) {
        if (names == null) {
            names = parameters.isEmpty() ? List.of() : List.of(parameters.split(" "));
        }
        Object[] values = new Object[names.size() - (names.contains("*") ? 1 : 0)];
        int filled = 0;
        int used = 0;
        boolean takesPosition = true;
        for (String parameter : names) {
            if (parameter.startsWith("**")) {
                values[filled++] = keywords == null ? new DictObject() : keywords;
                return complete(values, used == arguments.size);
            } else if (parameter.startsWith("*")) {
                takesPosition = false;
                if (parameter.length() > 1) {
                    values[filled++] = new TupleObject(Arrays.copyOfRange(arguments.items, used, arguments.size));
                    used = arguments.size;
                }
                continue;
            }
            Object named = keywords == null ? null : keywords.pop(parameter, null);
            if (takesPosition && used < arguments.size) {
                values[filled] = named == null ? arguments.items[used++] : null;
            } else {
                values[filled] = named != null || defaults == null ? named : defaults[filled];
            }
            filled++;
        }
        return complete(values, used == arguments.size && (keywords == null || !keywords.isTrue()));
    }

    /** The values of a call, if every argument was used and every parameter has one. */
    private Object[] complete(Object[] values, boolean allUsed) {
        if (!allUsed || Arrays.asList(values).contains(null)) {
            throw new Unsupported("these arguments for " + name + "()");
        }
        return values;
    }

    @Override
    public final String typeName() {
        return "function";
    }
}
