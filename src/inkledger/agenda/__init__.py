"""The writing agenda: events, to-dos and goals, and the plans made from them."""
