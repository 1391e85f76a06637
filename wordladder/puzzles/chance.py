from wordladder.puzzles.seeds import new_seed as new_seed
