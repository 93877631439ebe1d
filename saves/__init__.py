"""Everything on disk: saved games, table files and characters."""
