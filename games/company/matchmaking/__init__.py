"""Getting people to one table: quick match and rematches."""
