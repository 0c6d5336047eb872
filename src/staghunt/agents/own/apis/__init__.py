"""The vendors' APIs from the server's side, for an agent whose model calls go through staghunt."""
