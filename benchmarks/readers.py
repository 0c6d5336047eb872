"""The slowest that each reader is on 200,000 characters of one piece, repeated."""

import sys
import time
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.readers import LEADS, PIECES, READERS, read

SIZE = 200_000

for name in sys.argv[1:] or READERS:
    seconds = {}
    for lead, piece in product(LEADS, PIECES):
        text, started = lead + piece * (SIZE // len(piece)) + "x", time.process_time()
        read(name, text)
        seconds[lead, piece] = time.process_time() - started
    slowest = max(seconds, key=seconds.get)
    print(f"{name:<10} {seconds[slowest]:.2f} s, on {slowest!r}")
