"""The interface's colours, named by meaning."""

from cruor.rules.definitions import Colour

BACKGROUND: Colour = (0, 0, 0)
TEXT: Colour = (225, 220, 210)
FAINT: Colour = (150, 146, 140)
RULE: Colour = (96, 92, 90)
TITLE: Colour = (255, 236, 180)
KEY: Colour = (250, 205, 80)
GOOD: Colour = (125, 215, 110)
BAD: Colour = (255, 115, 100)
WARNING: Colour = (250, 170, 70)
HP: Colour = (215, 60, 60)
MANA: Colour = (95, 140, 250)
BLOOD: Colour = (240, 45, 45)

#: A colour is dim if all its channels are below this. Anything in view should not be dim.
LEAST_BRIGHT = 140


def dimmed(colour: Colour, share: float = 0.55) -> Colour:
    red, green, blue = (int(part * share) for part in colour)
    return red, green, blue


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    """Returns the colour that is `share` of the way from one to the other."""
    red, green, blue = (int(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def scaled(colour: tuple[float, float, float], brightness: float) -> Colour:
    """Returns the colour of the same hue whose highest channel is `brightness`."""
    red, green, blue = (round(part * brightness / (max(colour) or 1)) for part in colour)
    return red, green, blue


def is_dim(colour: Colour) -> bool:
    """Returns whether a terminal with few colours, or none, should show the colour as dim."""
    return max(colour) < LEAST_BRIGHT
