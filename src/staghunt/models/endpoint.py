"""Where a model is served, and how it is reached."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.model import Request
from staghunt.models.caching import CacheMarker, cache_marker
from staghunt.models.clouds import Cloud
from staghunt.models.profiles import PROFILES, ProviderProfile
from staghunt.models.settings import ModelSettings
from staghunt.models.wires.wire import Wire


@dataclass(frozen=True)
class Endpoint:
    wire: Wire
    url: str = field(repr=False)
    key: str | None = field(repr=False)
    seconds: float
    key_variable: str = ""
    key_headers: tuple[str, ...] = ()
    extras: Callable[[Request], Mapping[str, Json]] = lambda request: {}
    proxy: str | None = field(default=None, repr=False)
    is_openai: bool = False
    mark_cache: CacheMarker | None = None
    cloud: Cloud | None = None
    region: str | None = None
    project: str | None = None

    @classmethod
    def of(cls, settings: ModelSettings) -> Self:
        """Build the endpoint, reading its address and key from the environment where needed."""
        profile = PROFILES[settings.provider]
        wire = profile.wires[settings.api or next(iter(profile.wires))]
        names = (settings.api_key_env,) if settings.api_key_env else profile.key_variables
        variable = next((name for name in names if os.environ.get(name)), names[0])
        key = _key(variable, required=profile.needs_key or bool(settings.api_key_env))
        default_url, region, project = profile.url, None, None
        if cloud := profile.cloud:
            if key is None:
                cloud.require_libraries(variable)
            region, project = cloud.region(settings.region), cloud.project(settings.project)
            default_url = cloud.url(region)
        url = _url(settings.base_url, profile, default_url)
        if wire.path.startswith("/v1/") and not cloud:  # A cloud has paths of its own.
            url = url.removesuffix("/v1")
        extras = settings.extra_body or {}
        return cls(
            wire,
            url,
            key,
            settings.call_limit,
            variable,
            profile.key_headers,
            lambda request: extras,
            proxy_for(url),
            is_openai=settings.provider == "openai",
            mark_cache=cache_marker(settings, wire),
            cloud=cloud,
            region=region,
            project=project,
        )

    @property
    def address(self) -> str:
        """The host and port, without any password that the URL holds."""
        return urlsplit(self.url).netloc.rpartition("@")[2]


def _url(given: str | None, profile: ProviderProfile, default: str | None) -> str:
    url = given or os.environ.get(profile.url_variable or "") or default
    if not url:
        raise InputError(f"no address. Give --base-url, or set {profile.url_variable}.")
    has_path = bool(urlsplit(url).path.strip("/"))
    return url.rstrip("/") + ("" if has_path else profile.path)


def _key(variable: str, *, required: bool) -> str | None:
    key = os.environ.get(variable, "").strip()
    if required and not key:
        raise InputError(f"no key. Set the environment variable {variable}.")
    if not (key.isascii() and key.isprintable()):
        raise InputError(
            f"{variable} holds a character that is not allowed in a key. Set it again."
        )
    return key or None


def proxy_for(url: str) -> str | None:
    parts = urlsplit(url)
    proxies = getproxies()
    scheme = parts.scheme if parts.scheme in proxies else "all"
    if scheme not in proxies or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    proxy = proxies[scheme] if "://" in proxies[scheme] else f"http://{proxies[scheme]}"
    if not proxy.lower().startswith(("http://", "https://")):
        raise InputError(
            f"{scheme.upper()}_PROXY is not an HTTP proxy, and staghunt can use no other kind. "
            f"Unset it, or add {parts.hostname} to NO_PROXY."
        )
    return proxy
