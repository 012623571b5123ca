"""A date's game, and what `master` makes of it. Neither depends on the clock, and so neither on the device."""

import zlib
from collections.abc import Callable, Iterator

from hanafuda.engine.moves import NEXT
from hanafuda.games.catalogue import new_game
from hanafuda.levels import choose_move, think
from hanafuda.players import PLAYOUTS, Level
from hanafuda.players.slices import in_slices
from ui.base.setup import Setup
from ui.games.catalogue import OFFERED, page_of
from ui.storage.days import Days
from ui.storage.documents import Documents
from ui.storage.saves import DAILY_HANDS, Purpose, Save, daily_id

SEAT = 0
_OPPONENT = Level.REGULAR
"""The opponent's level. It does not search, so a slow phone cannot weaken it."""


def deal_of(date: str) -> Save:
    rules = next(rules for game in OFFERED if (rules := page_of(game).daily_rules(DAILY_HANDS)))
    save = Save.new(Setup(rules, (SEAT,), _OPPONENT), zlib.crc32(f"daily {date}".encode()))
    return save._replace(id=daily_id(date), purpose=Purpose.DAILY, day=date)


def masters_gains(date: str) -> Iterator[tuple[int, ...]]:
    """Yield what `master` has gained in each hand so far, after each short step of its play.

    It plays for points, with its whole budget.
    """
    save = deal_of(date)
    game = new_game(save.setup.rules, save.game.shuffler.seed)
    while True:
        gains, move = tuple(hand.gains[SEAT] for hand in game.booked), NEXT
        yield gains
        if game.over:
            return
        if not game.result and game.turn == SEAT:
            for move in think(game.view(SEAT), Level.MASTER, 0, PLAYOUTS, for_the_match=False):  # noqa: B007
                yield gains
        elif not game.result:
            move = choose_move(game.view(game.turn), _OPPONENT)
        game = game.apply(move)


async def set_par(documents: Documents, date: str, is_wanted: Callable[[], bool]) -> None:
    """Work out what `master` gains on a date, and store it, so that a later `master` changes no score."""
    if not Days.load(documents).on(date).par:
        async for par in in_slices(masters_gains(date)):  # noqa: B007
            if not is_wanted():
                return
        Days.change(documents, lambda days: days.with_par(date, par))
