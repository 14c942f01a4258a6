package gameai.vectors.natives;

import gameai.vectors.Kernels;
import gameai.vectors.KernelsModule;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The twin of {@code kernels.py} in vector instructions. Every row must be {@code WIDTH} long. */
public final class VectorKernels extends Kernels {
    private static final VectorSpecies<Short> LANES = ShortVector.SPECIES_PREFERRED;
    private static final int WIDTH = (int) KernelsModule.WIDTH;
    private static final int FEWEST_LANES = 8;

    /** Refuses a processor whose vectors are so short that they would be slow, and a lane could overflow. */
    public VectorKernels() {
        if (LANES.length() < FEWEST_LANES) {
            throw new UnsupportedOperationException("vectors of " + LANES.length() + " lanes");
        }
    }

    /** The hidden layer's sums after a move. */
    @Override
    public void update(short[] result, short[] before, short[] removed, short[] added, short[] built) {
        for (int unit = 0; unit < WIDTH; unit += LANES.length()) {
            ShortVector.fromArray(LANES, before, unit).sub(ShortVector.fromArray(LANES, removed, unit))
                .add(ShortVector.fromArray(LANES, added, unit)).add(ShortVector.fromArray(LANES, built, unit))
                .intoArray(result, unit);
        }
    }

    /** The hidden layer's sums with eight more features. */
    @Override
    public void add_eight(short[] result, short[] before, short[] one, short[] two, short[] three, short[] four,
                          short[] five, short[] six, short[] seven, short[] eight) {
        for (int unit = 0; unit < WIDTH; unit += LANES.length()) {
            ShortVector.fromArray(LANES, before, unit)
                .add(ShortVector.fromArray(LANES, one, unit)).add(ShortVector.fromArray(LANES, two, unit))
                .add(ShortVector.fromArray(LANES, three, unit)).add(ShortVector.fromArray(LANES, four, unit))
                .add(ShortVector.fromArray(LANES, five, unit)).add(ShortVector.fromArray(LANES, six, unit))
                .add(ShortVector.fromArray(LANES, seven, unit)).add(ShortVector.fromArray(LANES, eight, unit))
                .intoArray(result, unit);
        }
    }

    /** The output after a move. Each lane keeps a 16-bit total, and these are widened once at the end. */
    @Override
    public long score(short[] before, short[] removed, short[] added, short[] built,
                      short[] first, short[] second, short[] third, short[] fourth, short[] output) {
        ShortVector totals = ShortVector.zero(LANES);
        for (int unit = 0; unit < WIDTH; unit += LANES.length()) {
            ShortVector clipped = ShortVector.fromArray(LANES, before, unit)
                .sub(ShortVector.fromArray(LANES, removed, unit)).add(ShortVector.fromArray(LANES, added, unit))
                .add(ShortVector.fromArray(LANES, built, unit)).add(ShortVector.fromArray(LANES, first, unit))
                .add(ShortVector.fromArray(LANES, second, unit)).add(ShortVector.fromArray(LANES, third, unit))
                .add(ShortVector.fromArray(LANES, fourth, unit))
                .max((short) 0).min((short) KernelsModule.ACTIVATION_TOP);
            totals = totals.add(clipped.mul(clipped).lanewise(VectorOperators.ASHR, KernelsModule.SQUARE_SHIFT)
                .mul(ShortVector.fromArray(LANES, output, unit))
                .lanewise(VectorOperators.ASHR, KernelsModule.PRODUCT_SHIFT));
        }
        IntVector pairs = totals.reinterpretAsInts();
        return pairs.lanewise(VectorOperators.LSHL, Short.SIZE).lanewise(VectorOperators.ASHR, Short.SIZE)
            .add(pairs.lanewise(VectorOperators.ASHR, Short.SIZE)).reduceLanes(VectorOperators.ADD);
    }
}
