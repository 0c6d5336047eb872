"""The built-in environments for teams. A file is named as cases name its environment."""
