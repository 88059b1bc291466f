#include "term/setup.h"

#include <curses.h>
#include <langinfo.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "term/look.h"

// Pixels for each cell, where the terminal does not tell or its answer cannot be right.
enum { USUAL_WIDTH = 10, USUAL_HEIGHT = 20, LARGEST_CELL = 256, LARGEST_SCREEN = 16384 };
enum { FEWEST_REGISTERS = 16, USUAL_REGISTERS = 256 };

static bool is_named(const char *start) {
    return strncmp(termname(), start, strlen(start)) == 0;
}

bool setup_is_old(void) {
    return is_named("linux") || (is_named("vt") && termname()[2] >= '0' && termname()[2] <= '9');
}

bool setup_is_multiplexed(void) {
    return getenv("TMUX") || is_named("tmux") || is_named("screen");
}

static bool take_cell_size(Setup *setup, int width, int height) {
    bool likely = width >= 3 && height >= width && height <= 4 * width && height <= LARGEST_CELL &&
                  width * setup->columns <= LARGEST_SCREEN &&
                  height * setup->rows <= LARGEST_SCREEN;
    setup->cell_width = likely ? width : USUAL_WIDTH;
    setup->cell_height = likely ? height : USUAL_HEIGHT;
    return likely;
}

// Returns whether the size of a cell is known. The window's own size may include a border.
static bool measure(Setup *setup, const Abilities *abilities) {
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col &&
        is_term_resized(size.ws_row, size.ws_col))
        resize_term(size.ws_row, size.ws_col);
    setup->columns = COLS;
    setup->rows = LINES;
    return take_cell_size(setup, abilities->cell_width, abilities->cell_height) ||
           take_cell_size(setup, size.ws_xpixel / COLS, size.ws_ypixel / LINES) ||
           (abilities->width % COLS == 0 && abilities->height % LINES == 0 &&
            take_cell_size(setup, abilities->width / COLS, abilities->height / LINES));
}

static int count_colors(const Abilities *abilities) {
    const char *refusal = getenv("NO_COLOR"), *claim = getenv("COLORTERM");
    int listed = tigetnum("colors");
    if ((refusal && *refusal) || listed < 8 || !tigetstr("setaf"))
        return 0;
    bool claimed = claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0);
    if (listed >= TRUE_COLORS || abilities->true_color || (claimed && !setup_is_old()))
        return TRUE_COLORS;
    return listed >= 256 ? 256 : listed >= 16 ? 16 : 8;
}

static Graphics choose_graphics(Graphics wanted, const Abilities *abilities, bool may_use_pixels,
                                bool measured) {
    bool unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !setup_is_old();
    Graphics cells = unicode ? GRAPHICS_CELLS : GRAPHICS_ASCII;
    if (wanted != GRAPHICS_AUTO)
        return wanted == GRAPHICS_CELLS ? cells : wanted;
    if (may_use_pixels && abilities->kitty && !graphics_missing_package(GRAPHICS_KITTY))
        return GRAPHICS_KITTY;
    bool colorful = abilities->registers == 0 || abilities->registers >= FEWEST_REGISTERS;
    if (may_use_pixels && abilities->sixel && measured && colorful &&
        !graphics_missing_package(GRAPHICS_SIXEL))
        return GRAPHICS_SIXEL;
    return cells;
}

Setup setup_choose(Graphics wanted, const Abilities *abilities, bool quick) {
    Setup setup = {.colors = count_colors(abilities),
                   .registers = abilities->registers >= FEWEST_REGISTERS ? abilities->registers
                                                                         : USUAL_REGISTERS,
                   .paper = abilities->has_paper ? (int32_t)abilities->paper : COLOR_PLAIN};
    bool measured = measure(&setup, abilities);
    setup.graphics = choose_graphics(wanted, abilities, quick && setup.colors > 0, measured);
    if (setup_has_pixels(&setup) && setup.colors > 0) // all that show pixels take true colours
        setup.colors = TRUE_COLORS;
    return setup;
}
