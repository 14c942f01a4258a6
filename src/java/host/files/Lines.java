package host.files;

import gameapp.host.LineReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Reads lines of bounded length, and counts their bytes. A BufferedReader does neither. */
public final class Lines implements LineReader {
    private final InputStream stream;
    private final boolean isUtf8;
    private final byte[] buffer = new byte[1 << 16];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int next;
    private int end;
    private long bytesRead;

    /** Reads this stream, whose byte order mark is dropped. */
    public Lines(InputStream source) throws IOException {
        BOMInputStream unmarked = BOMInputStream.builder().setInputStream(source)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE).get();
        ByteOrderMark mark = unmarked.getBOM();
        isUtf8 = mark == null || mark.equals(ByteOrderMark.UTF_8);
        bytesRead = mark == null ? 0 : mark.length();
        stream = isUtf8 ? unmarked : ReaderInputStream.builder().setCharset(StandardCharsets.UTF_8)
            .setReader(new InputStreamReader(unmarked, mark.getCharsetName())).get();
    }

    @Override
    public String readLine(long mostBytes) {
        line.reset();
        while (line.size() < mostBytes && hasMore()) {
            int start = next;
            int stop = (int) Math.min(end, start + mostBytes - line.size());
            while (next < stop && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            line.write(buffer, start, next - start);
            if (next < stop) {
                byte ending = buffer[next++];
                line.write(ending);
                if (ending == '\r' && hasMore() && buffer[next] == '\n') {
                    line.write(buffer[next++]);
                }
                break;
            }
        }
        bytesRead += line.size();
        return line.size() == 0 ? null : line.toString(StandardCharsets.UTF_8);
    }

    /** Whether any byte is left. The buffer is filled if it is used up. */
    private boolean hasMore() {
        if (next >= end) {
            next = 0;
            end = OSError.from(() -> stream.read(buffer));
        }
        return next < end;
    }

    @Override
    public long bytesRead() {
        return isUtf8 ? bytesRead : -1;
    }

    @Override
    public void close() {
        OSError.run(stream::close);
    }
}
