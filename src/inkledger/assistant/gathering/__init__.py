"""The main agent's part of each function: look the object up, and read what the specialist needs."""
