package host.jython;

import gameai.Game;
import gameai.natives.Flag;
import host.python.Bridge;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.python.core.Py;
import org.python.core.PyList;
import org.python.core.PyObject;
import org.python.core.imp;

/** A session on the jar's Jython, in this process. */
public final class JythonBridge implements Bridge {
    private final PyObject session;
    private Consumer<List<String>> replies;

    /** Starts a session for a game, and for a user's file unless that is "". Jython starts if it has not yet. */
    public JythonBridge(Game game, String file) {
        PyObject send = new PyObject() {
            @Override
            public PyObject __call__(PyObject[] arguments, String[] keywords) {
                List<String> words = new ArrayList<>();
                arguments[0].asIterable().forEach(word -> words.add(Py.fileSystemDecode(word)));
                replies.accept(words);
                return Py.None;
            }
        };
        PyObject path = Py.fileSystemEncode(file);
        session = Interpreter.SESSION.invoke("Session",
                new PyObject[] {Py.newString(game.name), Py.newString(game.rules), path, send});
        if (!file.isEmpty()) {
            imp.importName("agentbridge.jython_imports", false).invoke("import_helpers_of", path);
        }
    }

    @Override
    public void ask(List<String> request, Flag stopRequest, Consumer<List<String>> receiver) {
        replies = receiver;
        session.invoke("answer", new PyList(request), Py.java2py(stopRequest));
    }
}
