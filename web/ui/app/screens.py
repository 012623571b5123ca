"""The screen for each route. A screen's code is imported when it is first shown."""

from collections.abc import Sequence

from hanafuda.engine.parsing import require
from hanafuda.games.catalogue import GAMES, require_game
from ui.app.link import read_link
from ui.base import routes
from ui.base.downloads import Feature, Needs
from ui.base.pasted import fragment_parts
from ui.base.setup import Setup
from ui.base.shell import Screen, Shell
from ui.screens.play.screen import PlayScreen
from ui.screens.start.screen import StartScreen
from ui.storage.saved_data import SavedData
from ui.storage.saves import REMATCH

FOR_THE_START_SCREEN = Needs(GAMES)
FOR_FURTHER_SCREENS = Needs(GAMES, [Feature.SCREENS])
FOR_FRIENDS = Needs(GAMES, [Feature.SCREENS, Feature.FRIENDS])


def needs_of(route: routes.Route) -> Needs:
    """What a route's screen needs. A table needs only its own game. Any other screen may show something of each."""
    if isinstance(route, routes.Friends | routes.Classroom):
        return FOR_FRIENDS
    if isinstance(route, routes.Play) and route.game in GAMES:
        return Needs([route.game])
    return FOR_THE_START_SCREEN if isinstance(route, routes.Menu | routes.Play) else FOR_FURTHER_SCREENS


def screen_for(route: routes.Route, shell: Shell, data: SavedData, trail: Sequence[str] = ()) -> Screen:
    """Return the screen for a route. Raises `InvalidInput` for a route to something that is not there.

    `trail` has the routes by which the person came.
    """
    match route:
        case routes.Play(game):
            claim, save = data.claim(require_game(game))
            return PlayScreen(shell, data, claim, save) if save else StartScreen(shell, data)
        case routes.Rematch():
            claim, save = data.claim(REMATCH)
            return PlayScreen(shell, data, claim, save, is_new=not save.game.made) if save else StartScreen(shell, data)
        case routes.Daily(date):
            from ui.screens.daily.table import daily_screen

            return daily_screen(shell, data, date)
        case routes.Puzzles(group):
            from ui.screens.puzzles.shelf import ShelfScreen

            return ShelfScreen(data, group)
        case routes.Solve(puzzle, group):
            from ui.screens.puzzles.table import PuzzleScreen

            return PuzzleScreen(shell, data, puzzle, group)
        case routes.Friends(table):
            from ui.screens.friends.screen import FriendsScreen

            return FriendsScreen(shell, data, table)
        case routes.Classroom():
            return class_screen(route, shell, data)
        case routes.Options(game) | routes.HouseRules(game):
            from ui.screens.options.screen import OptionsScreen

            options = OptionsScreen(shell, data, shell.last_setup(require_game(game)))
            options.follow(route)
            return options
        case routes.ForAClass(game, query):
            from ui.screens.options.screen import OptionsScreen

            setup = read_link(query).setup if query else shell.last_setup(require_game(game))
            require(setup and setup.game == game, "the link names no setup of this game")
            assert setup
            options = OptionsScreen(shell, data, setup)
            options.follow(route)
            return options
        case routes.Learn(lesson) if lesson in routes.FOLDED_LESSONS:
            return screen_for(routes.Learn(routes.FIRST_HAND), shell, data)
        case routes.Learn(lesson, step, way):
            from ui.screens.lessons.course import CourseScreen
            from ui.screens.lessons.lesson import LessonScreen

            return LessonScreen(shell, data, lesson, step, way) if lesson else CourseScreen(shell, data)
        case routes.Record() | routes.Replay():  # a replay with nothing in its fragment
            from ui.screens.record.screen import RecordScreen

            return RecordScreen(data, route.game if isinstance(route, routes.Record) else "")
        case routes.Review(game_id, step):
            from ui.screens.review.screen import ReviewScreen

            save = data.finished(game_id)
            return ReviewScreen(shell, data, save, step, back=save.route if str(save.route) in trail else None)
        case routes.Scorekeeper():
            from ui.screens.scorekeeper.screen import ScorekeeperScreen

            return ScorekeeperScreen(shell, data.documents, route)
        case routes.Menu() | routes.Challenged() | routes.Seen():  # without its fragment, a link shows nothing
            return StartScreen(shell, data)
    raise LookupError(f"no screen is known for the route {route}")


def new_table(setup: Setup, shell: Shell, data: SavedData) -> Screen:
    from ui.screens.friends.screen import FriendsScreen

    return FriendsScreen(shell, data, setup)


def class_screen(
    way_in: Setup | routes.Classroom | str, shell: Shell, data: SavedData, is_afresh: bool = True
) -> Screen:
    from ui.screens.classroom.entrance import EntranceScreen

    return EntranceScreen(shell, data, way_in, is_afresh)


def is_sent(fragment: str) -> bool:
    return fragment_parts(fragment)[0] in ("replay", "rules", "table", "class", "challenge", "view")


def needs_of_sent(fragment: str) -> Needs:
    return FOR_FRIENDS if fragment_parts(fragment)[0] in ("table", "class") else FOR_FURTHER_SCREENS


def screen_for_sent(fragment: str, route: routes.Route | None, shell: Shell, data: SavedData) -> Screen:
    """Return the screen for what came in a link. Raises `InvalidInput` if a game or rules cannot be read."""
    kind, text = fragment_parts(fragment)
    if kind == "table":
        from ui.screens.friends.screen import FriendsScreen

        return FriendsScreen.for_link(shell, data, text)
    if kind == "class":
        return class_screen(text, shell, data, is_afresh=route is None)
    if kind == "view":
        from ui.screens.seen.screen import SeenScreen

        return SeenScreen(shell, text)

    from ui.screens.challenge.screen import challenge_screen
    from ui.screens.options.screen import OptionsScreen
    from ui.screens.review.screen import ReviewScreen
    from ui.storage.rule_sets import RuleSet
    from ui.storage.sharing import Challenge, read_fragment, rules_fragment

    if isinstance(sent := read_fragment(fragment), RuleSet):
        return OptionsScreen.for_sent_rules(shell, data, sent, rules_fragment(sent))
    if isinstance(sent, Challenge):
        return challenge_screen(shell, data, sent)
    step = route.step if isinstance(route, routes.Replay) and 0 <= route.step <= len(sent.game.made) else 0
    return ReviewScreen(shell, data, sent, step, is_sent=True)
