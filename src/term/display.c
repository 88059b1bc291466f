#include "term/display.h"

#include <curses.h>
#include <langinfo.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "draw/palette.h"
#include "term/pixels/kitty.h"
#include "term/pixels/pixels.h"
#include "term/setup.h"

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
    volatile bool images; // kitty's, which stay in its memory until they are deleted
    Graphics wanted;
    Setup setup;
    Output output;
    Pixels *pixels;
    double sending_seconds;
} display;

// Curses writes only on entering and leaving, and frames are sent whole, so none of them mix.
static void send_codes(const char *codes) {
    ssize_t sent = write(STDOUT_FILENO, codes, strlen(codes));
    (void)sent; // a terminal that has gone is noticed on reading
}

static bool has_capability(const char *name) {
    return tigetstr(name) != NULL;
}

static bool refuse(const char *why) {
    const char *name = getenv("TERM");
    char *safe = text_safe(name ? name : "");
    fprintf(stderr, "carom: error: the terminal type '%s' %s; try TERM=xterm-256color\n", safe,
            why);
    free(safe);
    return false;
}

bool display_open(Graphics wanted) {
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
    display.wanted = wanted;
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

static void drop_pixels(void) {
#if HAVE_CAIRO
    pixels_free(display.pixels);
#endif
    display.pixels = NULL;
}

void display_close(void) {
    delscreen(display.curses);
    drop_pixels();
    output_free(&display.output);
}

double display_escape_wait(void) {
    return get_escdelay() / 1000.0;
}

void display_enter(void) {
    display.entered = display.reporting = true;
    erase();
    refresh();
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

static void delete_images(void) {
    if (display.images)
        send_codes(KITTY_DELETE_ALL);
    display.images = false;
}

void display_leave(void) {
    if (display.entered) {
        display.entered = false;
        display_end_reports();
        delete_images();
        endwin();
    }
}

void display_abandon(void) {
    if (display.entered) {
        display.entered = false;
        display_end_reports();
        delete_images();
        send_codes(PLAIN_SCREEN);
        tcsetattr(STDIN_FILENO, TCSANOW, &display.found);
    }
}

bool display_ask_abilities(void) {
    if (setup_is_old())
        return false;
    if (!setup_is_multiplexed() && display.wanted == GRAPHICS_AUTO)
        send_codes(ASK_KITTY);
    send_codes(ASK_ABILITIES);
    return true;
}

void display_ask_sizes(void) {
    if (!setup_is_old())
        send_codes(ASK_SIZES);
}

bool display_adapt(const Abilities *abilities, bool quick, bool afresh) {
    Setup setup = setup_choose(display.wanted, abilities, quick);
    if (!afresh && memcmp(&setup, &display.setup, sizeof setup) == 0)
        return false;
    display.setup = setup;
    delete_images();
    drop_pixels();
#if HAVE_CAIRO
    if (setup_has_pixels(&setup))
        display.pixels =
            pixels_new(setup.graphics, setup.cell_width, setup.cell_height, setup.registers);
#endif
    bool unknown = setup.paper == COLOR_PLAIN;
    Scheme scheme = {setup.colors, unknown ? PALETTE_DARK_PAPER : (Rgb)setup.paper,
                     unknown && setup.colors > 0};
    output_clear(&display.output, scheme, setup.columns, setup.rows);
    return true;
}

void display_prepare(Canvas *canvas) {
    const Setup *setup = &display.setup;
    canvas->pixels = setup_has_pixels(setup);
    canvas->ascii = setup->graphics == GRAPHICS_ASCII || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    canvas->colors = setup->colors;
    canvas->stretch = (double)CELL_WIDTH * setup->cell_height / setup->cell_width - CELL_HEIGHT;
    canvas_reset(canvas, setup->columns, setup->rows);
}

size_t display_show(Canvas *canvas) {
    display.images |= display.setup.graphics == GRAPHICS_KITTY;
#if HAVE_CAIRO
    if (display.pixels)
        pixels_show(display.pixels, canvas, &display.output);
#endif
    output_cells(&display.output, canvas);
    double start = clock_seconds();
    size_t bytes = output_send(&display.output);
    display.sending_seconds = clock_seconds() - start;
    return bytes;
}

double display_sending_seconds(void) {
    return display.sending_seconds;
}

void display_ask_ready(void) {
    send_codes(ASK_READY);
}

void display_ring(void) {
    beep();
}

void display_report_releases(void) {
    if (display.reporting && !display.releases) {
        send_codes(RELEASES_ON);
        display.releases = true;
    }
}
