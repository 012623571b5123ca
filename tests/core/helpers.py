"""Short ways to name cards, to stack a deck and to set up a position."""

import json
import random
from dataclasses import replace

from hypothesis import strategies as st

from hanafuda import DECK, Card, KoiKoi, KoiKoiRules, Suharabana, SuharaRules, from_record, to_record
from hanafuda.engine.moves import Ask
from hanafuda.engine.shuffler import Shuffler
from hanafuda.engine.trail import Trail
from hanafuda.games.koikoi.game import Standing
from hanafuda.games.koikoi.hand import KoiKoiHand
from hanafuda.games.suharabana.hand import SuharaHand
from hanafuda.games.suharabana.ledger import Ledger
from hanafuda.games.suharabana.seating import Seating

PRESETS = ("basic", "hayate", "kuroto", "twelve-months", "eight-rounds")
ALL_MOVES = [
    *(f"{verb} {card}" for verb in ("play", "take", "show") for card in DECK),
    *("koikoi", "stop", "join", "drop", "chase", "pass", "yield", "refuse", "next"),
    *("sage", "shobu", "cancel", "mizuten", "look"),
]

POETRY = "pine-ribbon plum-ribbon cherry-ribbon"
BLUE = "peony-ribbon chrysanthemum-ribbon maple-ribbon"
NINE_CHAFF = "pine-1 pine-2 plum-1 plum-2 cherry-1 cherry-2 wisteria-1 wisteria-2 peony-1"


def cards(text):
    """Cards by id, by a face that only one card has (`crane`), or all four of a plant (`pine`)."""
    found = []
    for word in text.split():
        named = [card for card in DECK if word in (card, *card.split("-"))]
        assert len(named) == 1 or word == named[0].plant, word
        found += named
    return tuple(found)


def card(text):
    (only,) = cards(text)
    return only


def play(game, *moves):
    """Make moves, whose cards may be named as for `cards`."""
    for move in moves:
        verb, _, name = move.partition(" ")
        game = game.apply(f"{verb} {card(name)}" if name else verb)
    return game


def moves(game):
    return [str(move) for move in game.moves]


def events(game, kind):
    """The events of one kind that the last move brought about."""
    return [event for event in game.events if isinstance(event, kind)]


def values(yaku):
    return {made.id: made.value for made in yaku}


def random_play(game, seed=0, most=100_000):
    """This game, and every later one that random moves lead to."""
    chance = random.Random(seed)
    yield game
    for _ in range(most):
        if game.over:
            return
        game = game.apply(chance.choice(game.moves))
        yield game


def after_random_play(game, seed=0, most=100_000):
    *_, last = random_play(game, seed, most)
    return last


