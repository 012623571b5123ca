"""The paper under every picture and the black frame over it."""

from tools.deck.palette import INK, PAPER
from tools.deck.svg import Canvas

WIDTH = 610
HEIGHT = 1000

# The picture shows from 24 to 586 across and from 24 to 976 down.
_WINDOW = "M42 24q-18 0-18 18v916q0 18 18 18h526q18 0 18-18V42q0-18-18-18z"
_EDGE = "M44 0h522a44 44 0 0 1 44 44v912a44 44 0 0 1-44 44H44a44 44 0 0 1-44-44V44A44 44 0 0 1 44 0z"
# The picture ends under the frame's middle, so that no colour fringes either of its edges.
_TRIM = "M16 16h578v968H16z"

# For `fill`: a ground of another colour than the paper's.
WHOLE_CARD = "0,0! 610,0! 610,1000! 0,1000!"


def framed(picture: Canvas) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f'<clipPath id="trim"><path d="{_TRIM}"/></clipPath>'
        f'<g clip-path="url(#trim)" stroke-linecap="round" stroke-linejoin="round">'
        f'<path fill="{PAPER}" d="{_TRIM}"/>{picture.markup()}</g>'
        f'<path fill="{INK}" d="{_EDGE}{_WINDOW}"/></svg>\n'
    )
