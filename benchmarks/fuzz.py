"""Coverage-guided fuzzing of the readers. It needs atheris, and takes libFuzzer's options.

python benchmarks/fuzz.py CORPUS_FOLDER -max_total_time=1800 -timeout=10
"""

import sys
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

with atheris.instrument_imports(include=["staghunt", "support"]):
    from support.readers import READERS, SAMPLES, read


def read_all(data):
    for name in READERS:
        read(name, data.decode(errors="replace"))


corpus = Path(sys.argv[1])
corpus.mkdir(exist_ok=True)
for number, sample in enumerate(SAMPLES):
    (corpus / f"sample-{number}").write_text(sample, encoding="utf-8")
atheris.Setup(sys.argv, read_all)
atheris.Fuzz()
