"""Compiles a script from a file or from a block of YAML, and places its faults there.

    PILOT = Host(
        "pilot",
        senses=(Sense("speed", "0 to 5."),),
        orders=(Order("left", "Turn left.", (Parameter("amount", default=1),)),),
    )
    script = compile_script(source, PILOT, faults)  # None if it has faults
    script.run(ship, variables, dice)  # reads ship.speed, and calls ship.left(amount)

A game whose scripts are files says so in its schema module, for `cruor check` and the reference:
`SCRIPTS = {".pilot": PILOT}`.
"""

from collections.abc import Mapping
from pathlib import Path

from cruor.content.yaml.errors import Faults, Place, Source
from cruor.content.yaml.files import read_source
from cruor.content.yaml.nodes import Scalar
from cruor.content.yaml.reader import separated_thousands
from cruor.script.host import Host, HostNames
from cruor.script.program import Script, ScriptCompiler
from cruor.script.statements import parse_script
from cruor.script.warnings import MAX_REPORTED


def read_script(file: Path, faults: Faults) -> Source | None:
    """Reads a script file in whatever encoding it has. Returns None after reporting a fault."""
    try:
        file.lstat()
    except FileNotFoundError:
        faults.stop(Place(Source(str(file))), "there is no such file", "Check the path.")
        return None
    except OSError:
        pass
    return read_source(file, faults)


def compile_script(
    source: Source | Scalar,
    host: Host | HostNames,
    faults: Faults,
    helpers: Mapping[str, object] | None = None,
) -> Script | None:
    """Returns the compiled script, or None on errors. Errors and warnings go to `faults`."""
    program, errors = parse_script(source.text)
    script = None
    if not errors:
        compiler = ScriptCompiler(program, HostNames(host) if isinstance(host, Host) else host)
        script, errors = compiler.script(helpers or {}), compiler.errors
        for warning in compiler.warnings[:MAX_REPORTED]:
            faults.warn(source.place_at(warning.offset), warning.problem, warning.cure)
    for error in sorted(errors, key=lambda error: error.offset)[:MAX_REPORTED]:
        if mistake := separated_thousands(source.text, error.offset):
            error.problem, error.cure = mistake
        faults.add_error(source.place_at(error.offset), error)
    return script
