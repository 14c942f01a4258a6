"""The command line: `python -m lab.cluster match|tournament ... --out DIR [--scheduler ADDRESS]`."""

import argparse
import importlib.util
import subprocess
import sys
from pathlib import Path

from lab.jar import JAR
from lab.options import positive

BAD_INPUT = 2
INTERRUPTED = 130


def parser() -> argparse.ArgumentParser:
    """This program's own options. All other arguments go to the jar."""
    options = argparse.ArgumentParser(
        prog="python -m lab.cluster",
        usage="%(prog)s match|tournament ARGUMENTS_OF_THE_JAR... --out DIR [options]",
        description="Play a match or a tournament on Dask. The same command resumes.",
        allow_abbrev=False,
    )
    options.add_argument("command", choices=["match", "tournament"])
    options.add_argument("--out", type=Path, required=True, metavar="DIR", help="where the games are saved")
    where = options.add_mutually_exclusive_group()
    where.add_argument("--scheduler", metavar="ADDRESS", help="a running cluster (default: local processes)")
    where.add_argument("--workers", type=positive, metavar="N", help="local processes (default: the cores)")
    options.add_argument(
        "--shard-pairs", type=positive, default=20, metavar="N", help="pairs of games in a job (default: 20)"
    )
    options.add_argument(
        "--jar", type=Path, default=JAR, help="the jar to send (default: the one last built)"
    )
    options.add_argument("--json", action="store_true", help="print the results as one JSON object")
    return options


def refuse(cause: str) -> int:
    """Report in one line why the run cannot go on, and give the exit status."""
    print("error:", " ".join(cause.removeprefix("error: ").split()), file=sys.stderr)
    return BAD_INPUT


def main() -> int:
    """Play what is missing, and print the results."""
    options, arguments = parser().parse_known_args()
    if importlib.util.find_spec("distributed") is None:
        return refuse("this needs Dask: pip install -e '.[cluster]'")
    if not options.jar.is_file():
        return refuse(f"there is no {options.jar}: run `mvn -q package`, or give --jar")
    from lab.cluster.matches import Contest
    from lab.cluster.worker import JobFailed

    contest = Contest([options.command, *arguments], options.out, options.jar)
    try:
        contest.play(options.scheduler, options.workers, options.shard_pairs)
        report = contest.merge(*(["--json"] if options.json else []))
        sys.stderr.write(report.stderr)
        sys.stdout.write(report.stdout)
    except subprocess.CalledProcessError as failure:
        return refuse(failure.stderr)
    except (JobFailed, OSError, ValueError) as failure:
        return refuse(str(failure))
    except KeyboardInterrupt:
        print("Stopped. The same command resumes.", file=sys.stderr)
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
