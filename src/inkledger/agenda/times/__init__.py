"""Times as people say them, in Chinese and English. Pure: the present moment is an argument."""
