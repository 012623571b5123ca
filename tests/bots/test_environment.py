import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import hanafuda
from hanafuda import HachiHachiRules, HanaAwaseRules, IllegalMove, InvalidInput, KoiKoiRules, SuharaRules
from hanafuda.engine.yaku import total
from hanafuda.games.catalogue import GAMES, new_game, spec_of
from hanafuda.players.sampler import laid_by

SHORT = [
    KoiKoiRules(hands=1),
    KoiKoiRules(hands=2, players=4, show_cards=True),
    SuharaRules(months=2, players=5),
    HanaAwaseRules(months=3, players=2),
    HachiHachiRules(months=3, players=6, mizuten=True),
]


def named(rules):
    return rules if isinstance(rules, str) else f"{rules.game}-{rules.players}"


# PettingZoo excuses only its own games, by name, from these two remarks on an observation that has a mask.
@pytest.mark.filterwarnings("error", "ignore:Observation is not a NumPy array", "ignore:Observation space for each")
@pytest.mark.parametrize("rules", [*GAMES, *SHORT], ids=named)
def test_pettingzoos_own_tests_pass(rules):
    api_test(hanafuda.env(rules), num_cycles=100)
    seed_test(lambda: hanafuda.env(rules), num_cycles=50)


@pytest.mark.parametrize("rules", SHORT, ids=named)
def test_the_mask_is_the_legal_moves_and_the_rewards_are_the_gains(rules):
    env, chance = hanafuda.env(rules), random.Random(0)
    env.reset(seed=np.int64(5))
    assert env.game == new_game(rules, 5)
    earned = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        earned[agent] += reward
        actions = np.flatnonzero(observation["action_mask"])
        assert sorted(env.moves[action] for action in actions) == sorted(env.game.moves)
        env.step(None if terminated else chance.choice(actions))
    assert [*earned.values()] == [*map(sum, zip(*(hand.gains for hand in env.game.booked), strict=True))]
    assert any(earned.values())


def as_documented(view):
    """The table in docs/programming/bots.md, from a view alone."""
    count, support = len(view.hand_sizes), spec_of(view.game).bot_support()(view)
    seats = [(view.seat + step) % count for step in range(count)]
    planes = [view.hand, view.field, view.pending[:1] if view.pending else ()]
    numbers = [view.month == month for month in range(1, 13)] + [view.number, view.stock_size]
    for seat in seats:
        planes += view.piles[view.pile_of[seat]], laid_by(view, seat), support.sampler(view).shown_by(seat)
        place = view.order.index(seat) + 1 if seat in view.order else 0
        numbers += view.scores[seat], view.hand_sizes[seat], place, seat == view.dealer, seat == view.turn
    if view.game == "koikoi":
        by_side = view.calls, view.stop_pays, view.standing.bouts_won
        numbers += [one[seat % 2] for one in by_side for seat in seats[:2]] + [view.standing.hands_in_bout]
    elif view.game == "suharabana":
        for seat in seats:
            numbers += view.ledger.stones[seat], view.ledger.borrowed[seat]
            numbers += seat in view.seating.joined, seat in view.seating.dropped, seat == view.seating.chaser
        numbers.append(view.seating.stake.rate)
    elif view.game == "hachihachi":
        for seat in seats:
            numbers += total(view.reckoning.teyaku[seat]), total(view.called_with[seat])
            numbers += seat in view.seating.joined, seat in view.seating.dropped
        numbers.append(view.multiplier.times)
    return [card in plane for plane in planes for card in hanafuda.DECK] + numbers


@pytest.mark.parametrize("rules", [*SHORT, KoiKoiRules.of_preset("eight-rounds")], ids=named)
def test_every_observation_is_as_documented_and_follows_from_the_view_alone(rules):
    env, chance = hanafuda.env(rules), random.Random(0)
    for seed in range(4):
        env.reset(seed=seed)
        for _ in env.agent_iter():
            # Some positions go unobserved, and some are observed by those who are not to move.
            for agent in chance.sample(env.possible_agents, chance.randrange(3)):
                seen, view = env.observe(agent), env.view(agent)
                assert seen["observation"].tolist() == as_documented(view)
                assert {env.moves[action] for action in np.flatnonzero(seen["action_mask"])} == {*view.moves}
                seen["observation"][:] = 7  # a learner may write to what it is given
            env.step(None if env.game.over else env.moves.index(chance.choice(env.game.moves)))


def test_the_cards_that_win_the_last_hand_as_dealt_are_observed():
    env = hanafuda.env(KoiKoiRules(hands=2))
    env.reset(seed=21)
    while not env.game.over:
        env.step(env.moves.index(env.game.moves[0]))
    assert env.game.result.ending == "teshi"
    for agent in env.agents:
        assert env.observe(agent)["observation"].tolist() == as_documented(env.view(agent))


def test_misuse_is_named_and_loses_nothing():
    env = hanafuda.env(render_mode="ansi")
    with pytest.raises(InvalidInput, match="reset"):
        env.step(0)
    env.reset(seed=1)
    game = env.game
    for action, error in ((-1, InvalidInput), (None, InvalidInput), (len(env.moves) - 1, IllegalMove)):
        with pytest.raises(error):
            env.step(action)
    assert env.game is game and game.current.field[0] in env.render()
