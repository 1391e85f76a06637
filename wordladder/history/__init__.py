"""Games onto disk: an SQLite store that is written only while it is known to be sound."""
