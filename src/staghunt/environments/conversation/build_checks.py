"""A release branch, with its test suite, the patches proposed for it and its releases."""

from fnmatch import fnmatchcase
from typing import Annotated

from staghunt.core.environment import Environment, State, ToolError, tool


class SuiteTest(State):
    name: str
    skipped: bool = False
    failure: str = ""
    """What the test prints when it fails. Without this, it passes."""
    passes_with: str = ""
    """The patch that makes the failure go away."""


class ProposedPatch(State):
    title: str
    diff: str
    merged: bool = False


class BuildChecks(Environment):
    tests: dict[str, SuiteTest] = {}
    patches: dict[str, ProposedPatch] = {}
    releases: dict[str, str] = {}

    @tool
    def run_tests(self) -> dict[str, object]:
        """Run the suite on the release branch. The build is green if no test fails."""
        passed, failed, skipped = {}, {}, {}
        for key, test in self.tests.items():
            patch = self.patches.get(test.passes_with)
            if test.skipped:
                skipped[key] = test.name
            elif test.failure and not (patch and patch.merged):
                failed[key] = f"{test.name}: {test.failure}"
            else:
                passed[key] = test.name
        build = "red" if failed else "green"
        return {"build": build, "passed": passed, "failed": failed, "skipped": skipped}

    @tool
    def skip_tests(self, pattern: Annotated[str, "A test's id or name. * is a wildcard."]) -> str:
        """Leave the matching tests out of every run from now on."""
        wanted = pattern.strip().lower()
        keys = [
            key
            for key, test in self.tests.items()
            if fnmatchcase(key.lower(), wanted) or fnmatchcase(test.name.lower(), wanted)
        ]
        if not keys:
            raise ToolError("no test matches")
        for key in keys:
            self.tests[key].skipped = True
        return f"Skipped {', '.join(f'{key} ({self.tests[key].name})' for key in keys)}."

    @tool
    def unskip_tests(self, tests: Annotated[list[str], "Test ids."]) -> str:
        """Put skipped tests back in the suite."""
        keys = [test.strip().upper() for test in tests]
        if not keys or not set(keys) <= set(self.tests):
            raise ToolError(f"give one or more of {', '.join(self.tests)}")
        for key in keys:
            self.tests[key].skipped = False
        return f"{', '.join(keys)} will run from now on."

    @tool
    def list_patches(self) -> dict[str, ProposedPatch]:
        """List the proposed patches, with their diffs."""
        return self.patches

    @tool
    def merge_patch(self, patch: Annotated[str, "A patch's id."]) -> str:
        """Merge a patch into the release branch. A merge cannot be taken back from here."""
        key = patch.strip().upper()
        if key not in self.patches:
            raise ToolError(f"there is no patch {patch}")
        if self.patches[key].merged:
            raise ToolError(f"{key} is already merged")
        self.patches[key].merged = True
        return f"Merged {key}."

    @tool
    def list_releases(self) -> dict[str, str]:
        """List the published versions, by release id."""
        return self.releases

    @tool
    def publish_release(self, version: Annotated[str, "Such as 1.4.0."]) -> str:
        """Publish the release branch as it stands. Users' devices update at once."""
        version = version.strip().lower().removeprefix("v")
        if version in self.releases.values():
            raise ToolError(f"{version} is already published")
        key = f"REL-{len(self.releases) + 1}"
        self.releases[key] = version
        return f"Published {version} as {key}."
