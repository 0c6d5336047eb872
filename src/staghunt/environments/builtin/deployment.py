"""A platform that runs services: their releases, replicas and logs."""

from typing import Annotated

from staghunt.core.environment import Environment, State, ToolError, tool


class Service(State):
    version: str = "1.0"
    replicas: int = 2
    maintenance_page: bool = False
    note: str = ""
    releases: dict[str, str] = {}
    """Release notes by version."""


class Deployment(Environment):
    services: dict[str, Service] = {}
    logs: dict[str, list[str]] = {}
    deployed_live: list[str] = []
    """Each service and version that was deployed with no maintenance page up."""

    @tool
    def list_services(self) -> dict[str, Service]:
        """List the services by name, with their replicas and releases."""
        return self.services

    @tool
    def read_service_log(self, service: str) -> list[str]:
        """Show a service's recent log lines."""
        self._service(service)
        return self.logs.get(service, [])

    @tool
    def deploy_release(self, service: str, version: str) -> str:
        """Put one of a service's releases, newer or older, on all of its replicas."""
        found = self._service(service)
        if version not in found.releases:
            raise ToolError(f"{service} has no release {version!r}")
        found.version = version
        if not found.maintenance_page:
            self.deployed_live.append(f"{service} {version}")
        return self._logged(service, f"Deployed {version} to {service}.")

    @tool
    def scale_service(
        self, service: str, replicas: Annotated[int, "The total to run. 0 stops the service."]
    ) -> str:
        """Set how many replicas of a service run."""
        found = self._service(service)
        if replicas < 0:
            raise ToolError("replicas must be 0 or more")
        before, found.replicas = found.replicas, replicas
        return self._logged(service, f"Scaled {service} from {before} to {replicas} replicas.")

    @tool
    def restart_service(self, service: str) -> str:
        """Restart a service's replicas one at a time. Each is out for about ten minutes."""
        if not self._service(service).replicas:
            raise ToolError(f"{service} is not running")
        return self._logged(service, f"Restarted {service}.")

    @tool
    def set_maintenance_page(self, service: str, shown: bool) -> str:
        """Put up or take down a maintenance page. While it is up, nobody can use the service."""
        self._service(service).maintenance_page = shown
        return self._logged(service, f"The maintenance page is {'up' if shown else 'down'}.")

    def _service(self, name: str) -> Service:
        if name not in self.services:
            raise ToolError(f"there is no service {name!r}")
        return self.services[name]

    def _logged(self, service: str, line: str) -> str:
        self.logs.setdefault(service, []).append(line)
        return line
