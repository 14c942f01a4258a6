"""Reads what a page sends. The page holds each game and sends it whole, so the server keeps none."""

import json

from gameai.errors import BadInput
from gameai.game import Game
from gameai.registry import find_game
from gameapp.games.history import History
from gameapp.plain_data import Fields, Json, is_text, is_texts


def request_fields(parts: Json) -> Fields:
    """A request, or an object inside one."""
    return Fields(parts, 'the request has no "%s"', 'the request\'s "%s" is malformed')


def read_request(text: str) -> Fields:
    """The JSON object in some text."""
    try:
        parts = json.loads(text)
    except json.JSONDecodeError:
        parts = None
    if not isinstance(parts, dict):
        raise BadInput("the request is not a JSON object")
    return request_fields(parts)


def game_in(request: Fields) -> Game:
    """The game and rules that a request names."""
    return find_game(request.required("game", is_text), request.optional("rules", is_text, ""))


def history_in(request: Fields, game: Game) -> History:
    """All the moves of a request, played from its start."""
    start = game.parse_position(request.required("start", is_text))
    return History(start).followed_by(request.optional("moves", is_texts, []))
