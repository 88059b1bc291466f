libsupport_a_SOURCES = \
	tests/support/arcs.c tests/support/arcs.h tests/support/arrange.c tests/support/arrange.h \
	tests/support/check.c tests/support/check.h tests/support/crowd.c tests/support/crowd.h \
	tests/support/drafts.c tests/support/drafts.h tests/support/emulator.c \
	tests/support/emulator.h tests/support/generate.c tests/support/generate.h \
	tests/support/image.c tests/support/image.h tests/support/imported.c \
	tests/support/imported.h tests/support/invariants.h tests/support/laws.h \
	tests/support/match.c tests/support/match.h tests/support/mesh_invariants.c \
	tests/support/pinbot.c tests/support/pinbot.h tests/support/pty.c tests/support/pty.h \
	tests/support/quoted.h tests/support/reference.c tests/support/reference.h \
	tests/support/run_invariants.c tests/support/scene.c tests/support/scene.h \
	tests/support/scratch.c tests/support/scratch.h tests/support/surfaces.c \
	tests/support/surfaces.h \
	tests/support/laws/hits.c tests/support/laws/judge.h tests/support/laws/motion.c \
	tests/support/laws/run.c

check_PROGRAMS = \
	tests/algebra/test_expression \
	tests/base/test_file tests/base/test_text \
	tests/check/test_findings \
	tests/draw/test_canvas tests/draw/test_figure tests/draw/test_files tests/draw/test_scene \
	tests/edit/test_arrange tests/edit/test_curves tests/edit/test_draft tests/edit/test_store \
	tests/game/test_arcade tests/game/test_bots tests/game/test_golf tests/game/test_pinball \
	tests/game/test_pong tests/game/test_pool tests/game/test_puzzle tests/game/test_sandbox \
	tests/game/test_scores tests/game/test_timeline tests/game/test_windows \
	tests/game/test_workshop \
	tests/geom/test_predicates \
	tests/import/test_geojson tests/import/test_maze tests/import/test_svg \
	tests/import/test_tiled_objects tests/import/test_tiles \
	tests/lab/test_measure \
	tests/level/test_path_data tests/level/test_paths tests/level/test_reader \
	tests/level/test_reference tests/level/test_short_forms tests/level/test_writer \
	tests/library/test_library \
	tests/problems/test_coach tests/problems/test_problems tests/problems/test_roster \
	tests/sim/test_billiards tests/sim/test_clusters tests/sim/test_collisions \
	tests/sim/test_contacts tests/sim/test_crowds tests/sim/test_curves tests/sim/test_gravity \
	tests/sim/test_grip tests/sim/test_hard_levels tests/sim/test_impacts tests/sim/test_laws \
	tests/sim/test_properties tests/sim/test_refraction tests/sim/test_supports \
	tests/study/test_study \
	tests/teach/test_diagrams tests/teach/test_verify \
	tests/term/test_autorepeat tests/term/test_graphics tests/term/test_input \
	tests/term/test_link tests/term/test_look

dist_check_SCRIPTS = \
	tests/check/commands.sh tests/check/limits.sh tests/check/turkish.sh \
	tests/cli/overwrite.sh tests/cli/readme.sh tests/cli/release.sh tests/cli/set.sh \
	tests/cli/trace.sh \
	tests/game/arcade.sh tests/game/feedback.sh tests/game/play.sh tests/game/pool.sh \
	tests/game/puzzle.sh tests/game/slips.sh tests/game/solve.sh \
	tests/import/command.sh \
	tests/lab/plot.sh \
	tests/level/schema.sh tests/level/short_forms.sh \
	tests/problems/commands.sh \
	tests/teach/draw.sh tests/teach/guides.sh tests/teach/screens.sh tests/teach/verify.sh \
	tests/term/locale.sh tests/term/terminal.sh \
	tests/ui/arrange.sh tests/ui/editor.sh tests/ui/menu.sh tests/ui/own.sh \
	tests/ui/playground.sh tests/ui/plot.sh tests/ui/sandbox.sh tests/ui/scene_recovery.sh

tests_bench_bench_SOURCES = \
	tests/bench/authoring.c tests/bench/bench.c tests/bench/bench.h tests/bench/contests.c \
	tests/bench/crowds.c tests/bench/games.c tests/bench/import.c tests/bench/lab.c \
	tests/bench/levels.c tests/bench/motion.c tests/bench/screen.c tests/bench/teach.c
