package host;

import gameai.BadInput;
import gameapp.host.ArgumentParser;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import py2java.runtime.PyList;

/** Reads a command's arguments with picocli. Every value stays text, which the application then checks. */
final class Arguments implements ArgumentParser {
    private static final int HELP_WIDTH = 100;

    private final CommandSpec command = CommandSpec.create();
    private CommandLine.ParseResult parsed;

    /** A parser with no options yet. */
    Arguments(String name, String description, String footer) {
        // Nothing is converted, so picocli need not load these at every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        command.name(name).interpolateVariables(false).parser().expandAtFiles(false);
        command.usageMessage().width(HELP_WIDTH).abbreviateSynopsis(true).sortOptions(false).description(description)
            .footer(footer.isEmpty() ? new String[0] : ("\n" + footer).split("\n"));
    }

    @Override
    public void addOption(PyList<String> names, String label, String arity, String description) {
        OptionSpec.Builder option = OptionSpec.builder(names.toArray(new String[0])).description(description)
            .usageHelp(names.contains("--help")).arity(arity.equals("*") ? "1" : arity);
        if (arity.equals("0")) {
            option.type(boolean.class);
        } else {
            boolean takesMany = arity.equals("*") || arity.endsWith("..2");
            option.paramLabel(label).hideParamSyntax(arity.endsWith("..2"))
                .type(takesMany ? String[].class : String.class);
        }
        command.addOption(option.build());
    }

    @Override
    public void addPositional(String label, boolean isRepeated, String description) {
        command.addPositional(PositionalParamSpec.builder().paramLabel(label).description(description).required(true)
            .index(command.positionalParameters().size() + (isRepeated ? "..*" : ""))
            .arity(isRepeated ? "1..*" : "1").type(isRepeated ? String[].class : String.class).build());
    }

    @Override
    public void addCommand(String name, String description) {
        CommandSpec listed = CommandSpec.create();
        listed.usageMessage().description(description);
        command.addSubcommand(name, listed);
    }

    @Override
    public void parse(PyList<String> arguments) {
        try {
            parsed = new CommandLine(command).parseArgs(arguments.toArray(new String[0]));
        } catch (CommandLine.ParameterException failure) {
            throw new BadInput(failure.getMessage());
        }
    }

    @Override
    public List<String> given(String name) {
        for (ArgSpec argument : parsed.matchedArgs()) {
            if (argument instanceof OptionSpec option ? List.of(option.names()).contains(name)
                    : argument.paramLabel().equals(name)) {
                return argument.stringValues();
            }
        }
        return null;
    }

    @Override
    public String helpPage() {
        return new CommandLine(command).getUsageMessage();
    }
}
