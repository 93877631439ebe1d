"""The command line, the full-screen app and the network."""
