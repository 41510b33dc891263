"""The book seen from above: reading power, tension, drift, threads, people and simulated readers."""
