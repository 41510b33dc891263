"""The door for Python scripts. What is public is named in `inkledger.__all__`, and is imported from there."""
