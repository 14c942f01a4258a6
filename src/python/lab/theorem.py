"""Proves that the first player wins when the players place their workers: `python -m lab.theorem`.

The first player places on FIRST_PLACEMENT. Step 1 solves each reply, leaving out mirror images, and keeps the
upper part of each proof: together these are the opening book. Step 2 takes every reply, mirror images too,
writes out the whole strategy that the book and the solver play, and has the checker pass it.
Both steps keep their results as they go, so a stopped run resumes.
"""

import argparse
import hashlib
import os
import shutil
import struct
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import gameai
from gameai.position import Position
from gameai.registry import find_game
from gameai.santorini.champion import book
from gameai.santorini.champion.placement import distinct_placements
from gameai.santorini.position import board_of
from lab.files import save
from lab.jar import JAR, run_json, with_files
from lab.options import positive
from lab.resumable import run_resumably
from lab.solving import Json, in_batches, solve_all

FIRST_PLACEMENT = "c4,d3"
WORK = Path("runs/theorem")
SOLVER_OPTIONS = ["--threads", 1, "--table", 512]
CHECKS_PER_BATCH = 16  # A JVM takes seconds to reach full speed, so each is given several proofs.


def after_first_placement() -> Position:
    """The position in which the second player is to place."""
    start = find_game("santorini", book.BOOK_RULES).start(0, "choose", "")
    return start.after(start.parse_move(FIRST_PLACEMENT))


def positions_after(replies: Sequence[int]) -> list[str]:
    """The position that each reply leads to."""
    placed = after_first_placement()
    return [placed.after(reply).text() for reply in replies]


def digest(content: bytes) -> str:
    """A short hash, for a folder's name."""
    return hashlib.sha256(content).hexdigest()[:8]


def make_book(work: Path, workers: int) -> tuple[bytes, list[Json]]:
    """Step 1: the book's file, and each reply's part of it."""
    placed = after_first_placement()
    positions = positions_after(distinct_placements(board_of(placed), placed.legal_moves()))
    # Where the book may end depends on the champion's code and weights, so a changed one starts afresh.
    shipped = Path(gameai.__file__).parent / book.BOOK_PATH
    champion = [file for file in sorted(shipped.parent.glob("*.*")) if file != shipped]
    folder = work / f"book-{digest(b''.join(file.read_bytes() for file in champion))}"
    parts = in_batches(positions, 1, book_parts, folder, workers)
    top = book.book_entry(board_of(placed), 1 + max(part["plies"] for part in parts))
    return book_file([top, *(entry for part in parts for entry in part["entries"])]), parts


def book_parts(positions: Sequence[str], _: Path) -> list[Json]:
    """The entries that each position calls for."""
    return [run_json("book", "--position", position, *SOLVER_OPTIONS) for position in positions]


def book_file(entries: list[int]) -> bytes:
    """The format that `book.Book` reads. Of two entries for one position, the one with fewer plies stays."""
    by_position = {entry & ~book.PLIES_MASK: entry for entry in sorted(entries, reverse=True)}
    highest_first = struct.pack(f">{len(by_position)}q", *sorted(by_position.values()))
    values = struct.unpack(f">{len(by_position) * book.VALUES_PER_ENTRY}h", highest_first)
    return struct.pack(f"<{1 + len(values)}h", book.FORMAT_VERSION, *values)


def check(jar: Path, keep: bool, positions: Sequence[str], folder: Path) -> list[Json]:
    """Step 2 for some replies: write each whole strategy into a folder, and check it."""
    results = solve_all(positions, "--proof", folder, "--verify", folder, *SOLVER_OPTIONS, jar=jar)
    for number, result in enumerate(results, 1):
        if result["winner"] != 1:
            raise RuntimeError(f"the first player is not proved to win {result['position']}")
        result["bytes"] = (folder / f"{number}.txt").stat().st_size
    if not keep:
        shutil.rmtree(folder)
    return [{key: result[key] for key in ("position", "checked", "bytes")} for result in results]


def prove(work: Path, workers: int, keep: bool = False) -> Json:
    """Do whatever is left of both steps, leave the book in `work`, and sum the proof up."""
    content, parts = make_book(work, workers)
    save(work / "book.bin", content)
    jar = with_files(JAR, {f"gameai/{book.BOOK_PATH}": content}, work / "with-book.jar")
    positions = positions_after(after_first_placement().legal_moves())
    # The checks belong to this very book, so another one does not inherit them.
    checks = work / f"checked-{digest(content)}"
    proofs = in_batches(positions, CHECKS_PER_BATCH, partial(check, jar, keep), checks, workers)
    jar.unlink()
    return {
        "placement": FIRST_PLACEMENT,
        "replies": len(proofs),
        "distinct_replies": len(parts),
        "plies": 2 + max(part["plies"] for part in parts),
        "lines": sum(proof["checked"] for proof in proofs),
        "bytes": sum(proof["bytes"] for proof in proofs),
        "largest": max(proofs, key=lambda proof: proof["checked"]),
        "book_entries": len(content) // (2 * book.VALUES_PER_ENTRY),
        "book_bytes": len(content),
    }


def announce(arguments: argparse.Namespace) -> None:
    """Prove the theorem, state it, and install the book if that was asked for."""
    summary = prove(arguments.work, arguments.workers, arguments.keep)
    print(
        "The first player wins, by placing on {placement}, within {plies} plies. The checker passed "
        "all {replies} replies, in {lines:,} lines.".format(**summary)
    )
    if arguments.install:
        shutil.copyfile(arguments.work / "book.bin", Path(gameai.__file__).parent / book.BOOK_PATH)
        print("Installed: run `mvn -q package` to put the book in the jar")


def main() -> None:
    """Read the command line, and prove the theorem."""
    parser = argparse.ArgumentParser(
        prog="python -m lab.theorem",
        description="Prove who wins under --setup choose, and check the proof. Run it again to resume.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--work", type=Path, default=WORK, help="where the results are kept")
    parser.add_argument("--workers", type=positive, default=os.cpu_count(), help="JVMs at a time")
    parser.add_argument("--keep", action="store_true", help="keep the proof files, which take gigabytes")
    parser.add_argument("--install", action="store_true", help="replace the shipped book with this one")
    arguments = parser.parse_args()
    if not JAR.is_file():
        parser.error(f"there is no jar at {JAR}: run `mvn -q package` first")
    run_resumably("the proof", lambda: announce(arguments))


if __name__ == "__main__":
    main()
