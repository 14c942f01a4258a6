"""Runs a job's Java so that it ends with its worker, even if the worker is killed outright.

The worker starts this script with a pipe as its standard input. When the worker dies, the pipe closes, and
the script kills the command that it was given.
"""

import os
import subprocess
import sys
import threading


def main(command: list[str]) -> int:
    """The command's exit status."""
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as failure:
        sys.exit(f"cannot start {command[0]}: {failure.strerror}")

    def kill_at_end_of_input() -> None:
        """Nothing is ever written to the pipe, so the read ends only when its other end closes."""
        os.read(0, 1)
        child.kill()

    threading.Thread(target=kill_at_end_of_input, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
