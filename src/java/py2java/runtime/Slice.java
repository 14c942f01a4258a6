package py2java.runtime;

/** Python's {@code lower:upper:step}. A part that was left out is null. */
public record Slice(Long lower, Long upper, Long step) {
    /** The distance between items. */
    public long stride() {
        if (step != null && step == 0) {
            throw new ValueError("slice step cannot be zero");
        }
        return step == null ? 1 : step;
    }

    /** The first index, in a sequence of this size. */
    public int start(int size) {
        return lower == null ? stride() > 0 ? 0 : size - 1 : clamp(lower, size);
    }

    /** The number of items, in a sequence of this size. */
    public int count(int size) {
        long stride = stride();
        long stop = upper == null ? stride > 0 ? size : -1 : clamp(upper, size);
        long span = (stop - start(size)) * Long.signum(stride);
        return span <= 0 ? 0 : (int) Math.abs((span - 1) / stride) + 1;
    }

    /** A bound, counted from the end if it is negative, and brought into range. */
    private int clamp(long bound, int size) {
        int shift = stride() > 0 ? 0 : -1;
        return (int) Math.max(shift, Math.min(bound < 0 ? bound + size : bound, size + shift));
    }
}
