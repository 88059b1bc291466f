// What the real program sends to terminals that give different answers.
#include <locale.h>
#include <signal.h>
#include <string.h>

#include "support/check.h"
#include "support/emulator.h"
#include "support/pty.h"
#include "term/link.h"
#include "ui/screens.h"

#if HAVE_CAIRO
#include "draw/paint/smooth.h"
#endif

// Nineteen rows of pixels are no whole number of sixels.
enum { COLUMNS = 80, ROWS = 24, WIDTH = 9, HEIGHT = 19, PATIENCE = 30 };

#define SENT_KITTY "\033_Ga=T"
#define SENT_SIXEL "\033P0;1q"
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static const struct winsize WINDOW = {ROWS, COLUMNS, COLUMNS *WIDTH, ROWS *HEIGHT};
static const bool HAS_KITTY = HAVE_CAIRO && HAVE_ZLIB;

static void await(Pty *pty, const char *text) {
    check(pty_watch(pty, text, PATIENCE), "never sent: %s", text + (*text == '\033'));
}

// After help has come and gone, the program has taken in all that was said before.
static void settle(Pty *pty) {
    pty_type(pty, "?");
    await(pty, "Keys");
    pty_type(pty, "q");
    await(pty, "paused");
}

// The next frame of pixels, to its end. On a busy machine, frames of cells may come first.
static void await_pixels(Pty *pty, const char *kind) {
    for (int tries = 0; !pty_watch(pty, kind, 1); tries++) {
        check(tries < PATIENCE, "no pixels");
        pty_type(pty, "\f");
    }
    await(pty, "\033[?2026l");
}

typedef struct {
    const char *abilities, *setting, *option;
    const char *pixels;         // the kind that it gets if the build has it, or NULL
    const char *with, *without; // what is sent, and what is not, or NULL
    bool no_size, mute;
} Choice;

static void check_choice(const Choice *choice) {
    PtySetup setup = {WINDOW, LIST("--paused", "ramp", choice->option), LIST(choice->setting),
                      choice->abilities, choice->mute};
    if (choice->no_size)
        setup.size.ws_xpixel = setup.size.ws_ypixel = 0;
    bool built =
        choice->pixels && (strcmp(choice->pixels, SENT_SIXEL) == 0 ? HAVE_CAIRO : HAS_KITTY);
    Pty pty = pty_open(setup);
    if (choice->option && choice->pixels && !built) {
        await(&pty, "and build carom again");
    } else if (built) {
        await_pixels(&pty, choice->pixels);
    } else {
        await(&pty, "quit");
        settle(&pty);
        check(!strstr(pty.sent.items, SENT_KITTY) && !strstr(pty.sent.items, SENT_SIXEL), "pixels");
    }
    if (choice->with && !strstr(pty.sent.items, choice->with))
        await(&pty, choice->with);
    check(!choice->without || !strstr(pty.sent.items, choice->without), "sent %s", choice->without);
    pty_close(&pty);
}

TEST(each_answer_gets_its_kind_of_output) {
    static const Choice choices[] = {
        {REPLY_DARK REPLY_KITTY, .pixels = SENT_KITTY, .without = SENT_SIXEL},
        {REPLY_DARK REPLY_KITTY, .pixels = SENT_KITTY, .no_size = true},
        {"\033_Gi=31;OK\033\\" REPLY_SIXEL, .pixels = HAVE_ZLIB ? SENT_KITTY : SENT_SIXEL},
        {"\033_Gi=31;ENOTSUPPORTED:no\033\\" REPLY_PLAIN, .with = "▀"},
        {REPLY_DARK REPLY_SIXEL, .pixels = SENT_SIXEL, .without = SENT_KITTY},
        {"\033[6;19;9t" REPLY_SIXEL, .pixels = SENT_SIXEL, .no_size = true},
        {"\033[?2;0;720;456S" REPLY_SIXEL, .pixels = SENT_SIXEL, .no_size = true},
        {REPLY_SIXEL, .with = "▀", .no_size = true},
        {"\033[?1;0;4S\033[?62;4c", .with = "▀"},
        {"\033[?4;6c", .with = "▀"}, // a VT132, not sixel
        {REPLY_SIXEL, "TMUX=1", .pixels = SENT_SIXEL, .without = "\033_G"},
        {"\033[?1;2c", "TERM=screen-256color", .with = "▀", .without = "\033_G"},
        {REPLY_KITTY, "NO_COLOR=1", .with = "▀", .without = "\033[38;"},
        {REPLY_LIGHT REPLY_TRUE_COLOR REPLY_PLAIN, "TERM=xterm", .with = "\033[38;2;0;0;0m"},
        {REPLY_DARK REPLY_PLAIN, "COLORTERM=truecolor", .with = "\033[38;2;255;255;255m"},
        {REPLY_DARK REPLY_PLAIN, .with = "\033[38;5;", .without = "\033[38;2;"},
        {REPLY_LIGHT REPLY_PLAIN, "TERM=xterm", .with = "\033[30m", .without = "\033[38;"},
        {NULL, "TERM=linux", .with = "@", .without = "\033]11"},
        {NULL, .with = "▀", .mute = true},
        {NULL, .option = "--graphics=sixel", .pixels = SENT_SIXEL, .mute = true},
        {REPLY_SIXEL, .option = "--graphics=kitty", .pixels = SENT_KITTY},
        {REPLY_KITTY, .option = "--graphics=cells", .with = "▀"},
        {REPLY_KITTY, .option = "--graphics=ascii", .with = "@", .without = "▀"},
    };
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        print_message("case %zu\n", i);
        check_choice(&choices[i]);
    }
}