def through_json(game):
    return from_record(json.loads(json.dumps(to_record(game))))


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 14)
    | st.integers()
    | st.floats()
    | st.text(max_size=3)
    | st.sampled_from([*map(str, DECK), "play pine-1", "stop", "next", "drop", "koikoi", "suharabana", "main"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


def mutated(data, value):
    """A JSON object or list with one part, at any depth, dropped, repeated or replaced. `data` is Hypothesis's."""
    changed = value.copy()
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    change = data.draw(st.sampled_from(["deeper", "deeper", "replace", "drop", "repeat"]))
    if change == "deeper" and value[key] and isinstance(value[key], dict | list):
        changed[key] = mutated(data, value[key])
    elif change == "drop":
        del changed[key]
    elif change == "repeat" and isinstance(value, list):
        changed.append(value[key])
    else:
        changed[key] = data.draw(JSON_VALUES)
    return changed


def stacked(sizes, *groups):
    """A deck that deals these groups, each filled up to its size with months that it has not got."""
    dealt = [list(cards(group)) for group in groups] + [[] for _ in sizes[len(groups) :]]
    rest = [card for card in DECK if not any(card in group for group in dealt)]
    for group, size in zip(dealt, sizes, strict=True):
        while len(group) < size:
            months = [card.month for card in rest]
            fitting = (card for card in rest if all(card.month != held.month for held in group))
            group.append(max(fitting, key=lambda card: months.count(card.month)))
            rest.remove(group[-1])
    return (*(card for group in dealt for card in group), *rest)


def koikoi_deck(*hands, field="", players=2):
    return stacked([16 // players] * players + [8], *hands, *[""] * (players - len(hands)), field)


def koikoi_dealt(*decks, preset="basic", players=2, dealer=0, show_cards=False, **options):
    """A match whose first decks are these."""
    draw = list(cards("cherry-1 moon grass-1")[: players - 1])
    draw.insert(dealer, Card.CURTAIN)
    rules = KoiKoiRules.of_preset(preset, players=players, show_cards=show_cards).changed(options)
    return KoiKoi.start(rules, Shuffler(0, (tuple(draw), *decks)))


def koikoi_at(
    preset="kuroto", *, hands, field="", stock, piles=("", ""), turn=0, calls=(0, 0), standing=None, month=1, **options
):
    """A hand that seat 0 dealt, at the start of a turn. Cards that are not named take no part."""
    rules = replace(KoiKoiRules.of_preset(preset, players=len(hands)), **options)
    hand = KoiKoiHand(
        rules=rules,
        month=month,
        phase=Ask.PLAY,
        order=tuple(range(len(hands))),
        dealer=0,
        turn=turn,
        hands=tuple(map(cards, hands)),
        shown=((),) * len(hands),
        field=cards(field),
        stock=cards(stock),
        piles=tuple(map(cards, piles)),
        pile_before_turn=cards(piles[turn % 2]),
        calls=calls,
    )
    standing = standing or Standing((rules.mon, rules.mon))
    history = Trail([standing.mon * (len(hands) // 2)])
    return KoiKoi(rules=rules, current=hand, shuffler=Shuffler(0), standing=standing, score_history=history)


def sanko_made(preset="kuroto", *, by=0, pile="", **position):
    """Seat `by` has just added the crane to the moon and the phoenix, and has a card left."""
    step = -1 if by else 1
    hands, piles = ("crane iris-1", "maple-1 maple-2")[::step], (f"moon phoenix {pile}", "")[::step]
    game = koikoi_at(preset, hands=hands, field="pine-1", stock="clover-1 plum", piles=piles, turn=by, **position)
    return play(game, "play crane")


def hands_run_out(preset, **position):
    """Seat 1 has just laid the last card in hand, and taken nothing."""
    position = {"stock": "plum-1 clover-1 grass-1", **position}
    return play(koikoi_at(preset, hands=("", "iris-1"), turn=1, **position), "play iris-1")


def suhara_deck(*hands, field="", players=4):
    return stacked([7] * players + [6], *hands, *[""] * (players - len(hands)), field)


def suhara_dealt(*shuffles, dealer=0, **options):
    """A game whose shuffles after the draw are these."""
    rules = SuharaRules(**options)
    draw = stacked([1] * rules.players, *("phoenix" if seat == dealer else "" for seat in range(rules.players)))
    return Suharabana.start(rules, Shuffler(0, (draw, *shuffles)))


def ledger_of(stones=(50, 50, 50, 50), borrowed=None, months_played=0):
    return Ledger(stones, borrowed or (0,) * len(stones), (0,) * len(stones), months_played)


def suhara_at(*, hands, field="", stock, piles=("", "", ""), turn=0, dealer=0, ledger=None, **options):
    """Seats 0, 1 and 2 play, at the start of a turn. Cards that are not named take no part."""
    ledger = ledger or ledger_of()
    rules = SuharaRules(players=len(ledger.stones), **options)
    sitting_out = ((),) * (rules.players - 3)
    hand = SuharaHand(
        rules=rules,
        tori=ledger.tori,
        seating=Seating(dealer, ledger.stones, ledger.stake, (0, 1, 2), passed=tuple(range(3, rules.players))),
        order=(0, 1, 2),
        dealer=dealer,
        turn=turn,
        hands=(*map(cards, hands), *sitting_out),
        field=cards(field),
        stock=cards(stock),
        piles=(*map(cards, piles), *sitting_out),
        pile_before_turn=cards(piles[turn]),
    )
    history = Trail([ledger.scores])
    return Suharabana(rules=rules, current=hand, shuffler=Shuffler(0), ledger=ledger, score_history=history)


def suhara_settled(second, third, **position):
    """A hand just ended, with these piles for seats 1 and 2, and every other scoring card in seat 0's."""
    named = cards(f"{second} {third} paulownia-1 paulownia-2")
    first = " ".join(card for card in DECK if card not in named)
    hands, piles = ("", "", "paulownia-1"), (first, second, third)
    return play(suhara_at(hands=hands, stock="paulownia-2", piles=piles, turn=2, **position), "play paulownia-1")
