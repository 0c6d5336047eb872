"""The run file: one SQLite database that holds all that a report needs."""
