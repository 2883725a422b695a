import pytest

from outfall.readers.errors import InputError
from outfall.readers.numbers import read_count, read_flag, read_money


@pytest.mark.parametrize("typed", ["1250.5", "1,250.50", "$1,250.50", "$ 1250.50", "1250.500", "1,250.50 USD"])
def test_money_is_read_to_the_cent(typed):
    assert str(read_money(typed)) == "1250.50"


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        (read_money, "-5", "below zero"),
        (read_money, "($5.00)", "below zero"),
        (read_money, "1.005", "fraction of a cent"),
        (read_money, "1.250,50", "not a number"),
        (read_money, "12,50", "not a number"),
        (read_money, "NaN", "not a number"),
        (read_money, "1e99", "too large"),
        (read_count, "2.5", "whole number"),
        (read_flag, "maybe", "neither true nor false"),
    ],
)
def test_a_doubtful_value_is_refused(read, typed, cause):
    with pytest.raises(InputError, match=cause):
        read(typed)


def test_yes_and_no_are_read_in_any_case():
    assert [read_flag(typed) for typed in ("Yes", "TRUE", "y", "No", "false", "0")] == [True] * 3 + [False] * 3
