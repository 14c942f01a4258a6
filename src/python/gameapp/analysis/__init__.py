"""What a search has found, put into words and JSON: best lines, reviews and traced trees."""
