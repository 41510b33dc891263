"""The specialists' functions. Each takes its complete input and returns one envelope; none reads or writes."""
