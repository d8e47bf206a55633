"""Boundary values of the shapes."""


def test_a_number_may_be_at_either_end_of_its_range_but_not_past_it(modded, faults_of):
    mod = "projectiles: {low: {offset: %d}, high: {offset: %d}}"
    assert modded(mod % (0, 7)).projectiles["high"].offset == 7
    assert [one.problem for one in faults_of(mod % (-1, 8))] == [
        "-1 is out of range",
        "8 is out of range",
    ]


def test_a_word_that_is_all_hex_digits_is_no_colour(faults_of):
    (fault,) = faults_of("items: {a: {colour: facade}, b: {colour: '#FaCade'}}")
    assert fault.problem == "unknown colour 'facade'"
