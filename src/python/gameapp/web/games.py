"""Answers a page's quick questions about games. Players are 1 and 2 here, as people know them."""

from gameai.errors import BadInput
from gameapp.games.browsing import Place, nearest_turn
from gameapp.games.record import HUMAN, UNFINISHED, is_result, record_of, result_on
from gameapp.plain_data import Fields, Json, is_flag, is_text, is_texts, is_whole
from gameapp.web.boards import board_json, grid_json, ways_json
from gameapp.web.requests import game_in, history_in


def new_start(request: Fields) -> Json:
    """A new game's first position."""
    seed = request.optional("seed", is_whole, 0)
    setup, size = request.optional("setup", is_text, ""), request.optional("size", is_text, "")
    return {"start": game_in(request).start(seed, setup, size).text()}


def state(request: Fields) -> Json:
    """All that a page needs to show one place in a game: `ply` moves in, and then along any `side_line`."""
    game = game_in(request)
    history = history_in(request, game)
    place = Place(history, request.optional("ply", is_whole, len(history.moves)))
    place.try_moves(
        request.optional("side_line", is_texts, []), request.optional("may_extend", is_flag, False)
    )
    main_line, shown, view = place.main_line, place.shown.position, game.view()
    people = [seat for seat, player in enumerate(request.optional("seats", is_texts, [])) if player == HUMAN]
    legal = shown.legal_moves()
    return {
        "start": history.start.text(),
        "moves": main_line.move_texts(),
        "movers": [mover + 1 for mover in main_line.movers],
        "ply": place.ply,
        "undo_ply": nearest_turn(main_line, place.ply, -1, people),
        "redo_ply": nearest_turn(main_line, place.ply, 1, people),
        "side_line": place.side_line(),
        "side_line_movers": [mover + 1 for mover in place.shown.movers[place.ply :]],
        "position": shown.text(),
        "claims": shown.claims(),
        "grid": grid_json(view, shown),
        "board": board_json(view, shown),
        "side": shown.side_to_move() + 1,
        "legal": [shown.move_text(move) for move in legal],
        "ways": ways_json(view, shown, legal + place.shown.moves[-1:]),
        "points": [shown.points(0), shown.points(1)],
        "result": result_on(shown),
        "ending": shown.ending() if shown.is_over() else None,
    }


def edited_text(request: Fields) -> Json:
    """The notation for a board that the editor has changed. `start` is the position that it began with."""
    game = game_in(request)
    original, view = game.parse_position(request.required("start", is_text)), game.view()
    cell_count = len(view.contents(original))

    def is_one_a_cell(value: object) -> bool:
        """Whether a value has a character for each cell."""
        return isinstance(value, str) and len(value) == cell_count

    contents, owners = request.required("contents", is_one_a_cell), request.required("owners", is_one_a_cell)
    side = request.required("side", lambda value: is_whole(value) and value in (1, 2))
    return {"text": view.edited_text(original, contents, owners, side - 1)}


def saved_form(request: Fields) -> Json:
    """A game as the terminal saves it. `result` and `ending` may settle it off the board."""
    game = game_in(request)
    players = request.required("players", is_texts)
    if len(players) != 2:
        raise BadInput('a game needs two "players"')
    record = record_of(game, history_in(request, game), players)
    result = request.optional("result", is_result, UNFINISHED)
    if record.result == UNFINISHED and result != UNFINISHED:
        record.result, record.ending = result, request.required("ending", is_text)
    return record.as_json()
