"""The command line, the full-screen app and the network."""

__version__ = "1.0.0"
