import pytest

from cruor.text.language import alphabetical


@pytest.mark.parametrize(
    "words", ["ácido aturdimiento canto caña papa papá", "Ähre Axt blind Öl Opfer", "игла йод кръв"]
)
def test_accents_and_case_do_not_count_but_letters_of_their_own_do(words):
    backwards = words.split()[::-1]
    assert sorted(backwards, key=alphabetical) == words.split()