TEST(an_answer_that_comes_late_is_still_taken) {
    Pty pty = pty_open((PtySetup){WINDOW, .arguments = LIST("--paused", "ramp")});
    await(&pty, "quit");
    pty.setup.abilities = REPLY_LIGHT REPLY_TRUE_COLOR REPLY_SIXEL;
    pty_type(&pty, pty.setup.abilities);
    await(&pty, "\033[38;2;0;0;0m");
    if (HAVE_CAIRO)
        await_pixels(&pty, SENT_SIXEL);
    pty_close(&pty);
}

TEST(a_link_is_judged_by_its_delays) {
    Link link = {0};
    link_note(&link, 100, 0);
    link_note(&link, 4000, 1);
    assert_int_equal(link.speed, LINK_UNTRIED);
    link_note(&link, 4000, 0.01);
    for (int frame = 0; frame < 1000; frame++) // a hiccup every few seconds
        link_note(&link, 10000, frame % 50 ? 0.02 : 0.8);
    assert_int_equal(link.speed, LINK_QUICK);
    for (int frame = 0; frame < 5; frame++)
        link_note(&link, 10000, 0.5);
    link_note(&link, 10000, 0);
    assert_int_equal(link.speed, LINK_SLOW);
}

#if HAVE_CAIRO
static void paint_pictures(cairo_t *cairo, const Canvas *canvas) {
    for (size_t i = 0; i < canvas->drawn; i++) {
        const Picture *picture = canvas->pictures.items[i];
        cairo_identity_matrix(cairo);
        cairo_translate(cairo, picture->view.area.column * WIDTH, picture->view.area.row * HEIGHT);
        cairo_scale(cairo, WIDTH / 2.0, WIDTH / 2.0);
        smooth_paint(cairo, picture, LAYER_AREA, LAYER_BALL, RGB_BLACK);
    }
}

// The first frame of a paused level, painted here in one go.
static Shown draw_directly(const char *level) {
    Screen *screen = play_screen(load_level(level), true);
    Canvas canvas = {.pixels = true, .colors = 256, .stretch = 2.0 * HEIGHT / WIDTH - CELL_HEIGHT};
    for (int frame = 0; frame < 2; frame++) { // the second fits the level to the cells' shape
        canvas_reset(&canvas, COLUMNS, ROWS);
        screen->ops->draw(screen, &canvas, (Rect){0, 0, COLUMNS, ROWS - 1});
    }
    Shown drawn = emulate("", COLUMNS, ROWS, WIDTH, HEIGHT);
    cairo_surface_t *surface = smooth_surface(drawn.width, drawn.height);
    cairo_t *cairo = cairo_create(surface);
    paint_pictures(cairo, &canvas);
    Image image = smooth_image(surface);
    for (int y = 0; y < drawn.height; y++)
        for (int x = 0; x < drawn.width; x++)
            if (canvas_cell(&canvas, x / WIDTH, y / HEIGHT)->glyph == GLYPH_PIXELS)
                drawn.pixels[y * drawn.width + x] = image_row(image, y)[x] & RGB_WHITE;
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    canvas_free(&canvas);
    screen->ops->free(screen);
    return drawn;
}

static Shown on_screen(const Pty *pty) {
    char *bytes = text_format("%.*s", (int)pty->shown, pty->sent.items);
    Shown shown = emulate(bytes, COLUMNS, ROWS, WIDTH, HEIGHT);
    free(bytes);
    return shown;
}

// Frees both. Kitty's pixels are exact, but for how cairo rounds a gradient at another place.
// Sixels have few colours, given in percent.
static void check_alike(Shown got, Shown wanted, bool exact) {
    double total = 0;
    int count = 0;
    for (int i = 0; i < got.width * got.height; i++) {
        Rgb a = got.pixels[i], b = wanted.pixels[i];
        check((a == NO_PIXEL) == (b == NO_PIXEL), "text or pixels at %d, %d", i % got.width,
              i / got.width);
        count += a != NO_PIXEL;
        for (int part = 0; part < 3; part++) {
            int off = abs(rgb_part(a, part) - rgb_part(b, part));
            check(off <= (exact ? 1 : 48), "%06x for %06x at %d, %d", a, b, i % got.width,
                  i / got.width);
            total += off / 3.0;
        }
    }
    check(count > 100000 && total / count < 1.5, "%d pixels, off by %g", count, total / count);
    free(got.pixels);
    free(wanted.pixels);
}

