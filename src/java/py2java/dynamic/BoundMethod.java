package py2java.dynamic;

/** A method that was taken from an object, and has it as its first argument. */
public final class BoundMethod extends Function {
    private final Function method;
    private final Object receiver;

    /** {@code receiver.method}, where the method is whatever the class holds under that name. */
    public BoundMethod(Object method, Object receiver) {
        super(of(method).signature, null);
        this.method = of(method);
        this.receiver = receiver;
    }

    /** The receiver, and then some arguments. */
    private Object[] withReceiver(Object[] arguments, int count) {
        Object[] all = new Object[count + 1];
        all[0] = receiver;
        for (int index = 0; index < count; index++) {
            all[index + 1] = arguments[index];
        }
        return all;
    }

    @Override
    public Object[] bind(Object... arguments) {
        return method.bind(withReceiver(arguments, arguments.length));
    }

    @Override
    public Object[] bindAll(Items arguments, DictObject keywords) {
        return method.bindAll(new TupleObject(withReceiver(arguments.items, arguments.size)), keywords);
    }

    @Override
    public Object run(Object[] values) {
        return method.run(values);
    }

    @Override
    Boolean equalTo(Object other) {
        return other instanceof BoundMethod bound && bound.method == method && bound.receiver == receiver;
    }

    @Override
    long hash() {
        return System.identityHashCode(method) ^ System.identityHashCode(receiver);
    }
}
