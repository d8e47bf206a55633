"""Play in sentences: a roguelike as lines of text in and out, for screen readers and pipes.

It offers the choices of `ui/roguelike/`, and sends the same commands.

- `loop` plays runs until the input ends, through `streams`. `dialogue` answers one line.
- `verbs` is the table of all that can be typed. `words` and `bearings` read what was typed.
- `questions` turns menus and aiming into numbered options, and answers them with typed words.
- `surroundings` names what the hero knows of the level. `narrator` tells what has changed there,
  and `reports` gives detail on request.
- `speech` rewrites the screens' text for listening.
"""
