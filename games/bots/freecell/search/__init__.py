"""The compiled search. Importing its modules loads numba."""
