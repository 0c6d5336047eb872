"""The child process that serves one GGUF file on loopback.

It reads its configuration as a line of JSON, prints its address, and lives until its input closes,
which happens however its parent ends.
"""

import json
import os
import sys

import xllamacpp


def serve() -> None:
    config = json.loads(sys.stdin.readline())
    params = xllamacpp.CommonParams()
    params.model.path = config["path"]
    params.n_ctx = config["context"]
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [config["key"]]
    params.ui = False
    params.offline = True
    params.verbosity = 1
    # Batching and prompt caching change the rounding, so a reply would depend on other calls.
    params.n_parallel = 1
    params.cache_prompt = False
    params.cache_ram_mib = 0
    if (threads := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = int(threads)
    server = xllamacpp.Server(params)
    print(f"\nlistening {server.listening_address}", flush=True)
    sys.stdin.read()
    os._exit(0)  # Without waiting for a reply that nobody will read.


if __name__ == "__main__":
    serve()
