package host.files;

import gameapp.host.Appender;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import py2java.runtime.IntList;

/** Adds to the end of a file. */
final class FileAppender implements Appender {
    private final FileOutputStream file;
    private final OutputStream stream;
    private volatile boolean isSynced = true;

    /** Opens a file, and cuts it to this length. */
    FileAppender(Path path, long keptBytes) throws IOException {
        try (FileChannel old = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            old.truncate(keptBytes);
        }
        file = new FileOutputStream(path.toFile(), true);
        stream = new BufferedOutputStream(file, 1 << 16);
    }

    @Override
    public void write(String text) {
        OSError.run(() -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    @Override
    public void writeInt16s(IntList numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * numbers.size()).order(ByteOrder.LITTLE_ENDIAN);
        for (int index = 0; index < numbers.size(); index++) {
            bytes.putShort((short) numbers.at(index));
        }
        OSError.run(() -> stream.write(bytes.array()));
    }

    @Override
    public void flush() {
        OSError.run(stream::flush);
        isSynced = false;
    }

    @Override
    public void sync() {
        if (!isSynced) {
            isSynced = true;
            OSError.run(() -> file.getFD().sync());
        }
    }

    @Override
    public void close() {
        OSError.run(stream::close);
    }
}
