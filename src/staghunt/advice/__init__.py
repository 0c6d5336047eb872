"""`advise`: the search for the cheapest change under which an agent meets its rules."""
