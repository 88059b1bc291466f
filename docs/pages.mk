dist_pages_DATA = \
	docs/architecture.md docs/diagram.png docs/editor.md docs/games.md docs/importing.md \
	docs/levels.md docs/performance.md docs/rules.md docs/sandbox.png docs/starter.c \
	docs/starter.py docs/teaching.md
