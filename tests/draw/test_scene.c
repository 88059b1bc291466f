// Which parts of a level are filled with what, and how curves are drawn.
#include "draw/scene.h"

#include <locale.h>
#include <string.h>

#include "base/random.h"
#include "draw/canvas.h"
#include "draw/paper.h"
#include "support/check.h"
#include "support/scene.h"

#define BOX "{'points': [[0, 0], [10, 0], [10, 10], [0, 10]], 'closed': true}"

// The background of the cell at a point, in a picture of the level.
static Ink area_at(Canvas *canvas, const Scene *scene, Vec point) {
    canvas->colors = 256;
    canvas_reset(canvas, 41, 21);
    View view = {canvas_area(canvas), point, .scale = 20};
    Pen pen = canvas_pen(canvas, &view);
    scene_level(&pen, &scene->level, scene->sim);
    pen_finish(&pen);
    return canvas_cell(canvas, 20, 10)->paper;
}

TEST(what_balls_can_reach_is_floor_and_the_rest_solid_or_outside) {
    const struct {
        const char *walls;
        Vec point;
        Ink ink;
    } cases[] = {
        {BOX, {5, 5}, INK_GROUND},
        {BOX, {11, 5}, INK_NONE},
        {BOX ", {'center': [5, 5], 'radius': 2}", {5, 5}, INK_SOLID},
        {BOX ", {'center': [5, 5], 'radius': 3}, {'center': [5, 5], 'radius': 2}",
         {5, 5},
         INK_SOLID},
        {BOX ", {'center': [5, 5], 'radius': 2, 'to': 300}", {5, 5}, INK_GROUND},
        {BOX ", {'points': [[5, 10], [10, 5]]}", {9, 9}, INK_SOLID},
        {BOX ", {'points': [[5, 10], [10, 5]], 'one_way': true}", {9, 9}, INK_GROUND},
        {"{'points': [[0, 10], [0, 0], [10, 0], [10, 10]]}", {11, 5}, INK_GROUND},
        // Two walls that end on a circle, between its points, and shut off a corner with it.
        {BOX ", {'center': [5, 5], 'radius': 2.5}, {'points': [[7, 6.5], [10, 6.5]]},"
             "{'points': [[6.5, 7], [6.5, 10]]}",
         {9, 9},
         INK_SOLID},
        {BOX ", {'center': [5, 5], 'radius': 2, 'fill': '#f80'}",
         {5, 5},
         ink_exact(INK_SOLID, 0xff8800)},
        {"{'center': [5, 5], 'radius': 8, 'fill': 'green'}",
         {5, 5},
         ink_tinted(INK_GROUND, TINT_GREEN)},
        {"{'center': [5, 5], 'radius': 2}, {'center': [5, 5], 'radius': 8, 'fill': 'green'}",
         {5, 5},
         INK_SOLID},
    };
    Canvas canvas = {0}; // one for all, which must never show an earlier level
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scene *scene =
            scene_new("{'walls': [%s], 'balls': [{'position': [1, 1]}]}", cases[i].walls);
        check(area_at(&canvas, scene, cases[i].point) == cases[i].ink, "case %zu", i);
        scene_free(scene);
    }
    canvas_free(&canvas);
}

TEST(a_target_that_has_dropped_is_drawn_so) {
    Scene *scene =
        scene_new("{'walls': [" BOX ", {'role': 'target', 'center': [5, 5], 'radius': 1}],"
                  "'balls': [{'position': [1, 1]}]}");
    Canvas canvas = {0};
    area_at(&canvas, scene, vec(5, 5));
    assert_int_equal(canvas_glyph(canvas_cell(&canvas, 20, 10)), U'█');
    assert_true(sim_open_wall(scene->sim, 1, true));
    area_at(&canvas, scene, vec(5, 5));
    assert_int_equal(canvas_glyph(canvas_cell(&canvas, 20, 10)), ' ');
    canvas_free(&canvas);
    scene_free(scene);
}

TEST(a_ball_that_touches_a_wall_is_shown_inside_it) {
    for (int height = 12; height < 24; height++) {
        Scene *scene = scene_new("{'walls': [" BOX "], 'balls': [{'position': [1, 1]}]}");
        Canvas canvas = {.colors = 256};
        canvas_reset(&canvas, 60, height);
        View view;
        view_fit(&view, canvas_area(&canvas), (Box){{-2, -2}, {12, 12}});
        Pen pen = canvas_pen(&canvas, &view);
        scene_level(&pen, &scene->level, NULL);
        for (int side = 0; side < 4; side++)
            pen_disc(&pen, vec_along(vec(5, 5), box_normal(side), 5), pen_dots(&pen, 1.5),
                     INK_BALL);
        pen_finish(&pen);
        int inside = 0;
        for (int i = 0; i < canvas.columns * canvas.rows; i++)
            inside += canvas.cells[i].glyph == U'●' && canvas.cells[i].paper == INK_GROUND;
        assert_int_equal(inside, 4);
        canvas_free(&canvas);
        scene_free(scene);
    }
}

// How far a point is from the ellipse x²/25 + y²/9 = 1, to first order.
static double off_ellipse(Vec p) {
    return fabs(p.x * p.x / 25 + p.y * p.y / 9 - 1) / hypot(2 * p.x / 25, 2 * p.y / 9);
}

