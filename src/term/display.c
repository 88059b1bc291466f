#include "term/display.h"

#include <curses.h>
#include <langinfo.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/text.h"

#define MOUSE_ON "\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1002l"
#define ASK_READY "\033[5n"
#define ASK_RELEASES "\033[?u"
#define RELEASES_ON "\033[>31u"
#define RELEASES_OFF "\033[<u"
#define PLAIN_SCREEN "\033[m\033[?25h\033[?1049l"

enum { ESCAPE_MILLISECONDS = 100 }; // curses would wait a second

static struct {
    SCREEN *curses;
    struct termios found; // the modes to go back to
    volatile bool entered, reporting, mouse, releases;
    attr_t attributes[INK_COUNT];
    short pairs[INK_COUNT];
    Canvas shown;
} display;

// Curses has sent all of its own output by the end of each refresh, so the two never mix.
static void send_codes(const char *codes) {
    ssize_t sent = write(STDOUT_FILENO, codes, strlen(codes));
    (void)sent; // a terminal that has gone is noticed on reading
}

static bool has_capability(const char *name) {
    return tigetstr(name) != NULL;
}

static void mix_inks(void) {
    const char *refusal = getenv("NO_COLOR");
    bool colored = !(refusal && *refusal) && has_colors() && start_color() == OK &&
                   use_default_colors() == OK && COLOR_PAIRS > INK_COUNT / 2;
    bool rich = colored && COLORS >= 256 && COLORS < 1 << 24; // direct colour has no palette
    for (int ink = 0; ink < INK_COUNT; ink++) {
        InkStyle style = ink_style((Ink)ink);
        short color = (short)(rich ? style.color256 : style.color8);
        display.pairs[ink] = (short)(colored ? color + 1 : 0);
        if (display.pairs[ink])
            init_pair(display.pairs[ink], color, INK_PLAIN);
        display.attributes[ink] = (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0) |
                                  (style.faint && !rich ? A_DIM : 0);
    }
}

static bool refuse(const char *why) {
    const char *name = getenv("TERM");
    char *safe = text_safe(name ? name : "");
    fprintf(stderr, "carom: error: the terminal type '%s' %s; try TERM=xterm-256color\n", safe,
            why);
    free(safe);
    return false;
}

bool display_open(void) {
    tcgetattr(STDIN_FILENO, &display.found);
    display.curses = newterm(NULL, stdout, stdin);
    if (!display.curses)
        return refuse("is not known here");
    if (!has_capability("cup")) {
        endwin();
        display_close();
        return refuse("cannot move its cursor");
    }
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MILLISECONDS);
    mix_inks();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    curs_set(0);
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~(tcflag_t)IXON; // Ctrl-S, Ctrl-O and Ctrl-V are keys
    modes.c_lflag &= ~(tcflag_t)IEXTEN;
    modes.c_lflag |= NOFLSH; // or Ctrl-C would throw away an answer that is waited for
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
    display.mouse = has_capability("kmous");
    return true;
}

void display_close(void) {
    delscreen(display.curses);
    canvas_free(&display.shown);
}

// The fonts of the Linux console and of DEC's terminals lack braille, whatever the locale says.
bool display_has_unicode(void) {
    const char *name = termname();
    bool dec = strncmp(name, "vt", 2) == 0 && name[2] >= '0' && name[2] <= '9';
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && strncmp(name, "linux", 5) != 0 && !dec;
}

double display_escape_wait(void) {
    return get_escdelay() / 1000.0;
}

void display_enter(void) {
    display.entered = display.reporting = true;
    erase();
    refresh();
    display_resize();
    if (display.mouse)
        send_codes(MOUSE_ON ASK_RELEASES);
}

void display_end_reports(void) {
    if (display.releases)
        send_codes(RELEASES_OFF);
    if (display.mouse && display.reporting)
        send_codes(MOUSE_OFF);
    display.reporting = display.releases = false;
}

void display_leave(void) {
    if (display.entered) {
        display.entered = false;
        display_end_reports();
        endwin();
    }
}

void display_abandon(void) {
    if (display.entered) {
        display.entered = false;
        display_end_reports();
        send_codes(PLAIN_SCREEN);
        tcsetattr(STDIN_FILENO, TCSANOW, &display.found);
    }
}

void display_resize(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    clear();
    canvas_reset(&display.shown, COLS, LINES);
}

void display_size(int *columns, int *rows) {
    *columns = display.shown.columns;
    *rows = display.shown.rows;
}

static void show_cell(const Cell *cell, int column, int row) {
    wchar_t text[] = {(wchar_t)canvas_glyph(cell), (wchar_t)cell->mark, 0};
    int ink = text[0] == ' ' && cell->ink != INK_CURSOR ? INK_NONE : cell->ink;
    cchar_t character;
    setcchar(&character, text, display.attributes[ink], display.pairs[ink], NULL);
    mvadd_wch(row, column, &character);
}

void display_show(const Canvas *canvas) {
    size_t width = (size_t)canvas->columns;
    for (int row = 0; row < canvas->rows; row++) {
        const Cell *cells = canvas->cells + (size_t)row * width;
        Cell *shown = display.shown.cells + (size_t)row * width;
        if (memcmp(cells, shown, width * sizeof(Cell)) == 0)
            continue;
        for (size_t i = 0; i < width; i++)
            if (cells[i].glyph != GLYPH_TAIL && memcmp(&cells[i], &shown[i], sizeof(Cell)) != 0)
                show_cell(&cells[i], (int)i, row);
        memcpy(shown, cells, width * sizeof(Cell));
    }
    refresh();
}

void display_ask_ready(void) {
    send_codes(ASK_READY);
}

void display_report_releases(void) {
    if (display.reporting && !display.releases) {
        send_codes(RELEASES_ON);
        display.releases = true;
    }
}
