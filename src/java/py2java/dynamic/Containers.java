package py2java.dynamic;

import java.lang.reflect.Array;
import py2java.runtime.Packed;
import py2java.runtime.Slice;
import py2java.runtime.Text;

/** What containers do, for a value whose type was not known when the program was compiled. */
public final class Containers {
    /** Static members only. */
    private Containers() {
    }

    /** A value that is no number, string or packed array. */
    private static PyObject object(Object value, String operation) {
        if (value instanceof PyObject object) {
            return object;
        }
        throw Unsupported.on(operation, value);
    }

    /** {@code holder[index]}. */
    public static Object at(Object holder, long index) {
        return holder instanceof Items items ? items.at(index) : otherItem(holder, index);
    }

    /** {@code holder[key]}. */
    public static Object getItem(Object holder, Object key) {
        return holder instanceof Items items && key instanceof Long index ? items.at(index) : otherItem(holder, key);
    }

    /** The item of anything but a list or a tuple. */
    private static Object otherItem(Object holder, Object key) {
        if (holder instanceof DictObject dict) {
            return dict.getItem(key);
        } else if (holder instanceof String text) {
            return Text.at(text, Numbers.toLong(key));
        } else if (holder.getClass().isArray()) {
            return Array.getLong(holder, Packed.index(Numbers.toLong(key)));
        }
        return object(holder, "indexing").getItem(key);
    }

    /** {@code holder[index] = value}. */
    public static void put(Object holder, long index, Object value) {
        if (holder instanceof ListObject list) {
            list.put(index, value);
        } else {
            setItem(holder, index, value);
        }
    }

    /** {@code holder[key] = value}. */
    public static void setItem(Object holder, Object key, Object value) {
        if (holder instanceof PyObject object) {
            object.setItem(key, value);
        } else {
            putPacked(holder, Packed.index(Numbers.toLong(key)), Numbers.toLong(value));
        }
    }

    /** Sets an item of a packed array. */
    private static void putPacked(Object holder, int index, long value) {
        if (holder instanceof byte[] array) {
            array[index] = Packed.toByte(value);
        } else if (holder instanceof short[] array) {
            array[index] = Packed.toShort(value);
        } else if (holder instanceof int[] array) {
            array[index] = Packed.toInt(value);
        } else {
            ((long[]) holder)[index] = value;
        }
    }

    /** {@code del holder[key]}. */
    public static void deleteItem(Object holder, Object key) {
        object(holder, "del").deleteItem(key);
    }

    /** {@code lower:upper:step}, where None stands for a part that is left out. */
    public static Slice bounds(Object lower, Object upper, Object step) {
        return new Slice(bound(lower), bound(upper), bound(step));
    }

    /** One part of a slice. */
    private static Long bound(Object value) {
        return value == None.VALUE ? null : Numbers.toLong(value);
    }

    /** {@code holder[slice]}. */
    public static Object slice(Object holder, Slice slice) {
        if (holder instanceof Items items) {
            return items.slice(slice);
        } else if (holder instanceof String text) {
            return Text.slice(text, slice);
        }
        throw Unsupported.on("slicing", holder);
    }

    /** {@code len(value)}. */
    public static int length(Object value) {
        return value instanceof Items items ? items.size : otherLength(value);
    }

    /** The length of anything but a list or a tuple. */
    private static int otherLength(Object value) {
        if (value instanceof String text) {
            return Text.length(text);
        }
        return value.getClass().isArray() ? Array.getLength(value) : object(value, "len()").length();
    }

    /** {@code item in holder}. */
    public static boolean contains(Object item, Object holder) {
        if (holder instanceof PyObject object) {
            return object.contains(item);
        }
        return holder instanceof String text ? text.contains((String) item) : listed(holder).contains(item);
    }

    /** {@code iter(source)}. */
    public static Cursor cursor(Object source) {
        if (source instanceof Items items) {
            return items.cursor();
        }
        return source instanceof PyObject object ? object.cursor() : listed(source).cursor();
    }

    /** The characters of a string, or the ints of a packed array. */
    private static Items listed(Object source) {
        if (source instanceof String text) {
            return new ListObject(Text.characters(text).toArray());
        } else if (source.getClass().isArray()) {
            return new ListObject(Packed.toList(source).toArray());
        }
        throw Unsupported.on("a loop", source);
    }

    /** {@code reversed(source)}. */
    public static Cursor reversed(Object source) {
        if (source instanceof Items items) {
            return items.backwards();
        } else if (source instanceof RangeObject range) {
            return range.backwards();
        } else if (source instanceof String || source instanceof DictObject || source instanceof DictView) {
            return ListObject.from(source).backwards();
        }
        return (Cursor) object(source, "reversed()").required("__reversed__", null, null);
    }

    /** The items of {@code *source}, for a call that only reads them. */
    public static Items itemsOf(Object source) {
        return source instanceof TupleObject tuple ? tuple : ListObject.from(source);
    }

    /** The items for {@code a, b = source}, which needs exactly this many. */
    public static Items unpack(Object source, long count) {
        return source instanceof Items items && items.size == count ? items : unpackOther(source, count);
    }

    /** The rare half of {@link #unpack}. */
    private static Items unpackOther(Object source, long count) {
        ListObject items = new ListObject();
        Cursor cursor = cursor(source);
        for (Object item = cursor.next(); item != null; item = cursor.next()) {
            if (items.size == count) {
                throw new Raised("ValueError", "too many values to unpack (expected " + count + ")");
            }
            items.append(item);
        }
        if (items.size < count) {
            throw tooFew(String.valueOf(count), items.size);
        }
        return items;
    }

    /** The items for {@code a, *rest, z = source}. The one at {@code starred} is a list of what the others leave. */
    public static Items unpack(Object source, long count, long starred) {
        ListObject items = ListObject.from(source);
        if (items.size < count - 1) {
            throw tooFew("at least " + (count - 1), items.size);
        }
        Slice rest = new Slice(starred, starred + items.size - (count - 1), null);
        items.replace(rest, TupleObject.of(items.slice(rest)));
        return items;
    }

    /** The error of unpacking too few items. */
    private static Raised tooFew(String expected, int found) {
        return new Raised("ValueError", "not enough values to unpack (expected " + expected + ", got " + found + ")");
    }

    /** {@code copy.copy(value)}. An object of the subset may share parts that only its own class knows of. */
    public static Object copy(Object value) {
        if (value instanceof Function || Numbers.isNumber(value) || value instanceof String) {
            return value;
        }
        return object(value, "copy").copy();
    }
}
