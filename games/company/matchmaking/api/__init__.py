"""The routes of quick match and rematches."""
