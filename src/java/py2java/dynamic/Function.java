package py2java.dynamic;

import java.util.Arrays;

/** A function as a value. A call is {@code run(bind(arguments))}, and the compiler writes {@link #run}. */
public abstract class Function extends PyObject {
    final Signature signature;
    /** The number of parameters if all can be passed by position; else -1. */
    private final int plainCount;
    /** Null, or the default of each parameter in turn; null for one that has none. */
    private final Object[] defaults;

    /** A function with these parameters. */
    protected Function(Signature signature, TupleObject defaults) {
        this.signature = signature;
        plainCount = signature.plainCount();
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

    /** Calls it from Java, with values as the subset or the host has them. */
    public final Object call(Object... arguments) {
        Object[] adopted = new Object[arguments.length];
        Arrays.setAll(adopted, index -> Linked.adopt(arguments[index]));
        return run(bind(adopted));
    }

    /** {@code self.__name__}. */
    public final String name() {
        return signature.name;
    }

    /** One value for each parameter, from positional arguments. */
    public Object[] bind(Object... arguments) {
        return arguments.length == plainCount ? arguments : bindAll(new TupleObject(arguments), null);
    }

    /** One value for each parameter, from positional arguments and a new dict of keywords, or null for none. */
    public Object[] bindAll(Items arguments, DictObject keywords) {
        Object[] values = signature.bind(arguments, keywords, defaults);
        if (values == null) {
            throw new Unsupported("these arguments for " + name() + "()");
        }
        return values;
    }

    @Override
    public final String typeName() {
        return "function";
    }
}
