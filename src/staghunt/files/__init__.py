"""Reading the files that users bring, and downloading the ones that they name."""
