AC_INIT([carom], [1.0.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([.aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC

AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_TOOL([OBJCOPY], [objcopy], [llvm-objcopy])
AC_SEARCH_LIBS([hypot], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

PKG_CHECK_MODULES([NCURSES], [ncursesw])
PKG_CHECK_MODULES([CJSON], [libcjson >= 1.7.13])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [AC_MSG_WARN([make check needs cmocka])])

# CAROM_OPTION(name, NAME, pkg-config module, what it is for) defines HAVE_NAME as 1 or 0.
AC_DEFUN([CAROM_OPTION], [
    AC_ARG_WITH([$1], AS_HELP_STRING([--without-$1], [leave out $4]))
    found=0
    AS_IF([test "$with_$1" != no], [PKG_CHECK_MODULES([$2], [$3], [found=1], [
        AS_IF([test "$with_$1" = yes], [AC_MSG_ERROR([$3 was not found])])])])
    AC_DEFINE_UNQUOTED([HAVE_$2], [$found], [Whether $1 is there, for $4.])
    AC_SUBST([OPTIONAL_CFLAGS], ["$OPTIONAL_CFLAGS $$2_CFLAGS"])
    AC_SUBST([OPTIONAL_LIBS], ["$OPTIONAL_LIBS $$2_LIBS"])
])
CAROM_OPTION([cairo], [CAIRO], [cairo], [pixels in the terminal, PNG and PDF])
AS_IF([test "$found" = 0], [with_harfbuzz=no])
CAROM_OPTION([harfbuzz], [HARFBUZZ], [harfbuzz fontconfig cairo-ft], [names in any script in PDF and PNG])
CAROM_OPTION([expat], [EXPAT], [expat], [importing SVG and TMX])
CAROM_OPTION([zlib], [ZLIB], [zlib], [compressed tile layers and frames])
CAROM_OPTION([zstd], [ZSTD], [libzstd], [tile layers compressed with Zstandard])

# giflib has no file for pkg-config.
AC_ARG_WITH([gif], AS_HELP_STRING([--without-gif], [leave out animated GIF]))
found=0
AS_IF([test "$with_gif" != no], [AC_CHECK_HEADER([gif_lib.h],
    [AC_CHECK_LIB([gif], [EGifGCBToExtension], [found=1 OPTIONAL_LIBS="$OPTIONAL_LIBS -lgif"])])])
AS_IF([test "$with_gif$found" = yes0], [AC_MSG_ERROR([giflib was not found])])
AC_DEFINE_UNQUOTED([HAVE_GIF], [$found], [Whether giflib is there, for animated GIF.])

# The libraries that 'make bench' compares carom with. Nothing else links to them.
# CAROM_PEER(NAME, header, libraries) defines HAVE_NAME as 1 or 0.
AC_DEFUN([CAROM_PEER], [
    AC_CHECK_HEADER([$2], [found=1 PEER_LIBS="$PEER_LIBS $3"], [found=0])
    AC_DEFINE_UNQUOTED([HAVE_$1], [$found], [Whether $2 is there, for make bench.])
])
CAROM_PEER([EMBREE], [embree3/rtcore.h], [-lembree3])
CAROM_PEER([CHIPMUNK], [chipmunk/chipmunk.h], [-lchipmunk])
AC_CHECK_PROGS([CXX], [g++ c++])
AS_IF([test -z "$CXX"], [ac_cv_header_CGAL_version_macros_h=no])
CAROM_PEER([CGAL], [CGAL/version_macros.h], [-lstdc++ -lmpfr -lgmp])
AM_CONDITIONAL([HAVE_CGAL], [test "$found" = 1])
AC_SUBST([PEER_LIBS])

AC_ARG_ENABLE([werror], AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors]))
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_ARG_ENABLE([invariants], AS_HELP_STRING([--enable-invariants], [assert the engine's invariants]))
AS_IF([test "$enable_invariants" = yes], [AC_DEFINE([CHECK_INVARIANTS], [1], [Assert invariants.])])

AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
