# Replay and rewind need the same bits everywhere, so multiplies and adds are never fused.
# Packing a Vec's halves into one register goes through memory, and costs more than it saves.
AM_CFLAGS = -std=c17 -ffp-contract=off -fno-math-errno -fno-tree-slp-vectorize $(WERROR) \
	-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wundef -Wvla -Wwrite-strings
AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	$(CJSON_CFLAGS) $(NCURSES_CFLAGS) $(CMOCKA_CFLAGS)
ARFLAGS = cr

# ---- The program ----

bin_PROGRAMS = carom
carom_LDADD = libcarom.a $(CJSON_LIBS) $(NCURSES_LIBS)
carom_SOURCES = \
	src/cli/check.c src/cli/command.c src/cli/command.h src/cli/draw.c src/cli/edit.c \
	src/cli/import.c src/cli/list.c src/cli/main.c src/cli/mesh.c src/cli/play.c \
	src/cli/progress.c src/cli/progress.h src/cli/solve.c src/cli/teach.c src/cli/trace.c \
	src/cli/trace_format.c src/cli/trace_format.h

noinst_LIBRARIES = libcarom.a
nodist_libcarom_a_SOURCES = bundled_levels.c
libcarom_a_SOURCES = \
	src/base/array.h src/base/clock.h src/base/file.c src/base/file.h src/base/memory.c \
	src/base/memory.h src/base/random.h src/base/text.c src/base/text.h src/base/watch.c \
	src/base/watch.h \
	src/geom/box.h src/geom/path.c src/geom/path.h src/geom/polygon.h src/geom/predicates.c \
	src/geom/predicates.h src/geom/reflect.h src/geom/vec.h \
	src/mesh/builder.h src/mesh/cavity.c src/mesh/insert.c \
	src/mesh/join.c src/mesh/locate.c src/mesh/mesh.c \
	src/mesh/mesh.h src/mesh/order.c src/mesh/segments.c src/mesh/triangles.c \
	src/level/bundled.c src/level/bundled.h src/level/document.c src/level/document.h \
	src/level/field.c src/level/field.h src/level/finding.c src/level/finding.h \
	src/level/fold.c src/level/fold.h src/level/game_fields.c src/level/game_fields.h \
	src/level/json.c src/level/json.h src/level/lesson_fields.c src/level/lesson_fields.h \
	src/level/level.c src/level/level.h src/level/object_fields.c src/level/outline.h \
	src/level/place.c src/level/reader.c src/level/reader.h src/level/reference.c \
	src/level/reference.h src/level/report.c src/level/shape.c src/level/shape.h \
	src/level/syntax.c src/level/syntax.h src/level/tint.c src/level/tint.h src/level/token.c \
	src/level/token.h src/level/value.c src/level/value.h src/level/writer.c \
	src/level/writer.h \
	src/sim/event.h src/sim/look.c src/sim/sim.c src/sim/sim.h src/sim/state.h src/sim/world.h \
	src/sim/ball/body.h src/sim/ball/bounce.c src/sim/ball/piece.c src/sim/ball/slide.c \
	src/sim/ball/slide.h \
	src/sim/crowd/collide.c src/sim/crowd/collide.h src/sim/crowd/grid.c src/sim/crowd/grid.h \
	src/sim/crowd/heap.c \
	src/sim/movers/drift.c src/sim/movers/mover.c src/sim/movers/mover.h \
	src/sim/run/queue.c src/sim/run/queue.h src/sim/run/schedule.c src/sim/run/schedule.h \
	src/sim/run/skip.c src/sim/run/sprint.c src/sim/run/sprint.h \
	src/sim/search/beam.c src/sim/search/beam.h src/sim/search/contact.h src/sim/search/disc.c \
	src/sim/search/flood.c src/sim/search/flood.h src/sim/search/shape.c \
	src/sim/search/sweep.c src/sim/search/sweep.h src/sim/search/vertex.c \
	src/sim/search/walk.c src/sim/search/walk.h \
	src/sim/world/build.c src/sim/world/data.h src/sim/world/portal.c src/sim/world/portal.h \
	src/sim/world/zones.c \
	src/study/bounce.c src/study/bounce.h src/study/facts.c src/study/facts.h \
	src/study/guess.c src/study/guess.h src/study/hit.c src/study/hit.h src/study/naive.c \
	src/study/naive.h src/study/paths.c src/study/paths.h src/study/unfold.c \
	src/study/unfold.h \
	src/check/goals.c src/check/inspect.h src/check/leaks.c src/check/lesson.c \
	src/check/load.c src/check/load.h src/check/meshing.c src/check/rooms.c src/check/rooms.h \
	src/check/slivers.c src/check/slivers.h src/check/starts.c src/check/strays.c \
	src/import/geojson.c src/import/import.c src/import/import.h src/import/sketch.c \
	src/import/sketch.h src/import/tiled.c \
	src/game/referee.c src/game/referee.h src/game/sandbox.c src/game/sandbox.h \
	src/game/scores.c src/game/scores.h src/game/stops.c src/game/stops.h src/game/timeline.c \
	src/game/timeline.h \
	src/game/golf/course.c src/game/golf/course.h src/game/golf/golf.c src/game/golf/golf.h \
	src/game/golf/route.c src/game/golf/route.h src/game/golf/search.c src/game/golf/search.h \
	src/game/pinball/pinball.c src/game/pinball/pinball.h src/game/pinball/playfield.c \
	src/game/pinball/playfield.h src/game/pinball/stuck.c src/game/pinball/stuck.h \
	src/game/pong/computer.c src/game/pong/computer.h src/game/pong/paddle.c \
	src/game/pong/paddle.h src/game/pong/pong.c src/game/pong/pong.h \
	src/edit/draft.c src/edit/draft.h src/edit/grid.c src/edit/grid.h src/edit/handle.c \
	src/edit/handle.h src/edit/history.c src/edit/history.h src/edit/piece.c src/edit/piece.h \
	src/edit/property.c src/edit/property.h src/edit/reshape.c src/edit/reshape.h \
	src/edit/store.c src/edit/store.h src/edit/text_editor.c src/edit/text_editor.h \
	src/draw/canvas.c src/draw/canvas.h src/draw/canvas_pen.c src/draw/figure.c \
	src/draw/figure.h src/draw/foresight.c src/draw/furniture.c src/draw/furniture.h \
	src/draw/ink.c src/draw/ink.h src/draw/label.c src/draw/label.h src/draw/pen.c \
	src/draw/pen.h src/draw/scene.c src/draw/scene.h src/draw/svg.c src/draw/svg.h \
	src/draw/trail.c src/draw/trail.h src/draw/view.c src/draw/view.h \
	src/draw/teach/hit_plate.c src/draw/teach/level_plate.c src/draw/teach/mesh_plate.c \
	src/draw/teach/naive_plate.c src/draw/teach/notes.c src/draw/teach/notes.h \
	src/draw/teach/plate.c src/draw/teach/plate.h src/draw/teach/prose.c \
	src/draw/teach/prose.h src/draw/teach/reflection.h src/draw/teach/reflection_plate.c \
	src/draw/teach/reflection_scale.c src/draw/teach/reflection_words.c src/draw/teach/sheet.c \
	src/draw/teach/sheet.h src/draw/teach/sketch.c src/draw/teach/sketch.h \
	src/draw/teach/unfold_plate.c \
	src/term/display.c src/term/display.h src/term/input.c src/term/input.h \
	src/term/terminal.c src/term/terminal.h \
	src/ui/app.c src/ui/app.h src/ui/help.c src/ui/help.h src/ui/keys.c src/ui/keys.h \
	src/ui/panel.c src/ui/panel.h src/ui/play.c src/ui/prompt.c src/ui/prompt.h \
	src/ui/sandbox.c src/ui/screens.h src/ui/table.h \
	src/ui/editor/cursor.c src/ui/editor/editor.c src/ui/editor/editor.h src/ui/editor/files.c \
	src/ui/editor/lists.c src/ui/editor/map.c src/ui/editor/mouse.c src/ui/editor/picture.c \
	src/ui/editor/rows.c src/ui/editor/rows.h src/ui/editor/tools.c \
	src/ui/games/backglass.c src/ui/games/backglass.h src/ui/games/digits.c \
	src/ui/games/digits.h src/ui/games/game.c src/ui/games/game.h src/ui/games/golf.c \
	src/ui/games/pinball.c src/ui/games/pong.c src/ui/games/record.c src/ui/games/record.h \
	src/ui/games/scorecard.c src/ui/games/scorecard.h \
	src/ui/menu/menu.c src/ui/menu/preview.c src/ui/menu/preview.h src/ui/menu/shelf.c \
	src/ui/menu/shelf.h \
	src/ui/table/camera.c src/ui/table/parts.h src/ui/table/picture.c src/ui/table/playback.c \
	src/ui/table/readout.c src/ui/table/table.c \
	src/ui/teach/board.c src/ui/teach/board.h src/ui/teach/course.c src/ui/teach/diagram.c \
	src/ui/teach/lesson.c src/ui/teach/question.c src/ui/teach/question.h src/ui/teach/teach.h

