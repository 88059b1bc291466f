dist_pages_DATA = \
	docs/architecture.md docs/diagram.png docs/games.md docs/importing.md docs/levels.md \
	docs/performance.md docs/sandbox.png docs/teaching.md
