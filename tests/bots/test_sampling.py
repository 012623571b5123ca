import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hanafuda import (
    DECK,
    HachiHachi,
    HachiHachiRules,
    HanaAwase,
    InvalidInput,
    KoiKoi,
    Suharabana,
    SuharaRules,
    sample_game,
    to_record,
)
from hanafuda.engine.cards import in_deck_order
from hanafuda.engine.events import Dealt, Laid, Said, Turned
from hanafuda.engine.hand import Deal
from hanafuda.engine.moves import Move
from hanafuda.games.catalogue import new_game, spec_of
from hanafuda.games.hachihachi.hand import HachiHand
from hanafuda.games.koikoi.hand import KoiKoiHand
from hanafuda.games.suharabana.events import FourShown, LaidBurden
from hanafuda.games.suharabana.hand import SuharaHand
from hanafuda.games.suharabana.seating import Seating
from tests.core.helpers import after_random_play, koikoi_dealt, koikoi_deck, random_play
from tests.core.house_rules import HOUSE_HACHIHACHI, HOUSE_HANAAWASE, HOUSE_KOIKOI, HOUSE_SUHARA

ANY_RULES = st.one_of(HOUSE_KOIKOI, HOUSE_SUHARA, HOUSE_HANAAWASE, HOUSE_HACHIHACHI)
PROPERTY = settings(max_examples=40, derandomize=True, deadline=None)


def going_on(game, seed, most=60):
    return [position for position in random_play(game, seed, most) if not position.over]


@PROPERTY
@given(ANY_RULES, st.integers(0, 999))
def test_a_sample_gives_the_same_view_holds_every_card_once_and_can_be_played_on(rules, seed):
    chance = random.Random(seed)
    for game in going_on(new_game(rules, seed), seed)[::2]:
        seat = chance.choice([None, game.turn, *range(game.seats)])
        sample = sample_game(game.view(seat), seed)
        hand = sample.current
        assert sample.view(seat) == game.view(seat)
        waiting = [hand.pending.card] if hand.pending else []
        assert in_deck_order([*sum(hand.hands + hand.piles, hand.field + hand.stock), *waiting]) == DECK
        after_random_play(sample, seed, 3)


@PROPERTY
@given(ANY_RULES, st.integers(0, 999))
def test_with_the_true_cards_the_rebuilt_game_goes_on_as_the_true_one(rules, seed):
    games = [*random_play(new_game(rules, seed), seed, 60)]
    for game, after in pairwise(games):
        support, hand = spec_of(rules.game).bot_support()(game.view(game.turn)), game.current
        sampler = support.sampler(support.view)
        for seat, held in enumerate(hand.hands):
            if held and seat != game.turn:
                assert sampler.agrees(seat, held) and {*sampler.shown_by(seat)} <= {*held}
        if hand.order and not game.result and game.asked != "show":
            rebuilt = support.rebuild(hand.hands, hand.stock, random.Random(0))
            assert rebuilt.apply(after.made.last).view(None) == after.view(None)


def replayed(sample):
    """The hand played again, by the rules alone, from the deal that the sample implies."""
    hand, log = sample.current, sample.current.log
    laid = [event for event in log if isinstance(event, Laid)]
    hands = tuple((*held, *(one.card for one in laid if one.seat == seat)) for seat, held in enumerate(hand.hands))
    stock = (*(event.card for event in log if isinstance(event, Turned)), *hand.stock)
    deal = Deal(hands, next(event for event in log if isinstance(event, Dealt)).field, stock)
    if isinstance(hand, KoiKoiHand):
        again = KoiKoiHand.start(hand.rules, hand.dealer, deal, month=hand.month)
    elif isinstance(hand, HachiHand):
        again = HachiHand.start(hand.rules, hand.dealer, deal, hand.multiplier)
    else:
        seating = Seating(hand.dealer, hand.seating.stones, hand.seating.stake)
        again = SuharaHand.start(hand.rules, hand.tori, seating, deal)
    for event in log:
        if isinstance(event, Said) and not event.forced:
            again = again.apply(Move(event.verb))
        elif isinstance(event, Laid):
            again = again.apply(Move("play", event.card))
        elif event.type == "captured" and again.pending and again.pending.card == event.card:
            again = again.apply(Move("take", event.taken[0]))
        elif event.type == "seated":
            again = again.restock(stock)
    return again


