"""What each RPG's own rules say about a character's figures, whichever format they came in."""
