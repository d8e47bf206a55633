from cruor.ui.canvas import Canvas, Marks, console_lines, new_console

RED, BLUE = (255, 0, 0), (0, 0, 255)


def test_the_last_mark_shows_on_the_last_paper_and_those_outside_are_left_out():
    console = new_console(3, 2)
    marks = Marks(Canvas(console.rgb), (-10, 5))
    marks.draw()
    marks.put((-9, 6), "a", RED, BLUE)
    marks.put((-9, 6), "b", RED)
    for outside in ((-11, 5), (-7, 5), (-10, 4), (-10, 7)):
        marks.put(outside, "x", RED)
    marks.draw()
    assert console_lines(console) == ["", " b"]
    assert (tuple(console.fg[1, 1]), tuple(console.bg[1, 1])) == (RED, BLUE)
