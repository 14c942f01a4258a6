"""What the games share to draw their boards in a terminal."""
