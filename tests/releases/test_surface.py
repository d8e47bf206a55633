"""Nothing that a release offered is ever taken away. CONTRIBUTING.md says what that covers."""

import pytest

from cruor.release import VERSION
from tests.releases.keep import KEPT
from tests.releases.surface import from_text, surface

RELEASES = sorted(one.name for one in KEPT.iterdir())


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CRUOR_HOME", str(tmp_path_factory.mktemp("home")))
        return surface()


def offered_by(release):
    return from_text((KEPT / release / "public.txt").read_text(encoding="utf-8"))


def lacking(wanted, offered):
    gaps = {group: words - offered.get(group, set()) for group, words in wanted.items()}
    return {group: words for group, words in gaps.items() if words}


def is_relaxed(word, today, group):
    """Whether it lists required names, as `needs:a,b` does, and today's lists have no others."""
    lists = [one for one in today.get(group, ()) if one.startswith("needs:")]
    then, *now = ({*one.removeprefix("needs:").split(",")} - {""} for one in (word, *lists))
    return word.startswith("needs:") and bool(now) and all(names <= then for names in now)


@pytest.mark.parametrize("release", RELEASES)
def test_all_that_it_offered_is_still_there(today, release):
    gaps = lacking(offered_by(release), today).items()
    assert [(at, it) for at, words in gaps for it in words if not is_relaxed(it, today, at)] == []


def test_nothing_becomes_public_by_accident(today):
    assert lacking(today, offered_by(VERSION)) == {}, "see docs/contributing/releasing.md"
