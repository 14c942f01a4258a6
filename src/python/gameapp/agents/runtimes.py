"""Where agents run."""

from dataclasses import dataclass

from gameai.errors import BadInput
from gameapp.host.agents import Launcher, Python

JVM, CPYTHON, JYTHON = "jvm", "cpython", "jython"
RUNTIMES = (JVM, CPYTHON, JYTHON)  # The quickest first.


@dataclass
class RuntimeChoice:
    """What the user has said about where agents run."""

    runtime: str | None = None  # None for the quickest that serves.
    python: str | None = None  # The command of the Python 3 to use, or None to look for one.

    def is_from_source(self) -> bool:
        """Whether even the built-in agents run from their Python source."""
        return self.runtime in (CPYTHON, JYTHON)

    def options(self) -> list[str]:
        """The options that say the same to another process."""
        options = [f"--runtime={self.runtime}"] if self.runtime else []
        return options if self.python is None else [*options, f"--python={self.python}"]

    def require_python(self, launcher: Launcher) -> Python:
        """The Python 3 to use, where nothing else will do."""
        python = launcher.find_python(self.python)
        if python is None:
            advice = "install it from python.org, or name it with --python"
            raise BadInput(f"this --runtime needs Python 3: {advice}")
        return python
