"""What outsiders rely on: its snapshots, what counts as a break, and the references generated from it."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
