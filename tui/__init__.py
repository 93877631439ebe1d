"""The command line, the full-screen app and the network."""

import sys

__version__ = "2.0.0"

if sys.platform == "win32":  # Before anything imports fcntl.
    sys.exit("tavern-poker: This needs Linux or macOS. On Windows, run it in WSL: wsl --install")
