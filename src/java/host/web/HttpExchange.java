package host.web;

import gameapp.host.Exchange;
import gameapp.host.LineReader;
import host.files.Lines;
import host.files.OSError;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.input.BoundedInputStream;

/** One request and its response. */
record HttpExchange(Context context) implements Exchange {
    /** The body refuses to be read past the limit, whether or not its length was announced. */
    @Override
    public LineReader body(long mostBytes) {
        String refusal = "it is larger than the limit of " + (mostBytes >> 20) + " MB";
        if (context.req().getContentLengthLong() > mostBytes) {
            throw new ContentTooLargeResponse(refusal);
        }
        return OSError.from(() -> new Lines(BoundedInputStream.builder().setInputStream(context.bodyInputStream())
            .setMaxCount(mostBytes + 1).setOnMaxCount((most, count) -> {
                throw new ContentTooLargeResponse(refusal);
            }).get()));
    }

    @Override
    public void respond(long status, String json) {
        context.status((int) status).contentType(ContentType.APPLICATION_JSON)
            .result(json.getBytes(StandardCharsets.US_ASCII));
    }
}
