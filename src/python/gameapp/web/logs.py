"""Reads a match's or a tournament's games.jsonl for the Results page, as it arrives, and keeps no moves."""

from gameai.errors import BadInput
from gameapp.games.log import GameLog
from gameapp.games.record import is_record, read_record
from gameapp.host.files import LineReader
from gameapp.plain_data import Json
from gameapp.results.results import Results

MOST_LOG_BYTES = 512 << 20
MOST_GAMES = 200_000
ADVICE = "open the games.jsonl that match or tournament wrote with --out"


def read_results(reader: LineReader) -> Json:
    """The results as `match --json` gives them, the games, and whether a killed match left half a game.

    Each game comes with the bytes of the file that hold it, which the page sends again to replay it.
    """
    log = GameLog(reader)
    results: Results | None = None
    games: list[Json] = []
    try:
        for stored in log.objects():
            if not is_record(stored):
                raise BadInput("it is not a game")
            if log.end_byte < 0:
                raise BadInput("it is not in UTF-8: save it so")
            if len(games) == MOST_GAMES:
                raise BadInput(f"the app opens at most {MOST_GAMES} games")
            record = read_record(stored)
            results = results or Results(record.find_game(), [], None)
            results.add_stored(record)
            listed = {
                "number": record.number or len(games) + 1,
                "players": record.players,
                "result": record.result,
            }
            games.append(
                {
                    **listed,
                    "ending": record.ending,
                    "plies": len(record.moves),
                    "from": log.first_byte,
                    "to": log.end_byte,
                }
            )
    except BadInput as failure:
        raise BadInput(f"line {log.line_number}: {failure}" + ("" if games else f": {ADVICE}")) from None
    if results is None:
        raise BadInput(f"it holds no game: {ADVICE}")
    return {"results": results.as_json(), "games": games, "cut_short": log.is_torn}
