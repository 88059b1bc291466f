dist_pages_DATA = \
	docs/architecture.md docs/diagram.png docs/editor.md docs/games.md docs/golf.png \
	docs/importing.md docs/lab.md docs/lessons.md docs/levels.md docs/performance.md \
	docs/pinball.png docs/puzzles.md docs/rules.md docs/sandbox.gif docs/starter.c \
	docs/starter.py docs/teaching.md
