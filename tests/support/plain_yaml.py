"""YAML as other tools read it, with none of Cruor's own rules."""

import yaml

#: The one in C is ten times as fast. Some builds of PyYAML lack it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def documents_in(text):
    return yaml.load_all(text, _LOADER)
