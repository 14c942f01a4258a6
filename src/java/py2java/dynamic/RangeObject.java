package py2java.dynamic;

import py2java.runtime.Ints;

/** Python's range. */
public final class RangeObject extends PyObject {
    private final long start;
    private final long stop;
    private final long step;
    private final long size;

    /** {@code range(start, stop, step)}. */
    public RangeObject(long start, long stop, long step) {
        this.start = start;
        this.stop = stop;
        this.step = step;
        size = Ints.isBefore(start, stop, step) ? (Math.subtractExact(stop, start) - Long.signum(step)) / step + 1 : 0;
    }

    /** {@code reversed(self)}. */
    Cursor backwards() {
        return new RangeObject(start + (size - 1) * step, Math.subtractExact(start, step), -step).cursor();
    }

    @Override
    public Cursor cursor() {
        return new Cursor() {
            private long next;

            @Override
            public Object next() {
                return next < size ? (Object) (start + next++ * step) : null;
            }
        };
    }

    @Override
    public Object getItem(Object key) {
        long index = Numbers.toLong(key);
        if (index < -size || index >= size) {
            throw new Raised("IndexError", "range object index out of range");
        }
        return start + (index < 0 ? index + size : index) * step;
    }

    @Override
    public boolean contains(Object item) {
        if (item instanceof Long number) {
            return (step > 0 ? start <= number && number < stop : stop < number && number <= start)
                    && (number - start) % step == 0;
        }
        return super.contains(item);
    }

    @Override
    public int length() {
        return Math.toIntExact(size);
    }

    @Override
    public boolean isTrue() {
        return size != 0;
    }

    @Override
    Boolean equalTo(Object other) {
        return other instanceof RangeObject ? ListObject.from(this).equalTo(ListObject.from(other)) : null;
    }

    @Override
    long hash() {
        return unhashable();
    }

    @Override
    public String typeName() {
        return "range";
    }

    @Override
    String repr() {
        return "range(" + start + ", " + stop + (step == 1 ? "" : ", " + step) + ")";
    }
}
