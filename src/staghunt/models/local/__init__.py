"""Models that run on this machine, on llama.cpp. They need the `local` extra."""
