"""Python runs this at its start inside a step. It notes what Python loads, and changes nothing.

Types stand in comments, since an old replication package may run Python 2.
"""

import atexit
import os
import sys


def _triptych_note(kind, *values):
    # type: (str, *str) -> None
    lines = "".join("%s\t%s\n" % (kind, value) for value in values if value and "\n" not in value)
    with open(_triptych_notes, "ab") as notes:
        notes.write(lines if isinstance(lines, bytes) else os.fsencode(lines))


def _triptych_start():
    # type: () -> None
    import site

    _triptych_note("python", sys.executable)
    _triptych_note("python-version", sys.version.split()[0])
    _triptych_note("python-library", *sys.path)
    if site.ENABLE_USER_SITE:
        _triptych_note("python-library", site.getusersitepackages())


def _triptych_end():
    # type: () -> None
    # Not getattr, which would make a lazy module load.
    modules = [m for m in list(sys.modules.values()) if issubclass(type(m), type(sys))]
    files = [object.__getattribute__(m, "__dict__").get("__file__") for m in modules]
    _triptych_note("file", *[f for f in files if isinstance(f, str) and os.path.isabs(f)])


_triptych_here = os.path.dirname(os.path.abspath(__file__))
_triptych_notes = os.path.join(os.path.dirname(_triptych_here), "notes", "loaded")
sys.path[:] = [folder for folder in sys.path if os.path.abspath(folder) != _triptych_here]
atexit.register(_triptych_end)

# This module hides any other of its name, so that one is run now.
_triptych_self = sys.modules.pop("sitecustomize")
try:
    import sitecustomize  # noqa: F401
except ImportError:
    sys.modules["sitecustomize"] = _triptych_self
_triptych_start()