# They are built into the program, and the menu shows them in this order.
BUNDLED_LEVELS = \
	levels/sandbox/ellipse.json levels/sandbox/ramp.json levels/sandbox/star.json \
	levels/sandbox/stadium.json levels/sandbox/sinai.json levels/sandbox/parabola.json \
	levels/sandbox/caustic.json levels/sandbox/galton.json levels/sandbox/cradle.json \
	levels/sandbox/pool.json levels/sandbox/gas.json levels/sandbox/pi.json \
	levels/sandbox/gravity-lab.json levels/sandbox/bowl.json levels/sandbox/marble-run.json \
	levels/lessons/lesson-flat-wall.json levels/lessons/lesson-slanted-wall.json \
	levels/lessons/lesson-reflection.json levels/lessons/lesson-not-90.json \
	levels/lessons/lesson-time-of-hit.json levels/lessons/lesson-distance-left.json \
	levels/lessons/lesson-corners.json levels/lessons/lesson-triangles.json \
	levels/lessons/lesson-bank-shot.json levels/lessons/lesson-restitution.json \
	levels/lessons/lesson-gravity.json levels/lessons/lesson-curved-mirrors.json \
	levels/golf/golf-1.json levels/golf/golf-2.json levels/golf/golf-3.json \
	levels/golf/golf-4.json levels/golf/golf-5.json levels/golf/golf-6.json \
	levels/golf/golf-7.json levels/golf/golf-8.json levels/golf/golf-9.json \
	levels/pinball/comet.json levels/pinball/foundry.json \
	levels/pong/pong.json levels/pong/pong-quarry.json

