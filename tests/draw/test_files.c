// What `carom draw` writes for each ending, read back with the libraries' own decoders.
#include <string.h>

#include "base/file.h"
#include "draw/color.h"
#include "geom/box.h"
#include "support/pty.h"
#include "support/quoted.h"
#include "support/scratch.h"

#if HAVE_CAIRO
#include <cairo.h>
#endif
#if HAVE_GIF
#include <gif_lib.h>
#endif

// A blue ball crosses an orange room from its middle, at an eighth of the width a second.
static const char LEVEL[] =
    "{'walls': [{'points': [[0, 0], [16, 0], [16, 8], [0, 8]], 'closed': true, 'fill': '#f80'}],"
    "'balls': [{'position': [8, 4], 'velocity': [2, 0], 'radius': 1, 'color': '#00f'}]}";

// Runs the command on a terminal until it has said `saying`, if that is given, or else has ended.
// Returns the file's bytes, to free(), or NULL if there is none.
static char *draw(const char *name, const char *option, const char *saying, size_t *size) {
    char *level = quoted(LEVEL);
    scratch_write("level.json", level);
    free(level);
    Pty pty = pty_open((PtySetup){.arguments = (const char *[]){"draw", "level.json", "--width=400",
                                                                "-o", name, option, NULL}});
    check(saying ? pty_watch(&pty, saying, 60) : pty_finish(&pty) == 0, "%s: %s", name,
          pty.sent.items);
    pty_close(&pty);
    return file_read(name, 1 << 24, size);
}

TEST(each_ending_gets_its_format_or_the_name_of_a_package) {
    const struct {
        const char *name, *start, *missing;
    } cases[] = {
        {"a", "<?xml", NULL},
        {"a.SVG", "<?xml", NULL},
        {"a.png", "\x89PNG", HAVE_CAIRO ? NULL : "install libcairo2-dev"},
        {"a.pdf", "%PDF", HAVE_CAIRO ? NULL : "install libcairo2-dev"},
        {"a.gif", "GIF89a",
         !HAVE_CAIRO ? "install libcairo2-dev"
         : HAVE_GIF  ? NULL
                     : "install libgif-dev"},
        {"a.jpg", NULL, ".svg, .png, .pdf or .gif"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        size_t size = 0, again = 0;
        char *bytes = draw(cases[i].name, "--time=0.2", cases[i].missing, &size);
        char *second = draw(cases[i].name, "--time=0.2", cases[i].missing, &again);
        if (cases[i].missing) {
            assert_null(bytes);
        } else {
            assert_memory_equal(bytes, cases[i].start, strlen(cases[i].start));
            check(size == again && memcmp(bytes, second, size) == 0, "%s varies", cases[i].name);
        }
        free(bytes);
        free(second);
    }
}

#if HAVE_CAIRO
TEST(a_png_has_the_width_theme_and_fill_that_were_asked_for) {
    size_t size;
    free(draw("a.png", "--theme=dark", NULL, &size));
    cairo_surface_t *png = cairo_image_surface_create_from_png("a.png");
    assert_int_equal(cairo_image_surface_get_width(png), 400);
    const Rgb *pixels = (const Rgb *)(void *)cairo_image_surface_get_data(png);
    assert_true(rgb_is_dark(pixels[0] & RGB_WHITE));
    assert_int_equal(pixels[cairo_image_surface_get_height(png) / 3 * 400 + 100] & RGB_WHITE,
                     0xff8800);
    cairo_surface_destroy(png);
}
#endif

#if HAVE_CAIRO && HAVE_GIF
// Lays a frame over those before it, and returns the middle of what is then blue, as a share of
// the width of what is orange.
static double ball_place(GifFileType *gif, int number, GifColorType *row) {
    const SavedImage *frame = &gif->SavedImages[number];
    GraphicsControlBlock control;
    DGifSavedExtensionToGCB(gif, number, &control);
    assert_int_equal(control.DelayTime, 4);
    Box blue = box_empty(), orange = box_empty();
    for (int x = 0; x < gif->SWidth; x++) {
        int index = frame->RasterBits[gif->SHeight / 2 * gif->SWidth + x];
        if (index != control.TransparentColor)
            row[x] = frame->ImageDesc.ColorMap->Colors[index];
        if (row[x].Blue > 150 && row[x].Green < 40)
            blue = box_include(blue, vec(x, 0));
        if (row[x].Red == 0xff && row[x].Green == 0x88)
            orange = box_include(orange, vec(x, 0));
    }
    return (box_center(blue).x - orange.low.x) / box_size(orange).x;
}

TEST(a_gif_shows_the_ball_where_it_is_in_each_frame) {
    size_t size;
    free(draw("a.gif", "--time=2", NULL, &size));
    GifFileType *gif = DGifOpenFileName("a.gif", NULL);
    check(gif && DGifSlurp(gif) == GIF_OK, "it is no GIF");
    assert_int_equal(gif->ImageCount, 51);
    GifColorType row[400] = {0};
    for (int frame = 0; frame < gif->ImageCount; frame++)
        assert_near(ball_place(gif, frame, row), 0.5 + 0.04 * frame / 8, 0.015);
    DGifCloseFile(gif, NULL);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_ending_gets_its_format_or_the_name_of_a_package),
#if HAVE_CAIRO
        SCRATCH_TEST(a_png_has_the_width_theme_and_fill_that_were_asked_for),
#endif
#if HAVE_CAIRO && HAVE_GIF
        SCRATCH_TEST(a_gif_shows_the_ball_where_it_is_in_each_frame),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
