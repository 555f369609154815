"""The routes about players."""