bundled_levels.c: src/level/embed.sh $(BUNDLED_LEVELS) Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/level/embed.sh $(srcdir) $(BUNDLED_LEVELS) >$@.new && mv $@.new $@

# ---- What is installed with it ----

dist_man_MANS = man/carom.6
nodist_man_MANS = carom-level.5
nodist_pkgdata_DATA = carom-level.schema.json
dist_doc_DATA = README.md NEWS.md
pagesdir = $(docdir)/docs
dist_pages_DATA = \
	docs/architecture.md docs/diagram.png docs/games.md docs/levels.md docs/performance.md \
	docs/sandbox.png docs/teaching.md
completiondir = $(datadir)/bash-completion/completions
nodist_completion_DATA = completions/carom

# The schema, and the lists of keys in carom-level(5), are written from the reader's own tables.
noinst_PROGRAMS = reference
reference_SOURCES = src/cli/reference.c
reference_LDADD = libcarom.a $(CJSON_LIBS)

carom-level.schema.json: reference$(EXEEXT)
	$(AM_V_GEN)./reference schema >$@.new && mv $@.new $@

carom-level.5: man/carom-level.5.in reference$(EXEEXT)
	$(AM_V_GEN)./reference manual >$@.keys && \
	sed -e '/^[@]KEYS[@]$$/r $@.keys' -e '/^[@]KEYS[@]$$/d' -e 's|[@]pkgdatadir[@]|$(pkgdatadir)|' \
		$(srcdir)/man/carom-level.5.in >$@.new && rm $@.keys && mv $@.new $@