def since_the_deal(log):
    return log[[event.type for event in log].index("dealt") + 1 :]


@pytest.mark.parametrize(
    ("new", "telling"),
    [
        (lambda seed: KoiKoi.new("twelve-months", seed=seed), "laid"),
        (lambda seed: Suharabana.new(seed=seed), "laid-burden"),
        (lambda seed: Suharabana.under(SuharaRules.usual("fudawiki"), seed), "laid-burden"),
        (lambda seed: HachiHachi.under(HachiHachiRules(), seed), "declared"),
    ],
    ids=["koikoi", "suharabana", "fudawiki", "hachihachi"],
)
def test_the_rules_would_have_made_the_same_declarations_from_the_sampled_hands(new, telling):
    seen = Counter()
    for seed in range(25):
        for game in going_on(new(seed), seed, 26)[8::3]:
            sample = sample_game(game.view(None), seed)
            if game.current.order:
                assert since_the_deal(replayed(sample).log) == since_the_deal(game.current.log)
                seen.update(event.type for event in game.current.log)
    assert seen[telling] > 10


@pytest.mark.parametrize("declaration", ["nimai", "teyaku", "forced"])
def test_every_kind_of_declaration_is_explained(declaration):
    games = (game for seed in range(400) for game in going_on(Suharabana.new(seed=seed), seed, 30))
    game = next(
        game
        for game in games
        for event in game.events
        if isinstance(event, LaidBurden)
        and event.declaration == declaration
        and len(game.current.hands[event.seat]) > 1
    )
    for seed in range(10):
        assert since_the_deal(replayed(sample_game(game.view(None), seed)).log) == since_the_deal(game.current.log)


def test_whoever_showed_four_of_a_month_holds_three_and_the_stock_the_fourth():
    games = (Suharabana.under(SuharaRules(exchange_four=True), seed) for seed in range(999))
    game = next(game for game in games if isinstance(game.current.log[-2], FourShown))
    shown = game.current.log[-2]
    for seed in range(20):
        hand = sample_game(game.view(None), seed).current
        counts = [sum(card.month == shown.month for card in cards) for cards in (hand.hands[shown.seat], hand.stock)]
        assert counts == [3, 1]


def test_a_hand_that_won_as_it_was_dealt_is_held():
    game = koikoi_dealt(koikoi_deck("", "pine"))
    assert sum(card.month == 1 for card in sample_game(game.view(0)).view(1).hand) == 4


def test_unseen_cards_are_spread_evenly_and_a_seed_repeats():
    view = HanaAwase.new(seed=1).view(0)
    held = Counter(card for seed in range(700) for card in sample_game(view, seed).view(1).hand)
    assert {*held} == {*view.unseen} and min(held.values()) > 100 and max(held.values()) < 180  # 140 are expected
    assert sample_game(view, 5) == sample_game(view, 5) != sample_game(view, 6)


def test_what_cannot_be_done_is_named():
    game = KoiKoi.new(seed=1)
    with pytest.raises(InvalidInput, match="no record"):
        to_record(after_random_play(sample_game(game.view(0)), most=40))
    with pytest.raises(InvalidInput, match="the game is over"):
        sample_game(game.resign(0).view(0))
    with pytest.raises(InvalidInput, match="expected a view"):
        sample_game(game)
    with pytest.raises(InvalidInput, match="no deal"):
        sample_game(replace(game.view(0), hand_sizes=(8, 40)))


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(ANY_RULES, st.integers(0, 999))
@example(SuharaRules(exchange_four=True), 124)
def test_the_true_hands_are_among_every_sharing(rules, seed):
    for game in random_play(new_game(rules, seed), seed, 60):
        sampler = spec_of(rules.game).bot_support().sampler(game.view(game.turn), reads_play=True)
        if not game.result and sampler.most_sharings <= 300:
            found = [[*map(set, hands)] for (hands, _), weight in sampler.every_sharing() if weight > 0]
            assert found.count([*map(set, game.current.hands)]) == 1
