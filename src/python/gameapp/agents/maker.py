"""Makes the player that a spec names, on the quickest runtime that serves."""

from threading import RLock

from gameai.errors import BadInput
from gameai.game import Game
from gameai.registry import make_agent_with
from gameapp.agents.compiled import CompiledPlayer, FallbackPlayer
from gameapp.agents.engine import EnginePlayer
from gameapp.agents.faults import NO_START, Fault, Tolerance
from gameapp.agents.limits import LONGEST_MILLIS
from gameapp.agents.player import BuiltInPlayer, Player
from gameapp.agents.runtimes import CPYTHON, JVM, JYTHON, RuntimeChoice
from gameapp.agents.source import SourcePlayer
from gameapp.agents.spec import BUILT_IN, JAR, PACKED, PYTHON, UGI, AgentSpec
from gameapp.host.agents import Python
from gameapp.host.errors import NeedsPython
from gameapp.host.machine import Host
from gameapp.messages import one_line, tell


class PlayerMaker:
    """Makes players, and tells the user once where each of their own agents runs. Threads may share it."""

    def __init__(self, host: Host, choice: RuntimeChoice) -> None:
        """Agents will run where the user has chosen."""
        self.host = host
        self.launcher = host.launcher()
        self.choice = choice
        self.notes_told: set[str] = set()
        self.lock = RLock()

    def tell_once(self, note: str) -> None:
        """Tell the user something, unless it is empty or has been told."""
        with self.lock:
            if note and note not in self.notes_told:
                self.notes_told.add(note)
                tell(one_line(note))

    def make(self, spec: AgentSpec, game: Game) -> Player:
        """A new player, outside any match: nobody forfeits, and a search takes as long as the user waits."""
        if spec.kind == BUILT_IN:
            agent = make_agent_with(spec.target, spec.settings, game)  # This checks the settings, too.
            return (
                self.from_source(spec, game) if self.choice.is_from_source() else BuiltInPlayer(game, agent)
            )
        if spec.kind == PACKED:
            if self.choice.is_from_source():
                raise BadInput(f"the jar holds no source for {spec.target}: name its .py file instead")
            return CompiledPlayer(self.launcher.unpack(spec.target), game, "")
        if spec.kind == PYTHON:
            player = self.from_file(spec.require_file(self.host.files()), game)
            self.tell_once(player.note)
            return player
        memory = max(Tolerance().memory, self.host.heap_megabytes())
        return self.engine(spec, game, Tolerance(30_000, LONGEST_MILLIS, 60_000, memory))

    def from_source(self, spec: AgentSpec, game: Game) -> SourcePlayer:
        """A built-in agent on CPython or on Jython."""
        python = None if self.choice.runtime == JYTHON else self.choice.require_python(self.launcher)
        session = self.launcher.start_session(python, game, "")
        return SourcePlayer(session, spec.target, spec.settings, JYTHON if python is None else CPYTHON, "")

    def from_file(self, file: str, game: Game) -> Player:
        """The agent that a user's file defines."""
        wanted = self.choice.runtime
        if wanted == JYTHON:
            return self.on_jython(file, game, "")
        python = (
            self.choice.require_python(self.launcher)
            if wanted
            else self.launcher.find_python(self.choice.python)
        )
        if python is None:
            why = ", which is slow, as no Python 3 was found. Install one to have it compiled"
            return self.on_jython(file, game, why)
        return (
            self.on_python(python, file, game, "") if wanted == CPYTHON else self.compiled(python, file, game)
        )

    def compiled(self, python: Python, file: str, game: Game) -> Player:
        """A user's agent, compiled if it can be. Unless the user asked for that, CPython is the fallback."""
        compilation = self.launcher.compile(python, file)
        refusal = compilation.refusal()
        if refusal and self.choice.runtime == JVM:
            raise BadInput(f"cannot compile {refusal}")
        if refusal is not None:
            return self.on_python(python, file, game, refusal)
        note = f"{file} runs compiled, on the JVM."
        if self.choice.runtime == JVM:
            return CompiledPlayer(compilation, game, note)

        def fall_back() -> Player:
            """Start the agent on CPython instead."""
            player = self.on_python(python, file, game, compilation.give_up())
            self.tell_once(player.note)
            return player

        try:
            return FallbackPlayer(CompiledPlayer(compilation, game, note), fall_back)
        except NeedsPython:
            return fall_back()

    def on_python(self, python: Python, file: str, game: Game, refusal: str) -> Player:
        """A user's agent on their own Python. `refusal` says why it is not compiled, or is empty."""
        note = f"{file} runs on {python.title()}" + (f", not compiled: {refusal}" if refusal else ".")
        return SourcePlayer(self.launcher.start_session(python, game, file), "", "", CPYTHON, note)

    def on_jython(self, file: str, game: Game, why: str) -> Player:
        """A user's agent on the jar's Jython."""
        note = f"{file} runs on Jython 2.7{why}."
        return SourcePlayer(self.launcher.start_session(None, game, file), "", "", JYTHON, note)

    def engine(self, spec: AgentSpec, game: Game, tolerance: Tolerance) -> EnginePlayer:
        """Any agent, in a process of its own."""
        command = self.engine_command(spec, game, tolerance.memory)
        try:
            process = self.launcher.start_engine(command, tolerance.memory)
        except OSError as failure:
            raise Fault(spec.text, NO_START, str(failure)) from None
        return EnginePlayer(process, spec, tolerance, self.tell_once)

    def engine_command(self, spec: AgentSpec, game: Game, megabytes: int) -> list[str]:
        """The command that makes an agent speak UGI, or BadInput. No shell ever reads it."""
        if spec.kind == UGI:
            return self.launcher.split_command(spec.target)
        if spec.is_file():
            spec.require_file(self.host.files())
        jar = spec.target if spec.kind == JAR else None
        command = self.launcher.java_command(jar, megabytes, spec.kind in (PYTHON, PACKED))
        command += ["engine", "--game", game.name, "--rules", game.rules]
        if spec.kind != JAR:
            settings = f":{spec.settings}" if spec.settings else ""
            command += [f"--agent={spec.target}{settings}", *self.choice.options()]
        return command
