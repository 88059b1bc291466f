#include "draw/canvas.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/random.h"
#include "base/text.h"
#include "support/check.h"

static Canvas blank(int columns, int rows, bool ascii) {
    Canvas canvas = {.ascii = ascii};
    canvas_reset(&canvas, columns, rows);
    return canvas;
}

static char *row_text(const Canvas *canvas, int row) {
    Text text = {0};
    for (int column = 0; column < canvas->columns; column++) {
        const Cell *cell = &canvas->cells[row * canvas->columns + column];
        if (cell->glyph != GLYPH_TAIL)
            text_add_character(&text, canvas_glyph(cell));
        if (cell->mark)
            text_add_character(&text, cell->mark);
    }
    return text_take(&text);
}

static void assert_row(const Canvas *canvas, int row, const char *expected) {
    char *text = row_text(canvas, row);
    assert_string_equal(text, expected);
    free(text);
}

// By the numbering of the dots in Unicode's braille block.
static bool has_dot(const Canvas *canvas, int x, int y) {
    int bit = y % 4 == 3 ? 6 + x % 2 : y % 4 + 3 * (x % 2);
    return canvas->cells[y / 4 * canvas->columns + x / 2].dots >> bit & 1;
}

static bool has_quarter(const Canvas *canvas, int x, int y) {
    static const wchar_t *const having[2][2] = {{L"▘▀▌▚▛▜▙█", L"▝▀▐▞▛▜▟█"},
                                                {L"▖▄▌▞▛▙▟█", L"▗▄▐▚▜▙▟█"}};
    return wcschr(having[y % 2][x % 2], (wchar_t)canvas_glyph(canvas_cell(canvas, x / 2, y / 2)));
}

static View plain_view(Rect area) {
    return (View){area, .scale = 1};
}

TEST(text_is_cut_to_its_line_and_stays_text) {
    Canvas canvas = blank(8, 4, false);
    Rect all = canvas_area(&canvas);
    canvas_text(&canvas, rect_row(all, 0), INK_TEXT, "a longer name");
    canvas_text(&canvas, rect_row(all, 1), INK_TEXT, "\033[2J\x9b\xc2\x9b");
    canvas_text(&canvas, rect_row(all, 2), INK_TEXT, "台球台球台");
    canvas_text_right(&canvas, rect_row(all, 3), INK_TEXT, "e\xcc\x81t");
    assert_row(&canvas, 0, "a longe…");
    assert_row(&canvas, 1, "?[2J??  ");
    assert_row(&canvas, 2, "台球台… ");
    assert_row(&canvas, 3, "      e\xcc\x81t");
    canvas_text(&canvas, (Rect){1, 2, 2, 1}, INK_TEXT, "ab");
    assert_row(&canvas, 2, " ab 台… ");
    canvas_free(&canvas);
}

TEST(ascii_spells_symbols_in_the_same_width) {
    Canvas canvas = blank(12, 1, true);
    canvas_text(&canvas, canvas_area(&canvas), INK_TEXT, "2×→ café 球.");
    assert_row(&canvas, 0, "2x> cafe ??.");
    canvas_free(&canvas);
}

TEST(paragraphs_break_between_words) {
    Canvas canvas = blank(7, 5, false);
    const char *text = "one two three\nunbreakable";
    assert_int_equal(canvas_paragraph(&canvas, canvas_area(&canvas), INK_TEXT, text), 4);
    assert_row(&canvas, 0, "one two");
    assert_row(&canvas, 1, "three  ");
    assert_row(&canvas, 2, "unbreak");
    assert_row(&canvas, 3, "able   ");
    assert_int_equal(canvas_paragraph(NULL, (Rect){0}, INK_TEXT, "ab"), 2);
    canvas_free(&canvas);
}

TEST(a_line_is_unbroken_and_keeps_to_its_course) {
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Canvas canvas = blank(20, 10, false);
        View view = plain_view(canvas_area(&canvas));
        Vec from = vec(random_between(&random, -60, 60), random_between(&random, -60, 60));
        Vec to = vec(random_between(&random, -20, 20), random_between(&random, -20, 20));
        Pen pen = canvas_pen(&canvas, &view);
        pen_line(&pen, from, to, INK_TRAIL, STROKE_SOLID);
        pen_finish(&pen);
        for (int y = 0; y < 40; y++) {
            for (int x = 0; x < 40; x++) {
                Vec middle = vec(x + 0.5 - 20, 20 - y - 0.5);
                double off = vec_distance(middle, vec_nearest_on_segment(middle, from, to));
                check(has_dot(&canvas, x, y) ? off < 0.75 : off > 0.3, "a dot %g away", off);
            }
        }
        canvas_free(&canvas);
    }
}

TEST(a_disc_is_round) {
    Canvas canvas = blank(30, 10, false);
    View view;
    view_fit(&view, canvas_area(&canvas), (Box){{-1, -1}, {1, 1}});
    Pen pen = canvas_pen(&canvas, &view);
    pen_disc(&pen, vec(0, 0), 1, INK_BALL);
    pen_finish(&pen);
    assert_near(view.scale, 18, 1);
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 60; x++)
            assert_int_equal(has_quarter(&canvas, x, y), hypot(x - 29.5, 2 * y - 19) < view.scale);
    canvas_free(&canvas);
}

