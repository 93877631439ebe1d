"""The command line, the full-screen app and the connections that viewers come in by."""
