"""Mark a student's program: run it on seeded scripts, and judge what it prints."""
