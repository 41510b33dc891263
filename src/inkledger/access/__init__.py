"""Who may do what: named tokens, and the grant that each one carries."""
