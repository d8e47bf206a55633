"""What the general tests of this folder can't run, each with the test or the CI step that does."""

#: By page, heading and language: the test that reads the block, and holds it against the program.
BLOCKS = {
    (
        "architecture.md",
        "Packages",
        "text",
    ): "manual/test_shown.py::test_the_diagram_names_packages",
    ("exercises.md", "In Python", "python"): "manual/test_examples.py::test_the_python_answer",
    ("explanations.md", "A stat", "text"): "manual/test_shown.py::test_a_stats_parts",
    ("formats.md", "Discoveries", "json"): (
        "ui/roguelike/test_discoveries.py"
        "::test_the_manuals_file_is_read_and_what_another_wrote_is_kept"
    ),
    ("forecasts.md", "What effects will take", "text"): (
        "ui/roguelike/test_warnings.py::test_the_manuals_example"
    ),
    ("formats.md", "File formats", "text"): "manual/test_shown.py::test_the_users_files",
    ("formats.md", "Replays", "json"): "manual/test_shown.py::test_a_replays_lines",
    ("lab.md", "A starter", "yaml"): "manual/test_shown.py::test_the_starters_first_line",
    **{
        ("projectiles.md", system, "text"): (
            "rules/projectiles/test_flight.py::test_the_manuals_maps_are_the_codes"
        )
        for system in ("eight_strict", "eight_diffuse", "four_vertical", "four_horizontal")
    },
    (
        "plain.md",
        "Play in sentences",
        "text",
    ): "ui/plain/test_dialogue.py::test_the_manuals_example",
    ("scripts.md", "Faults", "text"): "roguelike/test_brains.py::test_the_manuals_warning",
    ("settings.md", "Changing a setting", "yaml"): (
        "runs/test_settings.py::test_the_manual_has_a_sound_example_and_every_setting"
    ),
    ("settings.md", "Faults", "yaml"): "runs/test_settings.py::test_the_manuals_fault",
    ("settings.md", "Faults", "text"): "runs/test_settings.py::test_the_manuals_fault",
    ("testing.md", "With pytest", "toml"): "manual/test_shown.py::test_pytests_settings",
    ("window.md", "The font", "yaml"): "ui/test_window.py::test_the_manuals_settings_are_sound",
}

_CLUSTER = "cli/test_sim.py::test_a_cluster_gives_the_same_results_and_needs_no_files"
_INSTALLED = "games/test_installed.py::"
#: By a pattern in the command: the test that runs its like, or the words of `.ci/run` that do.
COMMANDS = {
    r"^scripts/test\b": "scripts/test",
    r"^\.ci/run\b": "set -euo pipefail",
    r"^CRUOR_KILLS=": "cli/test_mishaps.py::test_kill_9_costs_at_most_the_last_move",
    r"^python -m tests\.releases\.keep$": (
        "releases/test_kept_files.py::test_the_replays_that_would_be_kept_today_are_right"
    ),
    r"^dask (scheduler|worker) ": _CLUSTER,
    r" --cluster ": _CLUSTER,
    r"^pip install \./examples/adder$": f"{_INSTALLED}test_the_title_screen_offers_it",
    r"^(pip install -e examples/tutorial|hourglass)$": (
        "games/test_tutorial.py::test_its_own_command_shows_its_title_and_plays"
    ),
    r"^hourglass \w": "games/test_tutorial.py::test_the_pages_commands_work",
    r"^cruor play adder$": f"{_INSTALLED}test_it_is_played_saved_resumed_scored_and_replayed",
    r"^cruor (sim |check examples/)adder": f"{_INSTALLED}test_the_pages_commands_work",
}
