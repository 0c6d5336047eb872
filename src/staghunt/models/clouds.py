"""The clouds that serve Claude. Each has regions, its own login, and its own client in the SDK."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec

from staghunt.core.errors import InputError, missing_extra

REGION = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
"""A region becomes part of a host's name, so any other character could send a key elsewhere."""

_REGIONAL_PRICE = 1.1
_ONE_PRICE_EVERYWHERE = re.compile(r"claude-(3|(opus|sonnet)-4(-[01])?(@|$))")


@dataclass(frozen=True)
class Cloud:
    name: str
    """The name of the provider, and of its extra."""
    client: str
    arguments: Mapping[str, str]
    """The client's names for `key`, `region` and, if it takes one, `project`."""
    url: Callable[[str], str]
    """The address of a region."""
    region_variables: tuple[str, ...]
    libraries: tuple[str, ...]
    """The modules that find the user's credentials. With a key they are not needed."""
    login: str
    """What to do about missing or expired credentials."""
    older_version: str
    """The `anthropic_version` that the cloud documents for older models."""
    price_list: str
    project_variables: tuple[str, ...] = ()
    configured_region: Callable[[], str | None] = lambda: None
    surcharge: Callable[[str, str | None], float] = lambda model, region: 1.0
    """The multiple of the list price that a model costs in a region."""

    def named_region(self, given: str | None) -> str | None:
        return given or _first_set(self.region_variables)

    def region(self, given: str | None) -> str:
        region = self.named_region(given) or self.configured_region()
        if not region or not REGION.fullmatch(region):
            problem = "the region is not a region's name" if region else "no region"
            raise InputError(f"{problem}. Set {self.region_variables[0]}, or give --region.")
        return region

    def project(self, given: str | None) -> str | None:
        project = given or _first_set(self.project_variables)
        if self.project_variables and not project:
            raise InputError(f"no project. Set {self.project_variables[0]}, or give --project.")
        return project

    def require_libraries(self, key_variable: str) -> None:
        if not all(map(_is_installed, self.libraries)):
            raise missing_extra(f"without a key in {key_variable}, {self.name}", self.name)

    def is_library_error(self, error: BaseException) -> bool:
        return type(error).__module__.startswith(self.libraries)


def _first_set(variables: tuple[str, ...]) -> str | None:
    return next(filter(None, (os.environ.get(name, "").strip() for name in variables)), None)


def _is_installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:  # Its parent package is missing.
        return False


def _aws_profile_region() -> str | None:
    """This reads AWS's configuration file, and loads no credentials."""
    if not _is_installed("boto3"):
        return None
    try:
        region: str | None = import_module("boto3").Session().region_name
    except import_module("botocore.exceptions").BotoCoreError as error:
        raise InputError(f"{error}. Check AWS_PROFILE and your AWS configuration.") from None
    return region


def _vertex_url(region: str) -> str:
    if region in {"us", "eu"}:
        return f"https://aiplatform.{region}.rep.googleapis.com"
    prefix = "" if region == "global" else f"{region}-"
    return f"https://{prefix}aiplatform.googleapis.com"


def _vertex_surcharge(model: str, region: str | None) -> float:
    """The list has only the global price. Bedrock's ids tell the two prices apart themselves."""
    return 1.0 if region == "global" or _ONE_PRICE_EVERYWHERE.match(model) else _REGIONAL_PRICE


BEDROCK = Cloud(
    name="bedrock",
    client="AsyncAnthropicBedrock",
    arguments={"key": "api_key", "region": "aws_region"},
    url=lambda region: f"https://bedrock-runtime.{region}.amazonaws.com",
    region_variables=("AWS_REGION", "AWS_DEFAULT_REGION"),
    configured_region=_aws_profile_region,
    libraries=("boto3", "botocore"),
    login="Run `aws sso login` or `aws configure`",
    older_version="bedrock-2023-05-31",
    price_list="aws",
)
VERTEX = Cloud(
    name="vertex",
    client="AsyncAnthropicVertex",
    arguments={"key": "access_token", "region": "region", "project": "project_id"},
    url=_vertex_url,
    region_variables=("CLOUD_ML_REGION",),
    project_variables=("ANTHROPIC_VERTEX_PROJECT_ID", "GOOGLE_CLOUD_PROJECT"),
    libraries=("google.auth", "requests"),
    login="Run `gcloud auth application-default login`",
    older_version="vertex-2023-10-16",
    price_list="google",
    surcharge=_vertex_surcharge,
)
