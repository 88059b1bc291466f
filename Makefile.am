# Replay and rewind need the same bits everywhere, so multiplies and adds are never fused.
# Packing a Vec's halves into one register goes through memory, and costs more than it saves.
AM_CFLAGS = -std=c17 -ffp-contract=off -fno-math-errno -fno-tree-slp-vectorize $(WERROR) \
	-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wundef -Wvla -Wwrite-strings
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests $(CJSON_CFLAGS) $(NCURSES_CFLAGS) $(CMOCKA_CFLAGS)

ARFLAGS = cr

bin_PROGRAMS = carom
carom_SOURCES =
carom_LDADD = libcarom.a $(CJSON_LIBS) $(NCURSES_LIBS)

noinst_LIBRARIES = libcarom.a
libcarom_a_SOURCES =
nodist_libcarom_a_SOURCES =

check_LIBRARIES = libsupport.a
libsupport_a_SOURCES =
check_PROGRAMS =
dist_check_SCRIPTS =
LDADD = libsupport.a libcarom.a $(CJSON_LIBS) $(NCURSES_LIBS) $(CMOCKA_LIBS)
TESTS = $(check_PROGRAMS) $(dist_check_SCRIPTS)
AM_TESTS_ENVIRONMENT = export CAROM='$(abs_builddir)/carom' SOURCE_DIR='$(abs_srcdir)';

BUNDLED_LEVELS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_PROGRAMS = tests/bench/bench
BENCH_FILES =
tests_bench_bench_SOURCES = $(BENCH_FILES)
EXTRA_DIST = $(BUNDLED_LEVELS)
dist_man_MANS =
dist_doc_DATA =
dist_pkgdata_DATA =

include parts/engine.am
include parts/author.am
include parts/screen.am
include parts/teach.am
include parts/games.am

bench: carom$(EXEEXT) tests/bench/bench$(EXEEXT)
	@scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
	CAROM='$(abs_builddir)/carom' SOURCE_DIR='$(abs_srcdir)' BENCH=$$scratch XDG_STATE_HOME=$$scratch \
	SEED='$(SEED)' PEERS='$(PEERS)' LEVELS='$(LEVELS)' tests/bench/bench $(ONLY)

FUZZ_SECONDS = 600
fuzz: bundled_levels.c
	CPPFLAGS='-D_GNU_SOURCE $(AM_CPPFLAGS)' LIBS='$(carom_LDADD:libcarom.a=) $(LIBS)' \
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(srcdir) $(FUZZ_SECONDS) $(ONLY)

clean-local:
	rm -rf fuzz

completiondir = $(datadir)/bash-completion/completions
nodist_completion_DATA = completions/carom
completions/carom: src/cli/completion.bash
	$(AM_V_GEN)$(MKDIR_P) completions && cp -f $(srcdir)/src/cli/completion.bash $@
CLEANFILES += completions/carom
EXTRA_DIST += bootstrap src/cli/completion.bash tests/fuzz/run.sh tests/fuzz/geometry.c

.PHONY: bench fuzz
