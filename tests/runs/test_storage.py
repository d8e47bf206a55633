import pytest

from cruor.runs.storage import LaterFormatError, format_of, take


def test_the_very_next_format_is_a_later_one():
    one_migration = [dict]
    assert format_of({"format": 2}, one_migration) == 2
    with pytest.raises(LaterFormatError, match="format 3, and this one reads up to 2"):
        format_of({"format": 3}, one_migration)


def test_true_is_not_taken_for_a_number():
    with pytest.raises(ValueError, match="'seed' is missing, or is not of the type int"):
        take({"seed": True}, "seed", int)
