import pytest

from tests.support.scripts import after, compiled


def chain(length, calls=1):
    functions = (f"function f{n}\n{f'f{n + 1};' * calls}\nend\n" for n in range(length))
    return "".join(functions) + f"function f{length}\nend\nf0"


def tall_sum(levels):
    return "a = " + "(" * levels + "1" + (" + 1" * 15 + ")") * levels


FAULTS = [
    ("if 1\nelif 2\nend", "2:1", "Write 'elsif'"),
    ("if 1\nelse if 2\nend", "2:6", "Write 'elsif'"),
    ("def f(a):\n  return a", "1:1", "Write 'function'"),
    ("If 1\nend", "1:1", "small letters"),
    ("if 1\nendif", "2:1", "Write 'end'"),
    ("if 1\nend if", "2:5", "only 'end'"),
    ("while 1\n fire\nend", "1:1", "no loops"),
    ("for i in 1..3\nend", "1:1", "no loops"),
    ("3.times do\n fire\nend", "1:2", "no loops"),
    ("fire until speed", "1:6", "no loops"),
    ("fire unless speed", "1:6", "if not condition then"),
    ("if 1 && 2\nend", "1:6", "Write 'and'"),
    ("if 1 AND 2\nend", "1:6", "Write 'and'"),
    ("if !speed\nend", "1:4", "Write 'not'"),
    ("if speed = 1\nend", "1:10", "write =="),
    ("if speed > 1:\n  fire", "1:13", "no colon"),
    ("if speed fire end", "1:10", "'then' or a new line"),
    ("hits += 2", "1:6", "hits = hits + ..."),
    ("hits++", "1:5", "hits = hits + 1"),
    ("var a = 1", "1:1", "Just assign"),
    ("a = b = 0", "1:7", "one variable"),
    ("a = if speed then 1 else 2 end", "1:8", "if(condition, a, b)"),
    ("a = 0,5", "1:6", "decimal comma"),
    ("left(0,5)", "1:1", "at most 1 argument, not 2 Write left(amount). A decimal takes a point"),
    ("left 2", "1:6", "left(2)"),
    ("a = “b”", "1:5", "no quotes"),
    ("a = 2 − 1", "1:7", "plain minus"),
    ("```ruby\nfire", "1:1", "Markdown"),
    ("// note", "1:1", "starts with #"),
    ("a = 1 +\nb = 2", "1:8", "value is missing"),
    ("a = (1\nfire", "1:7", "Close the bracket"),
    ("a = 1)", "1:6", "No bracket is open"),
    ("a = 1e16", "1:5", "at most"),
    ("end = 3", "1:1", "another name"),
    ("a.b = 3", "1:1", "plain name"),
    ("fire\nend", "2:1", "closes nothing"),
    ("else", "1:1", "has no 'if'"),
    ("if 1\nelse\nelsif 2\nend", "3:1", "after the 'else'"),
    ("if 1\n\tfire", "1:1", "'if' has no 'end'"),
    ("function f\n  if 1\n    fire\nend\nf", "2:3", "'if' has no 'end'"),
    ("function f\n  fire\nfunction g\nend", "1:1", "'function' has no 'end'"),
    ("if 1\n  function g\n  end\nend", "2:3", "top level"),
    ("function f a\nend", "1:12", "in brackets"),
    ("function f(a, a)\nend", "1:15", "two parameters"),
    ("function f(a = 1)\nend", "1:14", "default"),
    ("function 3\nend", "1:10", "function's name"),
    ("function f\nend\nfunction f\nend", "3:10", "two functions"),
    ("function f\n  f = 1\nend", "2:3", "'return'"),
    ("function f(a)\nend\nb = f", "3:5", "Write f(a)"),
    ("a = 1\nb = a(2)", "2:5", "not a function"),
    ("lefft(2)", "1:1", "Did you mean 'left'"),
    ("a = Math.sqrt(2)", "1:5", "Did you mean 'sqrt'"),
    ("a = __import__(speed)", "1:5", "unknown function"),
    ("function f\n  if 0 then f end\nend", "2:13", "'f' calls itself, and"),
    ("function f\n g\nend\nfunction g\n f\nend", "5:2", "f -> g -> f"),
    (chain(14, calls=2), "45:1", "10,000 is the limit"),
    (chain(90, calls=2), "273:1", "billions of steps"),
    (chain(100), "303:1", "more than 100 deep"),
    ("if 1\n" * 500, "41:1", "more than 40 deep"),
    ("a = " + "(" * 500, "1:45", "steps deep"),
    ("#" * 100_001, "1:1", "longer than"),
]
WARNINGS = [
    ("a = sped + sped", "1:5", "never assigned, so it is always 0 Did you mean 'speed'"),
    ("count = 1\na = cuont", "2:5", "Did you mean 'count'"),
    ("function f(angle)\nend\na = angle", "3:5", "never assigned"),
    ("Fire", "1:1", "Did you mean 'fire'"),
    ("a = d6", "1:5", "write 1d6"),
    ("speed = 3", "1:1", "hides the sense 'speed'"),
    ("function fire\nend", "1:10", "hides the order 'fire'"),
    ("a = 1\na == 2", "2:3", "write one ="),
    ("left -1", "1:6", "left(-1)"),
    ("function f(a)\n  a\nend", "2:3", "'return'"),
]


@pytest.mark.parametrize(("text", "place", "words"), FAULTS + WARNINGS, ids=lambda one: one[:20])
def test_one_slip_is_told_once_with_its_place_and_cure(text, place, words):
    script, (fault,) = compiled(text)
    assert (script is not None) == fault.is_warning == ((text, place, words) in WARNINGS)
    assert str(fault.place) == f"a.toy:{place}"
    assert words in f"{fault.problem} {fault.cure}"


def test_one_fault_hides_no_other():
    faults = compiled("a += 1\nif a = 2\n  b = )\nelif 3\n  fire\nend\nc = 1 2")[1]
    assert [fault.place.line for fault in faults] == [1, 2, 3, 4, 7]


def test_a_file_that_is_no_script_gets_a_screenful_at_most():
    assert len(compiled("?\n" * 500)[1]) == 20


def test_what_is_just_within_the_limits_runs():
    assert after("if 1\n" * 40 + tall_sum(5) + "\nend" * 40) == {"a": 76}
    assert after("if 0\n" + "elsif 0\n" * 3000 + "else\na = 1\nend") == {"a": 1}
    assert after(chain(99)) == {}


def test_sums_inside_sums_are_refused_before_python_chokes():
    assert "too long" in compiled(tall_sum(20))[1][0].problem
