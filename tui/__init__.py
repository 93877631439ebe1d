"""The command line, the full-screen app and the network."""

import gc
import sys

__version__ = "2.0.0"

if sys.platform == "win32":  # Before anything imports fcntl.
    sys.exit("tavern-poker: This needs Linux or macOS. On Windows, run it in WSL: wsl --install")

# Starting up makes many objects and no garbage. Searching them for some would add a fifth to it.
gc.set_threshold(100_000)
