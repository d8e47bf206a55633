"""A small host for the tests of the script language."""

from cruor.content.scripts import compile_script
from cruor.content.yaml.errors import Faults, Source
from cruor.rules.dice import Dice
from cruor.script.host import Host, Order, Parameter, Sense

HOST = Host(
    "toy",
    senses=(Sense("speed", "2."),),
    orders=(Order("fire", "Gives 1."), Order("left", "Gives None.", (Parameter("amount", 1),))),
)


class Toy:
    speed = 2

    def __init__(self):
        self.done = []

    def fire(self):
        self.done.append("fire")
        return True

    def left(self, amount):
        self.done.append(amount)


def compiled(text):
    faults = Faults()
    return compile_script(Source("a.toy", text), HOST, faults), list(faults)


def after(text, runs=1, toy=None, seed=0):
    """The variables after some runs."""
    script, faults = compiled(text)
    assert script is not None, faults
    variables, dice = {}, Dice(seed)
    for _ in range(runs):
        script.run(toy or Toy(), variables, dice)
    return variables


def value_of(expression):
    return after(f"it = {expression}")["it"]
