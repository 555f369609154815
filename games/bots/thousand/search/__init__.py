"""The compiled searches. Importing any module here loads numba."""
