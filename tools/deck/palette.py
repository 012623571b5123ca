"""The printer's inks. A short list keeps twelve months looking like one deck."""

INK = "#1a1412"
PAPER = "#f7edd5"
WHITE = "#fffdf6"
GREY = "#c9c6c0"
SLATE = "#59606b"

VERMILION = "#dc3320"
CRIMSON = "#a51c22"
CORAL = "#f0735a"
ROSE = "#ea7c96"
PINK = "#f9c3cb"

ORANGE = "#e87d22"
GOLD = "#e8ac2a"
YELLOW = "#f8d653"
STRAW = "#f0d48e"

TAN = "#cf9554"
RUSSET = "#a4552a"
BARK = "#54321f"

FOREST = "#143528"
GREEN = "#2c7446"
LEAF = "#68a553"
OLIVE = "#9ba338"

INDIGO = "#213c88"
BLUE = "#4a82bd"
SKY = "#abd0e0"

PURPLE = "#5a3391"
VIOLET = "#8f68c2"
LILAC = "#cdb6e4"

# Each month's mist has its own tint, which groups its cards when they are too small to show a leaf.
MIST = {
    "pine": "#f0cf7e",
    "plum": "#cfdde0",
    "cherry": "#c5e2d2",
    "wisteria": "#e2d3ea",
    "iris": "#b9dbe6",
    "peony": "#f7d2c6",
    "clover": "#e0e0a8",
    "grass": "#d3d2d0",
    "chrysanthemum": "#c6d0ea",
    "maple": "#f6cfa0",
    "willow": "#bfccc6",
    "paulownia": "#f5e39c",
}
