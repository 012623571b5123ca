import pytest

from hanafuda import DECK, HachiHachi, HanaAwase, InvalidInput, KoiKoi, Suharabana, choose_move
from tests.core.helpers import PRESETS, cards, sanko_made, suhara_at

at_each_level = pytest.mark.parametrize("level", ["beginner", "regular", "master"])

GAMES = {
    **{preset: KoiKoi.new(preset, seed=1) for preset in PRESETS},
    "pairs": KoiKoi.new("hayate", players=4, show_cards=True, seed=1),
    "suharabana-4": Suharabana.new(months=3, seed=1),
    "suharabana-5": Suharabana.new(players=5, months=3, seed=1),
    "hanaawase": HanaAwase.new(players=4, months=3, seed=1),
    "hachihachi": HachiHachi.new(players=5, months=3, seed=1),
}


def choices(game, level):
    return {str(choose_move(game.view(game.turn), level, seed)) for seed in range(5)}


@at_each_level
@pytest.mark.parametrize("name", GAMES)
def test_the_computer_makes_a_legal_move_throughout(name, level):
    game = GAMES[name]
    while not game.over and game.number <= 2:
        move = choose_move(game.view(game.turn), level, playouts=16)
        assert move in game.moves
        game = game.apply(move)


@at_each_level
def test_the_computer_takes_the_bright_that_makes_a_yaku(level):
    hands = (
        "iris-1 pine-1 plum-1 maple-1 clover-1",
        "cherry-1 iris-2 peony-1 maple-2 lightning",
        "cherry-2 pine-2 peony-2 clover-2 swallow",
    )
    piles = (
        "moon grass-1 phoenix paulownia-1",
        "cuckoo wisteria-1 cup chrysanthemum-1",
        "wisteria-ribbon wisteria-2 paulownia-2 paulownia-3",
    )
    field = "crane plum-2 curtain butterflies poet geese"
    stock = " ".join(card for card in DECK if card not in cards(" ".join((*hands, *piles, field))))
    assert choices(suhara_at(hands=hands, field=field, stock=stock, piles=piles), level) == {"play pine-1"}


@at_each_level
def test_the_computer_stops_when_that_takes_the_whole_purse(level):
    assert choices(sanko_made("hayate"), level) == {"stop"}


def test_the_same_view_level_and_seed_give_the_same_move():
    game = GAMES["basic"]
    first, again = ([choose_move(game.view(game.turn), "gentle", seed) for seed in range(30)] for _ in range(2))
    assert first == again
    assert len({*first}) > 1, "the seed must matter in this position"


def test_the_computer_refuses_an_unknown_level_and_a_seat_that_is_not_to_move():
    game = GAMES["basic"]
    with pytest.raises(InvalidInput, match="level"):
        choose_move(game.view(game.turn), "grandmaster")
    with pytest.raises(InvalidInput, match="no move"):
        choose_move(game.view(1 - game.turn))
