"""The one conversation, and the specialists who serve it."""
