"""What formulas can read of a flight."""

from cruor.content.vocabulary import Term

OF_FLIGHT = {
    name: Term(f"{{it}}.{name}", doc)
    for name, doc in {
        "travelled": "The cells that it has crossed.",
        "creatures": "Its collisions with creatures.",
        "objects": "Its collisions with cells that hold items.",
        "x": "Its column.",
        "y": "Its row.",
        "altitude": "Its height, in hundredths of a cell.",
        "flying": "1 while it is in flight.",
    }.items()
}
