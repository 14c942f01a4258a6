"""The command line: `python -m py2java --source DIR --package NAME --out DIR [--extra FILE.py]`."""

import argparse
import sys
from pathlib import Path

from py2java.compiler import translate
from py2java.errors import Refusals

BAD_INPUT = 2


def main() -> int:
    """Write the Java, or list what cannot be translated and write nothing."""
    parser = argparse.ArgumentParser(prog="py2java", description="Translate typed Python into Java.")
    parser.add_argument("--source", type=Path, required=True, help="the folder that holds the package")
    parser.add_argument("--package", required=True, help="the Python package to translate")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the Java sources")
    parser.add_argument(
        "--extra", type=Path, action="append", default=[], help="a file for package useragent"
    )
    options = parser.parse_args()
    try:
        for name, text in translate(options.source, options.package, options.extra).files.items():
            path = options.out / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    except (Refusals, OSError) as failure:
        print(failure, file=sys.stderr)
        return BAD_INPUT
    return 0


if __name__ == "__main__":
    sys.exit(main())
