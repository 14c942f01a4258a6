"""The engine side of UGI, the game-neutral form of the UCI protocol."""
