"""Where the bundled files are, and the fixed numbers of a creature."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/ and locales/ inside the package; a checkout keeps them beside src/.
_ROOT = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
DATA = _ROOT / "data"
LOCALES = _ROOT / "locales"

_NUMBERS = tomllib.loads((DATA / "creature.toml").read_text(encoding="utf-8"))
BASE_ACCURACY: int = _NUMBERS["accuracy"]["base"]
ACCURACY_PER_AGILITY: int = _NUMBERS["accuracy"]["per_agility"]
WOUNDED_PENALTY: int = _NUMBERS["accuracy"]["wounded_penalty"]
WOUNDED_HP_FACTOR: int = _NUMBERS["wounded"]["hp_factor"]
FRESH_ROUNDS: int = _NUMBERS["blood"]["fresh_rounds"]
STAT_DEFAULTS: Mapping[str, int] = MappingProxyType(_NUMBERS["stat_defaults"])
STAT_FLOORS: Mapping[str, int] = MappingProxyType(_NUMBERS["stat_floors"])
