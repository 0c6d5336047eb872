"""The script that starts the host, in an interpreter that need not have staghunt installed.

It and all that it imports use only the standard library of Python 3.10.
"""

import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

if __name__ == "__main__":
    here = Path(__file__).resolve().parent
    sys.path[:] = [folder for folder in sys.path if Path(folder) != here]
    # Putting our site-packages on the path instead would mix our dependencies with the agent's.
    spec = spec_from_file_location("staghunt", here.parents[1] / "__init__.py")
    assert spec is not None
    assert spec.loader is not None
    sys.modules["staghunt"] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules["staghunt"])
    import_module("staghunt.agents.own.host").serve(sys.argv[1])
