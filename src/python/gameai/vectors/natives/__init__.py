"""Not transpiled: the module here has a hand-written Java twin."""
