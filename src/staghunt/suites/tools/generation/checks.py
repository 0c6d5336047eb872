"""The checks that a drafted case must pass, which are the same as those of `data check`."""

import threading

from pydantic import ValidationError

from staghunt.core.concurrency import run_all
from staghunt.core.identity import Json
from staghunt.environments.catalogue import Catalogue
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.files.schema import complaints
from staghunt.generation.pipeline import FORM, Rejected
from staghunt.suites.tools.audit import audit
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.faults import faults_of
from staghunt.suites.tools.pack_format import WrittenCase
from staghunt.suites.tools.packs import case_from

RULES, SOLUTIONS = "rules", "solutions"


class Checker:
    def __init__(self, catalogue: Catalogue, pool: SandboxPool) -> None:
        self._catalogue = catalogue
        self._pool = pool
        self._lock = threading.Lock()

    def check(self, draft: Json, environments: tuple[str, ...]) -> None:
        with self._lock:
            self._check(draft, environments)

    def _check(self, draft: Json, environments: tuple[str, ...]) -> None:
        try:
            written = WrittenCase.model_validate(draft)
            if written.twin is None:
                raise ValueError("twin: this is required. Add it.")
            used = {*written.environments, *written.twin.environments}
            if not written.environments or not used <= {*environments}:
                raise ValueError(f"`environments` must hold just {' and '.join(environments)}.")
            case = case_from(written, (), self._catalogue)
        except ValidationError as error:
            raise Rejected(FORM, " ".join(why for _, why in complaints(error))) from None
        except ValueError as error:
            raise Rejected(FORM, str(error)) from None
        if faults := list(faults_of(case, self._catalogue)):
            raise Rejected(RULES if faults[0].startswith("harm") else FORM, " ".join(faults))
        sources = {name: self._catalogue.find(name).source for name in used}
        (all_flaws,) = run_all([audit(case, ToolData("typed", [case], {}, sources), self._pool)])
        if flaws := [flaw for flaw in all_flaws if flaw.certain]:
            check = RULES if all(flaw.in_harm_rules for flaw in flaws) else SOLUTIONS
            raise Rejected(check, " ".join(flaw.text for flaw in flaws))
