"""The swallow, swooping to the left in the yellow and red that the card gives it. In card coordinates."""

from tools.deck.brush import stroke, swollen
from tools.deck.geometry import Track, circle, spread
from tools.deck.palette import BLUE, CRIMSON, GOLD, INDIGO, INK, VERMILION, WHITE, YELLOW
from tools.deck.svg import Canvas

BODY = (
    "84,566! 100,542 134,528 172,536 214,560 280,588 340,648 400,738! 356,734 290,724 214,700 154,656 120,608 90,584!"
)


def _quill() -> Canvas:
    quill = Canvas()
    quill.shape(INK, "-12,0! -17,-80 -10,-150 8,-200! 17,-140 17,-70 12,0!", weight=3)
    quill.brush(BLUE, 5, "10,-50 12,-120 7,-184")
    return quill


def _covert() -> Canvas:
    covert = Canvas()
    covert.shape("currentColor", "-16,0! -20,-50 -12,-84 2,-102! 16,-78 20,-46 16,0!", weight=5.5)
    return covert


def _wing() -> Canvas:
    """A raised wing like a scythe: short at the arm, with long primaries swept back from the wrist."""
    wing = Canvas()
    quill, covert = _quill(), _covert()
    arm = Track("14,10 -8,-44 -14,-96 10,-140")
    for t in spread(0, 1, 11):
        wing.stamp(quill, arm.at(t), 92 - 44 * t**0.8, 0.44 + 1.16 * t**2.6, squash=1.6 - 1.05 * t**1.5)
    for t in spread(0, 1, 9):
        wing.stamp(covert, arm.at(t), 92 - 44 * t, 0.52 + 0.5 * t**3, squash=1 - 0.4 * t, colour=INDIGO)
    wing.shape(INK, "-16,20! -30,-40 -32,-100 -2,-152 84,-218! 22,-142 2,-92 8,-44 40,30!", weight=2)
    wing.brush(BLUE, 6, "-10,-10 -18,-90 10,-144")
    return wing


def swallow() -> Canvas:
    bird = Canvas()
    wing = _wing()
    bird.stamp(wing, 196 + 656j, 190, 0.86, flip=True)
    streamer = (1, 0.9, 0.34, 0.18, 0.1, 0)
    bird.shape(
        VERMILION,
        stroke("346,690 440,762 520,840 574,944", 40, streamer),
        stroke("336,700 396,794 436,890 456,1006", 40, streamer),
        "370,720! 446,778! 416,776! 408,816!",
        weight=4,
    )
    bird.brush(CRIMSON, 7, "384,730 430,760 470,790", "376,756 396,796 412,830")
    for at, angle, colour in ((358 + 690j, 136, INK), (336 + 700j, 142, GOLD), (348 + 698j, 136, YELLOW)):
        bird.stamp(_covert(), at, angle, 0.84, colour=colour)
    bird.shape(YELLOW, BODY)
    with bird.inside(BODY):
        bird.fill(GOLD, "130,640! 220,676 310,700 390,750! 300,780! 120,700!")
        bird.shape(VERMILION, "70,520! 130,520! 130,570! 168,600 160,640! 90,660!", weight=3)
    with bird.inside(swollen(BODY, 2)):
        bird.fill(
            INK,
            "98,530! 104,570! 140,584 170,604 150,656! 166,668! 188,628 204,606! "
            "270,632 330,684 394,744! 420,600! 200,480!",
        )
    bird.brush(BLUE, 8, "118,542 150,542 190,564", "290,612 330,654 364,704")
    bird.brush(INK, 4, "196,640 210,652 228,658", "236,650 252,664 272,672", "254,682 272,694 294,700")
    bird.stamp(wing, 230 + 590j, 2)
    bird.shape(INK, "88,569! 68,577! 90,583! 102,578!", weight=3)
    bird.pen(YELLOW, 2, "78,577 104,578")
    bird.fill(WHITE, circle(127 + 563j, 9))
    bird.fill(INK, circle(127 + 563j, 7.5))
    bird.fill(WHITE, circle(125 + 560j, 2.5))
    return bird
