"""The lead of one player over another, judged move by move. It needs far fewer hands than a duel does.

Both are asked at every turn of a game's first hand. Where they disagree, each move is played out by `master`'s network
in the same worlds, and the hand goes on with either. The differences add up to what one seat gains in a hand by the
first player's moves. That rests on the network's play and on the sampler, so `strength` has the last word.
"""

import random
from functools import partial
from itertools import islice

from hanafuda.bots.duels import sides_under
from hanafuda.bots.figures import gain_a_hand
from hanafuda.engine.rules import Rules
from hanafuda.games.catalogue import new_game
from hanafuda.levels import computer_for
from tools.benchmarks.contest import bot_named, over_the_seeds, parser_for, rules_in, shown


def lead_in_a_hand(first: str, second: str, rules: Rules, worlds: int, seed: int) -> float:
    game, chance, lead = new_game(rules, seed), random.Random(f"lead {seed}"), 0.0
    while game.turn is not None and not game.result:
        view = game.view(game.turn)
        ours, theirs = bot_named(first)(view), bot_named(second)(view)
        if ours != theirs and (computer := computer_for(view)).is_worth_searching:
            differences = computer.master().search(for_the_match=False).differences(ours, theirs, game.turn, chance)
            lead += sum(islice(differences, worlds)) / worlds * computer.points_for_one
        game = game.apply(chance.choice((ours, theirs)))
    return lead / sides_under(rules)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--worlds", type=int, default=120, help="the worlds in which a disagreement is played out")
    options = parser.parse_args()
    lead = partial(lead_in_a_hand, options.first, options.second, rules_in(options), options.worlds)
    leads = over_the_seeds(lead, options)
    print(f"{len(leads)} hands: lead {shown(gain_a_hand([[lead] for lead in leads]), '+.2f')}")


if __name__ == "__main__":
    main()
