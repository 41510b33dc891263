"""From an idea to a finished book. Each step is stored as it is made, so a run can stop anywhere and go on."""
