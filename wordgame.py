"""The weighted game, started as its assignment does: python3 wordgame.py FILE < script"""

from wordladder.course.wordgame import main

if __name__ == "__main__":
    raise SystemExit(main())
