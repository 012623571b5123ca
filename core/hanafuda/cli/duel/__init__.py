"""`hanafuda duel`: two players on duplicate deals (see docs/programming/bots.md)."""

import json
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict

from tqdm import tqdm

from hanafuda.bots.duels import seeds_for, sides_under, until_enough
from hanafuda.bots.figures import Estimate, Round, summarise
from hanafuda.bots.progress import Progress
from hanafuda.bots.rules import rules_named
from hanafuda.bots.workers import rounds_in_order
from hanafuda.cli.duel.contenders import Contenders
from hanafuda.engine.parsing import parse_json
from hanafuda.engine.rules import Rules
from hanafuda.errors import InvalidInput
from hanafuda.games.catalogue import GAMES, game_type

_SECONDS_BETWEEN_REPORTS_TO_A_LOG = 10


def rules_for(game: str | None, preset: str | None, players: int | None, changes: Sequence[str]) -> Rules:
    options: dict[str, object] = {}
    for name, _, value in (change.partition("=") for change in changes):
        try:
            given = parse_json(value)
        except InvalidInput:
            given = value  # a word needs no quotes
        earlier = options.get(name)
        options[name] = earlier | given if isinstance(earlier, dict) and isinstance(given, dict) else given
    game = game or rules_named(preset or GAMES[0]).game
    return game_type(game).rules_type.usual(preset, players).changed(options)


def run(contenders: Contenders, deals: int, seed: int, as_json: bool) -> int:
    figures = summarise(_play(contenders, deals, seed, is_quiet=as_json))
    first, second = contenders.names
    if as_json:
        print(json.dumps({"players": [first, second], **asdict(figures)}))
        return 0
    print(f"{first} against {second}: {figures.deals} deals, {figures.hands} hands, {figures.matches} matches")
    print(f"gain a hand: {_written(figures.gain, '+.2f')}")
    print(
        f"matches won: {_written(figures.won, '.1%')}; equal players would win {1 / sides_under(contenders.rules):.0%}"
    )
    return 0


def _play(contenders: Contenders, deals: int, seed: int, is_quiet: bool) -> list[Round]:
    """Play whole matches, seed after seed, until there are enough deals. The result does not depend on the cores."""
    rounds: list[Round] = []
    seeds, is_watched = seeds_for(deals, seed), sys.stderr.isatty()
    pause = 0.1 if is_watched else _SECONDS_BETWEEN_REPORTS_TO_A_LOG
    sides, is_hidden = sides_under(contenders.rules), is_quiet and not is_watched
    last: Progress | None = None
    since = time.monotonic()
    # With `miniters` at 0, an update of nothing redraws it too. A smoothed rate would be misled by those.
    with tqdm(
        total=deals, unit="deal", leave=not is_watched, mininterval=pause, miniters=0, smoothing=0, disable=is_hidden
    ) as bar:

        def show(now: Progress) -> None:
            nonlocal last, since
            if now != last:
                last, since = now, time.monotonic()
            contenders.require_an_answer(now, time.monotonic() - since)
            bar.set_postfix_str(f"side {now.side + 1}/{sides}, hand {now.hand}, {now.moves} moves", refresh=False)
            bar.update(0)

        with closing(rounds_in_order(contenders.play_round, seeds, show)) as played:
            for finished in until_enough(played, deals):
                rounds.append(finished)
                bar.set_postfix_str("", refresh=False)
                bar.update(min(len(finished.gains), deals - bar.n))
    return rounds


def _written(estimate: Estimate, style: str) -> str:
    if estimate.low is None or estimate.high is None:
        return f"{estimate.mean:{style}} (too few deals for an interval)"
    return f"{estimate.mean:{style}} (95%: {estimate.low:{style}} to {estimate.high:{style}})"
