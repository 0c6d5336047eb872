"""The built-in environments, one to a file of the same name. They run only in workers."""
