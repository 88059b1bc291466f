# Replay and rewind need the same bits everywhere, so multiplies and adds are never fused.
# Wide vectors are passed only to inlined functions, so their calling convention does not matter.
# Packing a Vec's halves into one register goes through memory, and costs more than it saves.
# The same objects go into the program and the shared library.
AM_CFLAGS = -std=c17 -ffp-contract=off -fno-math-errno -fno-tree-slp-vectorize \
	-fPIC -fno-semantic-interposition $(WERROR) \
	-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wno-psabi -Wformat=2 -Wundef -Wvla -Wwrite-strings
AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	$(CJSON_CFLAGS) $(NCURSES_CFLAGS) $(OPTIONAL_CFLAGS) $(CMOCKA_CFLAGS)
ARFLAGS = cr

# ---- The program ----

bin_PROGRAMS = carom
carom_LDADD = libinternal.a $(CJSON_LIBS) $(NCURSES_LIBS) $(OPTIONAL_LIBS)

noinst_LIBRARIES = libinternal.a
nodist_libinternal_a_SOURCES = bundled_levels.c
include src/sources.mk

include levels/order.mk

bundled_levels.c: src/level/embed.sh $(BUNDLED_LEVELS) Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/level/embed.sh $(srcdir) $(BUNDLED_LEVELS) >$@.new && mv $@.new $@

# ---- The library ----

# One object of all that the interface needs, with every other name made local.
lib_LIBRARIES = libcarom.a
libcarom_a_SOURCES =
libcarom_a_LIBADD = public.o

public.o: libinternal.a
	$(AM_V_GEN)$(CC) -r -nostdlib -o $@.new -u carom_free -u carom_advance libinternal.a && \
	$(OBJCOPY) --wildcard --keep-global-symbol='carom_*' $@.new $@ && rm $@.new

# The number in its name goes up when programs that were linked to it would no longer run.
SONAME = libcarom.so.0
sharedlibdir = $(libdir)
sharedlib_DATA = $(SONAME)

$(SONAME): public.o
	$(AM_V_GEN)$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$@ -o $@ public.o $(CJSON_LIBS) $(LIBS)

install-data-hook:
	ln -sf $(SONAME) '$(DESTDIR)$(libdir)/libcarom.so'

uninstall-hook:
	rm -f '$(DESTDIR)$(libdir)/libcarom.so'

include_HEADERS = src/library/carom.h
pkgconfigdir = $(libdir)/pkgconfig
nodist_pkgconfig_DATA = carom.pc
examplesdir = $(docdir)/examples
dist_examples_DATA = man/bounce.c

# Outside /usr, a program is told where the library is, so that it runs as soon as it is linked.
carom.pc: src/library/carom.pc.in Makefile
	$(AM_V_GEN)case '$(prefix)' in /usr) rpath= ;; *) rpath='-Wl,-rpath,$${libdir}' ;; esac && \
	sed -e "s|[@]RPATH[@]|$$rpath|" -e 's|[@]libdir[@]|$(libdir)|' -e 's|[@]includedir[@]|$(includedir)|' \
		-e 's|[@]PACKAGE_VERSION[@]|$(PACKAGE_VERSION)|' -e 's|[@]LIBS[@]|$(LIBS)|' \
		$(srcdir)/src/library/carom.pc.in >$@.new && mv $@.new $@

# ---- What is installed with it ----

dist_man_MANS = man/carom.6 man/carom.3
nodist_man_MANS = carom-level.5
nodist_pkgdata_DATA = carom-level.schema.json
dist_doc_DATA = README.md NEWS.md
pagesdir = $(docdir)/docs
include docs/pages.mk
completiondir = $(datadir)/bash-completion/completions
nodist_completion_DATA = completions/carom

# The schema, and the lists of keys in carom-level(5), are written from the reader's own tables.
noinst_PROGRAMS = reference
reference_SOURCES = src/cli/reference.c
reference_LDADD = libinternal.a $(CJSON_LIBS)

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
AM_TESTS_ENVIRONMENT = export CAROM='$(abs_builddir)/carom' SOURCE_DIR='$(abs_srcdir)' \
	XDG_DATA_HOME='$(abs_builddir)/no-own-levels';
LDADD = libsupport.a libinternal.a $(CJSON_LIBS) $(NCURSES_LIBS) $(OPTIONAL_LIBS) $(CMOCKA_LIBS)

check_LIBRARIES = libsupport.a
include tests/sources.mk

EXTRA_PROGRAMS = tests/bench/bench tests/peers/peers tests/pictures/screens

tests_peers_peers_SOURCES = tests/peers/cgal.h tests/peers/chipmunk.c tests/peers/embree.c \
	tests/peers/main.c tests/peers/peers.h tests/peers/room.c
tests_peers_peers_LDADD = $(CGAL_DRIVER) libinternal.a $(CJSON_LIBS) $(PEER_LIBS)
if HAVE_CGAL
CGAL_DRIVER = cgal.o
endif

# CGAL is all headers, so these flags decide its speed.
cgal.o: tests/peers/cgal.cpp tests/peers/cgal.h
	$(AM_V_GEN)$(CXX) -std=c++17 -O3 -march=native -DNDEBUG -I$(srcdir)/src -I$(srcdir)/tests \
		-c -o $@ $(srcdir)/tests/peers/cgal.cpp

bench: carom$(EXEEXT) tests/bench/bench$(EXEEXT) tests/peers/peers$(EXEEXT)
	@scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
	CAROM='$(abs_builddir)/carom' SOURCE_DIR='$(abs_srcdir)' BENCH=$$scratch XDG_STATE_HOME=$$scratch \
	PEERS='$(abs_builddir)/tests/peers/peers' BASELINE='$(BASELINE)' SEED='$(SEED)' LEVELS='$(LEVELS)' \
	tests/bench/bench $(ONLY)

# Draws the pictures in docs/ again, with no best scores on them.
pictures: carom$(EXEEXT) tests/pictures/screens$(EXEEXT)
	XDG_STATE_HOME=/nonexistent XDG_DATA_HOME=/nonexistent tests/pictures/screens $(srcdir)/docs
	./carom draw $(srcdir)/levels/sandbox/ramp.json --diagram 1 --stage 8 --theme dark \
		-o $(srcdir)/docs/diagram.png

FUZZ_SECONDS = 600
fuzz: bundled_levels.c
	@CPPFLAGS='-I. $(AM_CPPFLAGS)' LIBS='$(CJSON_LIBS) $(NCURSES_LIBS) $(OPTIONAL_LIBS) $(LIBS)' \
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(srcdir) $(FUZZ_SECONDS) $(ONLY)

# Checks that each rule of the contact code has a test that fails without it.
rules: libinternal.a libsupport.a
	@COMPILE='$(COMPILE)' LIBS='libsupport.a libinternal.a $(CJSON_LIBS) $(CMOCKA_LIBS) $(LIBS)' \
	python3 -B $(srcdir)/tests/rules/run.py $(srcdir) $(ONLY)

.PHONY: bench fuzz pictures rules

# ---- Distributing and cleaning ----

EXTRA_DIST = $(BUNDLED_LEVELS) bootstrap man/carom-level.5.in src/cli/completion.bash \
	src/level/embed.sh src/library/carom.pc.in tests/fuzz tests/levels tests/peers/cgal.cpp \
	tests/rules tests/support/terminal.sh
CLEANFILES = $(EXTRA_PROGRAMS) bundled_levels.c carom-level.5 carom-level.schema.json completions/carom \
	carom.pc cgal.o public.o $(SONAME)

clean-local:
	rm -rf fuzz rules