// Counts the lines in sight, each of which must keep to the ellipse.
static int check_chords(const MarkList *list, const View *view) {
    int count = 0;
    for (size_t i = 1; i < list->nodes.count; i++) {
        const Node *to = &list->nodes.items[i];
        for (int part = 0; to->step == STEP_LINE && part <= 8; part++) {
            Vec dots = vec_lerp(to[-1].at, to->at, part / 8.0);
            double off = off_ellipse(view_from_dots(view, dots)) * view->scale;
            check(!view_has_dot(view, dots) || off < 0.05, "%g dots off at %g", off, view->scale);
            count += view_has_dot(view, dots);
        }
    }
    return count;
}

TEST(a_curve_and_the_floor_in_it_are_smooth_at_any_zoom) {
    Scene *scene = scene_new("{'walls': [{'center': [0, 0], 'radius': [5, 3], 'segments': 7}],"
                             "'balls': [{'position': [0, 0]}]}");
    Canvas canvas = {.pixels = true};
    Random random = {5};
    for (int power = 1; power <= 10; power++) {
        Vec unit = vec_from_degrees(random_between(&random, 0, 360));
        canvas_reset(&canvas, 80, 24);
        View view = {canvas_area(&canvas), {5 * unit.x, 3 * unit.y}, .scale = pow(10, power)};
        Pen pen = canvas_pen(&canvas, &view);
        scene_level(&pen, &scene->level, NULL);
        pen_finish(&pen);
        for (Layer layer = LAYER_AREA; layer <= LAYER_SCENERY; layer += LAYER_SCENERY) {
            const MarkList *list = &pen.picture->layers[layer];
            assert_true(check_chords(list, &view) > 0 && list->nodes.count < 1000);
        }
    }
    canvas_free(&canvas);
    scene_free(scene);
}

// A quarter of a circle, counter-clockwise from its rightmost point to its top.
TEST(svg_keeps_an_arc_as_an_arc) {
    Paper *paper = paper_open((PaperStyle){.format = PAPER_SVG}, "");
    paper_page(paper, vec(40, 40));
    View view = {{0, 0, 20, 10}, .scale = 1};
    Pen pen = paper_pen(paper, &view, vec(0, 0), 1);
    pen_arc(&pen, vec(0, 0), 10, 0, 90, INK_WALL, STROKE_SOLID);
    pen_finish(&pen);
    Text svg = paper_close(paper);
    check(strstr(svg.items, "d=\"M1500 1000A500 500 0 0 0 1000 500\""), "%s", svg.items);
    array_free(&svg);
}

TEST(a_circle_is_round_in_cells_of_any_shape) {
    for (int height = 3; height <= 6; height++) { // of a cell 2 wide
        Canvas canvas = {.stretch = height - CELL_HEIGHT};
        canvas_reset(&canvas, 120, 30);
        View view;
        view_fit(&view, canvas_area(&canvas), (Box){{-1, -1}, {1, 1}});
        Pen pen = canvas_pen(&canvas, &view);
        pen_disc(&pen, vec(0, 0), 1, INK_BALL);
        pen_finish(&pen);
        Box cells = box_empty();
        for (int row = 0; row < canvas.rows; row++)
            for (int column = 0; column < canvas.columns; column++)
                if (canvas_glyph(canvas_cell(&canvas, column, row)) != ' ')
                    cells = box_include(cells, vec(column, row));
        assert_near((box_size(cells).y + 1) * height, (box_size(cells).x + 1) * 2, height + 2);
        assert_near(view_from_cell(&view, 60, (int)cells.low.y).y, 1, 0.06);
        canvas_free(&canvas);
    }
}

TEST(the_spot_on_a_spinning_disc_is_where_it_has_turned_to) {
    for (int side = 0; side < 4; side++) {
        Canvas canvas = {0};
        canvas_reset(&canvas, 41, 21);
        View view = {canvas_area(&canvas), .scale = 1};
        Pen pen = canvas_pen(&canvas, &view);
        pen_spinning_disc(&pen, vec(0, 0), 20, 90 * side, INK_BALL);
        pen_finish(&pen);
        for (int other = 0; other < 4; other++) {
            Vec way = box_normal(other);
            const Cell *cell = canvas_cell(&canvas, 20 + 6 * (int)way.x, 10 - 3 * (int)way.y);
            assert_int_equal(canvas_glyph(cell), other == side ? ' ' : U'█');
        }
        canvas_free(&canvas);
    }
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        return 77;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_balls_can_reach_is_floor_and_the_rest_solid_or_outside),
        cmocka_unit_test(a_target_that_has_dropped_is_drawn_so),
        cmocka_unit_test(a_ball_that_touches_a_wall_is_shown_inside_it),
        cmocka_unit_test(a_curve_and_the_floor_in_it_are_smooth_at_any_zoom),
        cmocka_unit_test(svg_keeps_an_arc_as_an_arc),
        cmocka_unit_test(a_circle_is_round_in_cells_of_any_shape),
        cmocka_unit_test(the_spot_on_a_spinning_disc_is_where_it_has_turned_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
