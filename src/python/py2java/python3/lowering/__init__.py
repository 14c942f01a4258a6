"""Stage 4: turns syntax into the intermediate form, for the types that inference has found so far."""