static Pty open_pixels(bool kitty, const char *level) {
    Pty pty = pty_open((PtySetup){WINDOW,
                                  LIST("--paused", level, "--graphics", kitty ? "kitty" : "sixel"),
                                  .abilities = REPLY_DARK REPLY_PLAIN});
    await_pixels(&pty, kitty ? SENT_KITTY : SENT_SIXEL);
    return pty;
}

static void press(Pty *pty, const char *keys) {
    pty_type(pty, keys);
    await(pty, "\033[?2026l");
}

TEST(a_frame_decodes_to_the_picture_that_was_drawn) {
    for (int kitty = 0; kitty <= HAS_KITTY; kitty++) {
        for (const char *const *level = LIST("golf-9", "comet", "pool"); *level; level++) {
            Pty pty = open_pixels(kitty, *level);
            settle(&pty);
            await(&pty, "\033[?2026l");
            check_alike(on_screen(&pty), draw_directly(*level), kitty);
            pty_close(&pty);
        }
    }
}

// A still screen sends nothing.
static void await_silence(Pty *pty) {
    for (size_t tries = 0, before = 0; pty->shown != before; tries++) {
        check(tries < PATIENCE, "it never falls silent");
        before = pty->shown;
        pty_watch(pty, NULL, 1);
    }
}

// Steps, the mesh, labels, zooming and a prompt, each sent as what changed.
TEST(changes_add_up_to_the_whole_picture) {
    for (int kitty = 0; kitty <= HAS_KITTY; kitty++) {
        Pty pty = open_pixels(kitty, "star");
        for (const char *const *keys = LIST("n", "n", "m", "d", "q", "+", "i", "n", "m", "p");
             *keys; keys++)
            press(&pty, *keys);
        await_silence(&pty);
        Shown patched = on_screen(&pty);
        pty_type(&pty, "\f");
        await(&pty, "\033[?1049h");
        await(&pty, "\033[?2026l");
        check_alike(patched, on_screen(&pty), kitty);
        pty_close(&pty);
    }
}

static int count_pixels(Shown shown) {
    int count = 0;
    for (int i = 0; i < shown.width * shown.height; i++)
        count += shown.pixels[i] != NO_PIXEL;
    free(shown.pixels);
    return count;
}

TEST(help_and_a_smaller_window_leave_no_pixels_behind) {
    for (int kitty = 0; kitty <= HAS_KITTY; kitty++) {
        Pty pty = open_pixels(kitty, "ramp");
        pty_type(&pty, "?");
        await(&pty, "Keys");
        await(&pty, "\033[?2026l");
        assert_int_equal(count_pixels(on_screen(&pty)), 0);
        press(&pty, "q");
        assert_true(count_pixels(on_screen(&pty)) > 100000);
        ioctl(pty.terminal, TIOCSWINSZ, &(struct winsize){7, 19, 19 * WIDTH, 7 * HEIGHT});
        await(&pty, "Too small");
        await(&pty, "\033[?2026l");
        assert_int_equal(count_pixels(on_screen(&pty)), 0);
        pty_close(&pty);
    }
}

// Sixels go with the screen that they were on.
TEST(kitty_has_no_images_once_the_program_has_left_the_screen) {
    static const int signals[] = {0, SIGTSTP, SIGTERM, SIGXCPU};
    for (size_t i = 0; HAS_KITTY && i < COUNT_OF(signals); i++) {
        Pty pty = open_pixels(true, "ramp");
        if (signals[i])
            kill(pty.child, signals[i]);
        else
            pty_type(&pty, "q");
        await(&pty, "\033[?1049l");
        assert_int_equal(count_pixels(on_screen(&pty)), 0);
        kill(pty.child, SIGKILL);
        pty_close(&pty);
    }
}

TEST(a_slow_link_drops_to_cells) {
    Pty pty = pty_open((PtySetup){WINDOW, LIST("ellipse"), .abilities = REPLY_DARK REPLY_SIXEL});
    await_pixels(&pty, SENT_SIXEL);
    pty.rate = 30e3;
    await(&pty, "▀");
    pty.rate = INFINITY;
    size_t dropped = pty.shown;
    pty_watch(&pty, NULL, 0.5);
    check(!strstr(pty.sent.items + dropped, SENT_SIXEL), "pixels came back");
    pty_close(&pty);
}
#endif

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        return 77;
    setenv("XDG_STATE_HOME", "/nonexistent", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_answer_gets_its_kind_of_output),
        cmocka_unit_test(an_answer_that_comes_late_is_still_taken),
        cmocka_unit_test(a_link_is_judged_by_its_delays),
#if HAVE_CAIRO
        cmocka_unit_test(a_frame_decodes_to_the_picture_that_was_drawn),
        cmocka_unit_test(changes_add_up_to_the_whole_picture),
        cmocka_unit_test(help_and_a_smaller_window_leave_no_pixels_behind),
        cmocka_unit_test(kitty_has_no_images_once_the_program_has_left_the_screen),
        cmocka_unit_test(a_slow_link_drops_to_cells),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
