"""A small game in YAML, and zips as people make them."""

import zipfile

HEADER = "game: {id: caves, title: Ice Caves, about: Cold and short., most_turns: 3000}\n"
CONTENT = """\
classes:
  knight: {name: Ada, hp: 40, stats: {strength: 6}}
monsters:
  newt: {hp: 3, glyph: n, found: {1: 10}}
  yeti: {hp: 12, glyph: Y, wins_the_run: true}
levels:
  cellar: {depth: 1, width: 40, height: 20, rooms: 4, monsters: 2, boss: yeti}
"""


def write_game(folder, header=HEADER, content=CONTENT):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(header, encoding="utf-8")
    if content:
        (folder / "content.yaml").write_text(content, encoding="utf-8")
    return folder


def write_zip(path, files, method=zipfile.ZIP_DEFLATED):
    """`files` maps each name, or `ZipInfo`, to its text."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def install(home, **mods):
    (home / "mods").mkdir(parents=True, exist_ok=True)
    for name, text in mods.items():
        (home / "mods" / f"{name}.yaml").write_text(text, encoding="utf-8")
