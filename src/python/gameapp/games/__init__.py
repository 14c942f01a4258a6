"""Games as people play and store them: their moves, their side lines, their records and their logs."""
