"""Stage 2: rewrites Python's conveniences in plainer Python, so that the later stages have less to know."""
