"""Worker processes, in which the code of every environment runs."""
