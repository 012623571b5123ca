"""The bit-mask hands are held to the readable rules, with every option on."""

import random
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from hanafuda import DECK, SuharaRules, choose_move
from hanafuda.engine.moves import Move, Verb
from hanafuda.games.catalogue import new_game
from hanafuda.games.koikoi.rules import PRESETS
from hanafuda.levels import computer_for
from hanafuda.players.fast.layout import INDEX
from tests.core.house_rules import HOUSE_HACHIHACHI, HOUSE_HANAAWASE, HOUSE_KOIKOI, HOUSE_SUHARA

quick = settings(derandomize=True, deadline=None, max_examples=80, database=None)
seeds = st.integers(0, 10**9)


def worlds_of(game):
    return computer_for(game.view(game.turn)).master().worlds()


def first_move(fast, option):
    if option.card < 0:
        return Move(fast.verb(option))
    return Move(Verb.TAKE, fast.layout.cards(option.taken)[0]) if fast.asked else Move(Verb.PLAY, DECK[option.card])


def chosen(game, fast, options, chance):
    """Play on more often than not, and take what a beginner would half of the time, to reach the rarer endings."""
    if options[0].card < 0:
        return options[0] if chance.random() < 0.6 else chance.choice(options)
    move = choose_move(game.view(game.turn), "beginner") if chance.random() < 0.5 else chance.choice(game.moves)
    return chance.choice([option for option in options if first_move(fast, option) == move])


def play_alike(game, seed):
    """Play a hand in both forms with the same moves, and compare. Return the game, and each fast form's payoffs.

    One fast hand plays from the start, and another is taken up from the view at each move.
    """
    chance = random.Random(seed)
    while not (game.result or computer_for(game.view(game.turn)).is_worth_searching):
        game = game.apply(chance.choice(game.moves))
    fasts = []
    while not game.result:
        hand = game.current
        fasts = [*fasts[:2], *fasts[2:][-3:], worlds_of(game).laid_out(hand.hands, hand.stock)]
        options = fasts[0].options()
        assert {first_move(fasts[0], option) for option in options} == {*game.moves}
        for fast in fasts:
            assert (fast.over, fast.turn, {*fast.options()}) == (False, hand.turn, {*options})
            assert fast.prospects(options) == fasts[0].prospects(options)
        option = chosen(game, fasts[0], options, chance)
        game = game.apply(first_move(fasts[0], option))
        if game.current.pending and not game.current.pending.from_stock:
            game = game.apply(Move(Verb.TAKE, fasts[0].layout.cards(option.taken)[0]))
        for fast in fasts:
            if not hand.order:
                fast.stock = [INDEX[card] for card in reversed(game.current.stock)]
            fast.make(option)
            assert [fast.layout.cards(pile) for pile in fast.piles] == [*game.current.piles]
    assert all(fast.over for fast in fasts)
    return game, {fast.payoffs() for fast in fasts}


@quick
@given(st.sampled_from([*PRESETS.values()]) | HOUSE_KOIKOI, seeds)
def test_a_fast_hand_of_koikoi_goes_and_scores_as_the_readable_one(rules, seed):
    game = new_game(replace(rules, dealt_hands=None), seed)
    standing = game.standing._replace(hands_in_bout=seed % 12)
    game, payoffs = play_alike(
        replace(game, standing=standing, current=replace(game.current, month=standing.month)), seed
    )
    result = game.result
    sign = 0 if result.winner is None else 1 - 2 * (result.winner % 2)
    assert payoffs == {((sign * result.score.mon, -sign * result.score.mon) * (rules.players // 2), ())}


# The usual burdens have a quick form of their own, and random house rules seldom leave them as they are.
@quick
@given(st.sampled_from([SuharaRules(), SuharaRules(players=5)]) | HOUSE_SUHARA, st.integers(1, 12), seeds)
def test_a_fast_hand_of_suharabana_goes_and_settles_as_the_readable_one(rules, tori, seed):
    game = new_game(rules, seed)
    game, payoffs = play_alike(replace(game, current=replace(game.current, tori=tori)), seed)
    assert payoffs == {(tuple(map(game.result.gain, range(game.seats))), game.result.gratuity)}


@quick
@given(HOUSE_HANAAWASE | HOUSE_HACHIHACHI, seeds)
def test_a_fast_hand_of_a_counting_game_goes_and_pays_as_the_readable_one(rules, seed):
    game, payoffs = play_alike(new_game(rules, seed), seed)
    assert payoffs == {(game.result.gains, ())}
