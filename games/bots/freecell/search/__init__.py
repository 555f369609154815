"""The solver's compiled search. Importing a module of it loads numba."""
