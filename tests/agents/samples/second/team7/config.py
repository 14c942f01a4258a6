WIN = 100.0
MAX_DEPTH = 20
TEMPERATURE = 0.5
LEVEL_SCORE = {0: 0, 1: 2, 2: 6, 3: 20}
OPENINGS = [('c3', 'c2'), ('b3', 'd3'), ('c4', 'b2'), ('d4', 'd2')]
