from cruor.tools.columns import aligned


def test_words_go_left_and_numbers_right_by_their_cells_on_the_screen():
    rows = [["", "Pilot", "Wins"], [1, "猫", 12], [10, "a\x1bb", 3]]
    heading, wide, unprintable = aligned(rows, words_in=1)
    assert (heading, wide) == ("    Pilot  Wins", " 1  猫       12")
    assert "\x1b" not in unprintable
