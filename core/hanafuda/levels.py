"""The computer players of every game, at each level."""

import random
from collections import deque
from collections.abc import Iterator, Mapping

from hanafuda.engine.cards import Card, without
from hanafuda.engine.copying import replace
from hanafuda.engine.events import Laid
from hanafuda.engine.hand import Pending, put
from hanafuda.engine.moves import Ask, Move, Verb
from hanafuda.engine.parsing import read, require, require_between
from hanafuda.engine.view import View, require_view
from hanafuda.games.catalogue import spec_of
from hanafuda.players import MOST_PLAYOUTS, PLAYOUTS, Level
from hanafuda.players.computer import Computer
from hanafuda.players.motives import either_of
from hanafuda.players.opinion import Opinion

_MISJUDGEMENT_OF_THE_UNWARY = {Level.GENTLE: 6.0, Level.BEGINNER: 0.6}


def computer_for(view: View) -> Computer:
    return spec_of(view.game).computer()(view)


def choose_move(view: View, level: str = "regular", seed: int | str = 0, playouts: int = PLAYOUTS) -> Move:
    """Choose a move for the seat whose view this is. The same arguments give the same move."""
    return deque(think(view, level, seed, playouts), maxlen=1)[0]


def think(
    view: View, level: str, seed: int | str, playouts: int = PLAYOUTS, for_the_match: bool = True
) -> Iterator[Move]:
    """Yield the best move so far, after each short step of thought. The caller may stop at any of them."""
    return (opinion.move for opinion in _opinions(view, level, seed, playouts, for_the_match))


def consider(
    view: View, level: str = "master", seed: int | str = 0, playouts: int = PLAYOUTS, for_the_match: bool = True
) -> Iterator[Opinion]:
    """Yield what `think` does, with the other moves' values wherever `master` has searched.

    If the card can take either of two, it goes on to weigh them as it would once the card is laid.
    """
    for opinion in _opinions(view, level, seed, playouts, for_the_match):
        yield opinion
    if opinion.move.card and either_of(view, opinion.move):
        for capture in think(_once_laid(view, opinion.move.card), level, seed, playouts, for_the_match):
            yield opinion._replace(taking=capture.card)


def _once_laid(view: View, laid: Card) -> View:
    """Return the view after laying a card that leaves a choice of capture. Nothing hidden has come to light by then."""
    place, options = view.hand.index(laid), either_of(view, Move(Verb.PLAY, laid))
    return replace(
        view,
        asked=Ask.TAKE,
        moves=tuple(Move(Verb.TAKE, card) for card in options),
        hand=without(view.hand, laid),
        captures=view.captures[:place] + view.captures[place + 1 :],
        hand_sizes=put(view.hand_sizes, view.own_seat, len(view.hand) - 1),
        pending=Pending(laid, options, from_stock=False),
        log=(*view.log, Laid(view.own_seat, laid)),
    )


def _opinions(view: View, level: str, seed: int | str, playouts: int, for_the_match: bool) -> Iterator[Opinion]:
    level = read(Level, level, "level")
    require_a_move(view)
    require_between("playouts", playouts, 0, MOST_PLAYOUTS)
    chance = chance_for(view, seed)
    if len(view.moves) == 1:
        yield Opinion(view.moves[0], {})
        return
    computer = computer_for(view)
    if level in _MISJUDGEMENT_OF_THE_UNWARY:
        yield _best(computer.rate_moves(wary=False), view, chance, _MISJUDGEMENT_OF_THE_UNWARY[level])
    elif for_the_match and (move := computer.deciding_move()):
        yield Opinion(move, {})
    elif level is Level.REGULAR or not computer.is_worth_searching:
        yield _best(computer.rate_moves(wary=True), view, chance, misjudgement=0.02)
    else:
        yield from computer.master().search(for_the_match).think(playouts, chance)


def chance_for(view: View, seed: int | str) -> random.Random:
    """Return the random numbers for one decision. They depend on nothing that the seat cannot see."""
    return random.Random(f"{seed} {len(view.log)} {' '.join(view.hand)}")


def require_a_move(view: View) -> None:
    require_view(view)
    require(view.moves, f"seat {view.seat} has no move to make")


def prepare(view: View, level: str) -> None:
    """Load now what this level will need in this game, so that no step of its thought is a long one."""
    if level == Level.MASTER:
        computer_for(view).master().evaluator()


def _best(worth: Mapping[Move, float], view: View, chance: random.Random, misjudgement: float) -> Opinion:
    return Opinion(max(view.moves, key=lambda move: worth[move] + chance.gauss(0, misjudgement)), {})
