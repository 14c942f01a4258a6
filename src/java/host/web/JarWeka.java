package host.web;

import gameapp.host.Classifier;
import gameapp.host.Weka;
import host.files.OSError;
import host.jar.Resources;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import py2java.runtime.FloatList;
import py2java.runtime.PyList;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.trees.J48;
import weka.core.DenseInstance;
import weka.core.Drawable;
import weka.core.Environment;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.Utils;

/** The Weka and the data in the jar. {@code gameapp/host/web.py} says what each method does. */
public final class JarWeka implements Weka {
    private boolean isStarted;

    @Override
    public String dataFile(String name) {
        return new String(Resources.read("data/" + name), StandardCharsets.UTF_8);
    }

    @Override
    public synchronized Classifier train(String command, String arffFile, PyList<String> attributes) {
        if (!isStarted) {
            OSError.run(JarWeka::start);
            isStarted = true;
        }
        return ask(() -> {
            Instances records = new Instances(new StringReader(dataFile(arffFile)));
            for (int index = records.numAttributes() - 2; index >= 0; index--) {
                if (!attributes.contains(records.attribute(index).name())) {
                    records.deleteAttributeAt(index);
                }
            }
            records.setClassIndex(records.numAttributes() - 1);
            String[] words = Utils.splitOptions(command);
            weka.classifiers.Classifier model =
                AbstractClassifier.forName(words[0], Arrays.copyOfRange(words, 1, words.length));
            model.buildClassifier(records);
            return new Trained(model, records);
        });
    }

    /** Starts Weka with a temporary home. Left alone, it makes one in the user's, and loads any packages there. */
    private static void start() throws IOException {
        Path home = Files.createTempDirectory("santorini-weka");
        System.setProperty("weka.packageManager.loadPackages", "false");
        Environment.getSystemWide().addVariable("WEKA_HOME", home.toString());
        // As it starts, it warns that it lacks a matrix library, which neither classifier uses.
        PrintStream terminal = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        try {
            new J48().getCapabilities();
        } finally {
            System.setOut(terminal);
        }
        try (Stream<Path> made = Files.walk(home)) {
            made.forEach(path -> path.toFile().deleteOnExit());
        }
    }

    /** The result of a call of Weka, nearly all of whose methods declare that they may throw anything. */
    private static <T> T ask(Callable<T> call) {
        try {
            return call.call();
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** A model, and the records that it learned from. */
    private record Trained(weka.classifiers.Classifier model, Instances records) implements Classifier {
        @Override
        public List<String> classNames() {
            return IntStream.range(0, records.numClasses()).mapToObj(records.classAttribute()::value).toList();
        }

        @Override
        public FloatList probabilities(PyList<String> attributes, FloatList values) {
            Instance patient = new DenseInstance(records.numAttributes());
            patient.setDataset(records);
            for (int index = 0; index < values.size(); index++) {
                patient.setValue(records.attribute(attributes.get(index)), values.at(index));
            }
            FloatList probabilities = new FloatList();
            Arrays.stream(ask(() -> model.distributionForInstance(patient))).forEach(probabilities::append);
            return probabilities;
        }

        @Override
        public String graph() {
            return ask(((Drawable) model)::graph);
        }
    }
}
