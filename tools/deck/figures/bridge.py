"""The yatsuhashi, a footbridge of planks laid zigzag over the marsh. In card coordinates."""

from tools.deck.geometry import Point, Track, points
from tools.deck.palette import BLUE, CRIMSON, GOLD, INDIGO, INK, ORANGE, SKY, STRAW, VERMILION, YELLOW
from tools.deck.svg import Canvas

PLANKS = 3


def water(card: Canvas) -> None:
    card.shape(INDIGO, "0,560! 120,540 300,520 460,500 610,510! 610,1000! 0,1000!")
    ripple = Canvas()
    ripple.brush(SKY, 7, "-100,4 -50,-6 10,4 70,-4 100,-2")
    ripple.brush(BLUE, 8, "-70,24 -20,15 40,25 110,17", "-120,-14 -60,-26 0,-17 40,-18")
    for at in points("10,790 190,716 570,700 350,960 560,900"):
        card.stamp(ripple, at)


def _post(height: float) -> Canvas:
    """A round pile, its sawn top at the origin."""
    post = Canvas()
    post.brush(SKY, 6, f"-26,{height - 10} -42,{height + 4} 0,{height + 20} 44,{height + 4} 26,{height - 10}")
    post.shape(VERMILION, f"-18,0! 18,0! 18,{height}! 0,{height + 7} -18,{height}!")
    post.fill(CRIMSON, f"5,0! 18,0! 18,{height}! 5,{height + 6}!")
    post.shape(STRAW, "-18,0 -10,-8 10,-8 18,0 10,8 -10,8", weight=4)
    return post


def _span(picture: Canvas, corners: str, thickness: float) -> None:
    """One run of planks, its corners given as far left, far right, near right, near left."""
    far_left, far_right, near_right, near_left = top = points(corners)
    drop = thickness * 1j
    sides = [[a, b, b + drop, a + drop] for a, b in zip(top, [*top[1:], top[0]], strict=True)]
    picture.fill(VERMILION, *sides)
    picture.pen(INK, 6, *([*side, side[0]] for side in sides if side[0].real > side[1].real))
    picture.fill(GOLD, top)

    def on_deck(along: float, across: float) -> Point:
        far, near = far_left + (far_right - far_left) * along, near_left + (near_right - near_left) * along
        return far + (near - far) * across

    def streak(start: float, stop: float, across: float) -> list[Point]:
        return Track([on_deck(start, across), on_deck(stop, across)]).part(0, 1)

    picture.fill(YELLOW, [on_deck(0, 1 / 3), on_deck(1, 1 / 3), on_deck(1, 2 / 3), on_deck(0, 2 / 3)])
    grain = (
        (0.06, 0.5, 0.13),
        (0.4, 0.92, 0.22),
        (0.2, 0.7, 0.45),
        (0.55, 0.94, 0.56),
        (0.08, 0.42, 0.79),
        (0.3, 0.85, 0.88),
    )
    picture.brush(ORANGE, 5, *(streak(*line) for line in grain))
    picture.pen(INK, 4, *([on_deck(0, n / PLANKS), on_deck(1, n / PLANKS)] for n in range(1, PLANKS)))
    picture.pen(INK, 7, [*top, far_left])
    nails = (on_deck(end, (n + 0.5) / PLANKS) for end in (0.045, 0.955) for n in range(PLANKS))
    picture.pen(INK, 8, *([nail, nail + 1] for nail in nails))


def bridge() -> Canvas:
    picture = Canvas()
    post = _post(104)
    picture.stamp(post, 500 + 484j, scale=0.7)
    _span(picture, "44,592 640,486 660,556 100,672", 20)
    picture.stamp(post, 520 + 566j, scale=0.8)
    picture.stamp(post, 170 + 774j, scale=0.9)
    _span(picture, "-40,852 500,736 570,826 10,968", 27)
    picture.stamp(post, 430 + 838j, scale=1.05)
    picture.stamp(post, 190 + 900j, scale=1.2)
    # The middle span rests on the ends of the other two.
    _span(picture, "226,590 524,742 398,776 112,616", 23)
    picture.stamp(post, 78 + 640j, scale=0.85)
    return picture
