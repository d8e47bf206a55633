"""The user's settings.

- `settings`: the `Settings` record, and reading it from settings.yaml.
- `preferences`: changing settings while the program runs.
- `yaml_editing`: writing one value into the file, and keeping the rest.
"""
