"""What a pilot's script can read and do. Each name is a member of `play.ship.Ship`."""

from cruor.script.host import Host, Order, Parameter, Sense

SUFFIX = ".pilot"
_IMPULSE, _AMOUNT = (Parameter("impulse", default=1),), (Parameter("amount", default=1),)

PILOT = Host(
    "pilot",
    senses=(
        Sense("direction", "The way that the ship points: 0 to 360, clockwise, with 0 up."),
        Sense("speed", "In units a cycle. In a rift, the speed that it will return to."),
        Sense("energy", "The points of shield that it has left."),
        Sense("enemy_visible", "1 if the enemy is in its field of view."),
        Sense("enemy_angle", "Degrees from its own direction, negative to the left. 0 if unseen."),
        Sense("enemy_distance", "The units between the two. 0 if unseen."),
    ),
    orders=(
        Order("faster", "Gain speed. A negative impulse does the opposite.", _IMPULSE),
        Order("slower", "Lose speed.", _IMPULSE),
        Order("left", "Turn left. A negative amount does the opposite.", _AMOUNT),
        Order("right", "Turn right.", _AMOUNT),
        Order("fire", "Fire straight ahead, if it can. 1 if it did."),
        Order("rift", "Leap ahead, at the price of a wait with no gun. 1 if it did."),
    ),
)