completions/carom: src/cli/completion.bash
	$(AM_V_GEN)$(MKDIR_P) completions && cp -f $(srcdir)/src/cli/completion.bash $@

# ---- Tests ----

TESTS = $(dist_check_SCRIPTS) $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export CAROM='$(abs_builddir)/carom' SOURCE_DIR='$(abs_srcdir)';
LDADD = libsupport.a $(carom_LDADD) $(CMOCKA_LIBS)

check_LIBRARIES = libsupport.a
libsupport_a_SOURCES = \
	tests/support/check.c tests/support/check.h tests/support/crowd.c tests/support/crowd.h \
	tests/support/generate.c tests/support/generate.h tests/support/invariants.h \
	tests/support/match.c tests/support/match.h tests/support/mesh_invariants.c \
	tests/support/quoted.h tests/support/run_invariants.c tests/support/scene.c \
	tests/support/scene.h tests/support/scratch.c tests/support/scratch.h

check_PROGRAMS = \
	tests/base/test_file tests/base/test_text tests/check/test_findings tests/draw/test_canvas \
	tests/draw/test_figure tests/edit/test_draft tests/edit/test_store tests/game/test_bots \
	tests/game/test_golf tests/game/test_pinball tests/game/test_pong tests/game/test_sandbox \
	tests/game/test_scores tests/game/test_timeline tests/game/test_windows \
	tests/geom/test_predicates tests/import/test_import tests/level/test_reader \
	tests/level/test_reference tests/level/test_writer tests/sim/test_billiards \
	tests/sim/test_collisions tests/sim/test_gravity tests/sim/test_hard_levels \
	tests/sim/test_properties tests/study/test_study tests/teach/test_plates \
	tests/term/test_input

dist_check_SCRIPTS = \
	tests/check/commands.sh tests/check/limits.sh tests/cli/readme.sh tests/cli/trace.sh \
	tests/game/play.sh tests/game/solve.sh tests/teach/draw.sh tests/teach/screens.sh \
	tests/term/locale.sh tests/term/terminal.sh tests/ui/editor.sh tests/ui/menu.sh \
	tests/ui/sandbox.sh

EXTRA_PROGRAMS = tests/bench/bench
tests_bench_bench_SOURCES = \
	tests/bench/authoring.c tests/bench/bench.c tests/bench/bench.h tests/bench/games.c \
	tests/bench/levels.c tests/bench/motion.c tests/bench/peers.c tests/bench/screen.c \
	tests/bench/teach.c

bench: carom$(EXEEXT) tests/bench/bench$(EXEEXT)
	@scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
	CAROM='$(abs_builddir)/carom' SOURCE_DIR='$(abs_srcdir)' BENCH=$$scratch XDG_STATE_HOME=$$scratch \
	SEED='$(SEED)' PEERS='$(PEERS)' LEVELS='$(LEVELS)' tests/bench/bench $(ONLY)

FUZZ_SECONDS = 600
fuzz: bundled_levels.c
	@CPPFLAGS='-I. $(AM_CPPFLAGS)' LIBS='$(CJSON_LIBS) $(NCURSES_LIBS) $(LIBS)' \
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(srcdir) $(FUZZ_SECONDS) $(ONLY)

.PHONY: bench fuzz

# ---- Distributing and cleaning ----

EXTRA_DIST = $(BUNDLED_LEVELS) bootstrap man/carom-level.5.in src/cli/completion.bash \
	src/level/embed.sh tests/fuzz tests/levels tests/support/terminal.sh
CLEANFILES = $(EXTRA_PROGRAMS) bundled_levels.c carom-level.5 carom-level.schema.json completions/carom

clean-local:
	rm -rf fuzz