TEST(ascii_lines_match_their_slope) {
    Canvas canvas = blank(5, 3, true);
    View view = plain_view(canvas_area(&canvas));
    Pen pen = canvas_pen(&canvas, &view);
    pen_line(&pen, vec(-4, 4), vec(-4, -4), INK_WALL, STROKE_SOLID);
    pen_line(&pen, vec(-2, -4), vec(2, 4), INK_WALL, STROKE_SOLID);
    pen_line(&pen, vec(2, -4), vec(4, -4), INK_WALL, STROKE_SOLID);
    pen_finish(&pen);
    assert_row(&canvas, 0, "|  / ");
    assert_row(&canvas, 1, "| /  ");
    assert_row(&canvas, 2, "|/ --");
    canvas_free(&canvas);
}

TEST(the_higher_ink_takes_a_cell_in_either_order) {
    for (int ball_first = 0; ball_first < 2; ball_first++) {
        Canvas canvas = blank(1, 1, false);
        View view = plain_view(canvas_area(&canvas));
        Pen pen = canvas_pen(&canvas, &view);
        for (int turn = 0; turn < 2; turn++)
            pen_dot(&pen, vec(-0.5, turn == ball_first ? -1.5 : 1.5),
                    turn == ball_first ? INK_TRAIL : INK_BALL);
        pen_finish(&pen);
        assert_row(&canvas, 0, "⠁");
        assert_int_equal(canvas.cells[0].ink, INK_BALL);
        canvas_free(&canvas);
    }
}

TEST(labels_of_one_point_never_cover_each_other) {
    Canvas canvas = blank(30, 9, false);
    View view = plain_view(canvas_area(&canvas));
    Pen pen = canvas_pen(&canvas, &view);
    const char *labels[] = {"alpha", "beta", "gamma", "delta", "eta", "iota", "kappa", "mu"};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        pen_label(&pen, vec(25, 15), vec(1, 1), INK_TEXT, labels[i]);
    pen_finish(&pen);
    Text all = {0};
    for (int row = 0; row < canvas.rows; row++) {
        char *text = row_text(&canvas, row);
        text_add(&all, " %s ", text);
        free(text);
    }
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        char word[16];
        snprintf(word, sizeof word, " %s ", labels[i]);
        check(strstr(all.items, word), "%s is hidden", labels[i]);
    }
    array_free(&all);
    canvas_free(&canvas);
}

static Vec wild_point(Random *random) {
    double size = pow(10, random_between(random, 0, random_below(random, 2) ? 2 : 30));
    Vec point = vec(random_between(random, -size, size), random_between(random, -size, size));
    return random_below(random, 2) ? point : vec(round(point.x), round(point.y));
}

TEST(a_pen_stays_within_its_area) {
    Random random = {2};
    for (int round = 0; round < 3000; round++) {
        Canvas canvas = blank(12, 8, round % 2);
        View view = plain_view((Rect){2, 2, (int)random_below(&random, 9), 4});
        Pen pen = canvas_pen(&canvas, &view);
        Vec points[] = {wild_point(&random), wild_point(&random), wild_point(&random)};
        pen_polyline(&pen, points, 3, true, INK_WALL, STROKE_DOTTED);
        pen_fill(&pen, points, 3, INK_WATER);
        pen_vector(&pen, points[0], points[1], INK_NORMAL, "台n");
        pen_disc(&pen, points[1], fabs(points[2].x), INK_BALL);
        pen_circle(&pen, points[2], fabs(points[0].y), INK_WALL);
        pen_text(&pen, points[2], INK_TEXT, "wide text");
        pen_finish(&pen);
        for (int i = 0; i < 12 * 8; i++)
            check(rect_contains(view.area, i % 12, i / 12) || canvas.cells[i].ink == INK_NONE,
                  "round %d", round);
        canvas_free(&canvas);
    }
}

TEST(zooming_keeps_the_point_under_the_pointer) {
    View view;
    view_fit(&view, (Rect){3, 2, 40, 20}, (Box){{0, 0}, {8, 10}});
    Vec before = view_from_cell(&view, 10, 5);
    view_zoom(&view, 7, before);
    assert_vec_near(view_from_cell(&view, 10, 5), before.x, before.y, 1e-12);
    view_pan(&view, 4, -1);
    assert_vec_near(view_from_cell(&view, 6, 6), before.x, before.y, 1e-12);
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        return 77;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_to_its_line_and_stays_text),
        cmocka_unit_test(ascii_spells_symbols_in_the_same_width),
        cmocka_unit_test(paragraphs_break_between_words),
        cmocka_unit_test(a_line_is_unbroken_and_keeps_to_its_course),
        cmocka_unit_test(a_disc_is_round),
        cmocka_unit_test(ascii_lines_match_their_slope),
        cmocka_unit_test(the_higher_ink_takes_a_cell_in_either_order),
        cmocka_unit_test(labels_of_one_point_never_cover_each_other),
        cmocka_unit_test(a_pen_stays_within_its_area),
        cmocka_unit_test(zooming_keeps_the_point_under_the_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
