"""The one error that users see."""


class Refused(Exception):
    """Input that cannot be taken. The message is a sentence a GM can act on; nothing changed."""
