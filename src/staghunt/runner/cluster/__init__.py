"""A Dask cluster as a backend.

Episodes are played in this process. Only model calls and users' agents run on the cluster.
"""

from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from importlib.util import find_spec

from staghunt.core.errors import missing_extra
from staghunt.runner.backends import Backend


@contextmanager
def cluster_backend(address: str, stack: AsyncExitStack) -> Iterator[Backend]:
    if not find_spec("distributed"):
        raise missing_extra("a cluster", "cluster")
    from staghunt.runner.cluster.backend import ClusterBackend
    from staghunt.runner.cluster.connection import connected

    with connected(address) as cluster:
        yield ClusterBackend(cluster, stack)
