// The diagrams as a student sees them.
#include <locale.h>
#include <string.h>

#include "check/load.h"
#include "draw/canvas.h"
#include "draw/teach/mark.h"
#include "draw/teach/reflection.h"
#include "game/pong/pong.h"
#include "support/check.h"
#include "support/scene.h"

// The picture and the page of an 80x24 terminal.
static const Rect FIELD = {0, 0, 42, 20};
enum { PAGE_COLUMNS = 34, PAGE_ROWS = 22 };

#define FLOOR(more) "'walls':[{'points':[[-9,0],[9,0]]" more "}]"
#define DROP(more) "'balls':[{'position':[-1,4],'velocity':[3,-4]" more "}]"

static const char *const kinds[] = {
    "{" FLOOR("") "," DROP("") "}",
    "{" FLOOR(",'restitution':0.5,'kick':2") "," DROP("") "}",
    "{'walls':[{'points':[[9,0],[2,0],[2,9]]}],'balls':[{'position':[6,3],'velocity':[-4,-3]}]}",
    "{'walls':[{'points':[[2,0],[2,-5]]}]," DROP(",'radius':1") "}",
    "{'walls':[{'points':[[2,0],[2,-5]]}]," DROP(",'shape':[[-2,0],[2,0],[0,1]]") "}",
    "{'walls':[{'center':[0,0],'radius':[7,5]}]," DROP("") "}",
    "{'balls':[{'position':[0,0],'velocity':[3,0],'radius':1},{'position':[5,1],'radius':1}]}",
    "{'movers':[{'points':[[0,0],[9,0]],'pivot':[0,0],'travel':60,'speed':20,'drive':'shuttle'}]"
    "," DROP(",'radius':0.2") "}",
    "{'grip':0.5," FLOOR("") "," DROP(",'radius':1") "}",
    "{'grip':0.05," FLOOR("") "," DROP(",'radius':1,'spin':-900") "}",
    "{'balls':[{'position':[0,0],'velocity':[4,0],'radius':1},{'position':[5,1],'radius':1},{'"
    "position':[5,-1],'radius':1}]}",
    "{'grip':0.1,'balls':[{'position':[0,0],'velocity':[4,0],'radius':1,'spin':200},{'position':[5,"
    "1.2],'radius':1}]}",
    "{'walls':[{'center':[0,0],'radius':[7,5],'rotate':30}]," DROP("") "}",
};

// Frees the scene.
static Diagram *first_bounce(Scene *scene) {
    Event event;
    assert_true(bounce_next(scene->sim, NO_INDEX, &event));
    Diagram *diagram = reflection_diagram(scene->sim, &event);
    scene_free(scene);
    return diagram;
}

// Wherever a line of plain arithmetic is followed by "= result", it must come to that.
static void check_sums(const char *words) {
    Value before = value_unknown(VALUE_NUMBER);
    for (const char *line = words; *line; line += strcspn(line, "\n") + 1) {
        const char *equals = line + strcspn(line, "=\n");
        char *side = text_format("%.*s", (int)strcspn(equals, "\n"), equals);
        Value value = expression_evaluate(side + (*side == '='), NULL).value;
        Vec miss = vec_sub(value.vector, before.vector);
        if (line + strspn(line, " ") == equals && value_is_known(value) && value_is_known(before) &&
            vec_length(value.vector) < 1000)
            check(greater(fabs(miss.x), fabs(miss.y)) < 0.00501, "false as printed:\n%s", words);
        before = value;
        free(side);
    }
}

// The caption as one text, to free(). It must fit the page, and hold no failed sum.
static char *words_of(const Diagram *diagram) {
    Caption caption = diagram_caption(diagram);
    Notes page = caption_page(&caption, diagram), lines = notes_wrap(&page, PAGE_COLUMNS, false);
    Text all = {0};
    for (size_t i = 0; i < page.count; i++)
        text_add(&all, "%s\n", page.items[i].text);
    char *words = text_take(&all);
    check(lines.count <= PAGE_ROWS && !strstr(words, "nan") && !strstr(words, "inf"), "%s", words);
    check_sums(words);
    notes_free(&lines);
    notes_free(&page);
    caption_free(&caption);
    return words;
}

static void assert_says(Diagram *diagram, Stage stage, const char *expected) {
    diagram_go_to(diagram, (int)stage);
    char *words = words_of(diagram);
    check(strstr(words, expected), "stage %d lacks '%s':\n%s", stage, expected, words);
    free(words);
}

// Draws the diagram, and returns how many of its labels are covered or left out.
static int labels_lost(const Diagram *diagram) {
    Canvas canvas = {0};
    canvas_reset(&canvas, FIELD.columns, FIELD.rows);
    View view;
    view_fit(&view, FIELD, diagram->ops->bounds(diagram));
    Pen pen = canvas_pen(&canvas, &view);
    diagram->ops->draw(diagram, &pen);
    Notes wanted = {0};
    for (size_t i = 0; i < pen.labels.count; i++)
        notes_add(&wanted, INK_TEXT, "%s", pen.labels.items[i].text);
    pen_finish(&pen);
    Text shown = {0};
    for (int i = 0; i < FIELD.columns * FIELD.rows; i++)
        text_add_character(&shown, canvas.cells[i].glyph ? canvas.cells[i].glyph : ' ');
    int lost = 0;
    for (size_t i = 0; i < wanted.count; i++)
        lost += !strstr(shown.items, wanted.items[i].text);
    array_free(&shown);
    notes_free(&wanted);
    canvas_free(&canvas);
    return lost;
}

TEST(each_kind_of_bounce_has_its_own_truthful_words) {
    const struct {
        size_t kind;
        Stage stage;
        const char *words;
    } cases[] = {
        {0, STAGE_PERPENDICULAR, "already faces"},
        {1, STAGE_STRETCH, "(1+e)a = (1 + 0.50) × (0, 4)"},
        {1, STAGE_ANGLES, "angle out = 56.31°"}, // atan(3 / 2)
        {1, STAGE_PUSH, "+ 2 × (0, 1)\n    = (3, 4)"},
        {2, STAGE_WALL, "corner at (2, 0)"},
        {2, STAGE_NORMAL, "= (0.80, 0.60)"},
        {3, STAGE_PERPENDICULAR, "p = C - T\n  = (1.40, 0.80) - (2, 0)"},
        {4, STAGE_WALL, "= (4, 0) - (0, 0)"},
        {5, STAGE_PERPENDICULAR, "angle to the foci. Reverse it"},
        {6, STAGE_FLIP, "(m + m2)\n   = (1.50, 0.00)"},
        {6, STAGE_PUSH, "= (0.75, -1.30)"}, // 3 sin 30°, at right angles to the line of centres
        {7, STAGE_FLIP, "v' = -(v - u)"},
        {8, 10, "out = d + rub\n    = (3, 4) + (-1, 0)\n    = (2, 4)"}, // a third of the slip
        {8, 10, "0° to -114.59° a second"},                             // 2 radians, to roll at 2
        {9, 10, "= (3.40, 4.00)"}, // topspin skids, and gives 0.05 of a push of 8
        {9, 10, "skid on"},
        {10, 10, "out = d + u"},
        {10, 11, "out:    (-0.80, 0.00)"}, // a fifth of its speed, back from two equal discs
        {12, STAGE_PERPENDICULAR, "Turn it back with the ellipse"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagram *diagram = first_bounce(scene_new("%s", kinds[cases[i].kind]));
        assert_says(diagram, cases[i].stage, cases[i].words);
        diagram_free(diagram);
    }
}

TEST(a_circles_perpendicular_is_its_radius) {
    Diagram *diagram = first_bounce(scene_new("{'walls':[{'center':[-1,0],'radius':5}],'balls':[{'"
                                              "position':[5,8],'velocity':[-3,-4]}]}"));
    assert_says(diagram, STAGE_PERPENDICULAR, " p = r\n   = (3");
    diagram_free(diagram);
}

TEST(a_steep_bounce_is_drawn_wider_but_its_angles_true) {
    Diagram *diagram =
        first_bounce(scene_new("{" FLOOR("") ",'balls':[{'position':[0,4],'velocity':[1,-10]}]}"));
    assert_says(diagram, STAGE_TURN, "3 times as wide");
    Vec arrow = diagram_arrow(diagram, vec(1, 10));
    assert_near(arrow.x / arrow.y, 0.3, 1e-12);
    assert_says(diagram, STAGE_ANGLES, "angle out = 5.71°");
    arrow = diagram_arrow(diagram, vec(1, 10));
    assert_near(arrow.x / arrow.y, 0.1, 1e-12);
    diagram_free(diagram);
}

TEST(a_collision_says_how_both_discs_really_leave) {
    Diagram *diagram =
        first_bounce(scene_new("{'balls':[{'position':[0,0],'velocity':[3,0],'radius':1,'mass':2},{"
                               "'position':[5,0],'radius':1,'mass':1}]}"));
    assert_says(diagram, STAGE_GIVEN, "v2 = (0, 0)");
    assert_says(diagram, STAGE_TURN, "out  = (1, 0)\nout2 = (4, 0)");
    char *words = words_of(diagram);
    assert_null(strstr(words, "goes back"));
    free(words);
    // Each disc's arrows start at its own centre: the first at the origin, the other to its right.
    assert_vec_near(diagram_place(diagram, vec(3, 0)), 0, 0, 1e-9);
    assert_says(diagram, 11, "m v + m2 v2 = (6, 0)\nm out + m2 out2 = (6, 0)");
    assert_int_equal(diagram->stages, 11);
    diagram_free(diagram);
}

// A guess of three times the ball's speed is drawn three times as long as v.
TEST(what_is_for_marking_is_to_scale) {
    Diagram *diagram =
        first_bounce(scene_new("{" FLOOR("") ",'balls':[{'position':[0,4],'velocity':[1,-10]}]}"));
    diagram->to_scale = true;
    diagram_go_to(diagram, STAGE_TURN);
    View view;
    view_fit(&view, FIELD, (Box){{-4, -4}, {4, 4}});
    Picture picture = {0};
    Pen pen = pen_start(&picture, &view, NULL);
    mark_guess(diagram, &pen, vec(0.4, 0), value_vector(vec(3, 30)));
    assert_vec_near(view_from_dots(&view, pen.labels.items[0].at), 3 / sqrt(101), 30 / sqrt(101),
                    1e-9);
    pen_finish(&pen);
    picture_free(&picture);
    diagram_free(diagram);
}

TEST(a_pong_return_ends_with_the_velocity_that_the_ball_really_has) {
    Loaded *loaded = load_bundled(bundled_find("pong"));
    PongGame *game = pong_new(loaded->world, 1);
    pong_rules.act(game, &(Action){PONG_START, .vector = vec(PONG_HUMAN, PONG_HUMAN)});
    referee_run(&game->referee, 1.25);
    assert_true(sim_place_ball(game->referee.sim, 0, vec(20, 42.5), vec(-70, 0)));
    Event event;
    while (referee_next(game, 5, &event) && !event_reflects(&event))
        continue;
    Diagram *diagram = reflection_diagram(game->referee.sim, &event);
    assert_int_equal(diagram->stages, 10);
    assert_says(diagram, STAGE_ANGLES, "before the game steers");
    // Half way to the paddle's end: 26°, at 1.12 times 70.
    assert_says(diagram, 10, "bounce: (70, 0)\ngame:   (70.47, 34.37)\nangle out = 26°");
    assert_int_equal(labels_lost(diagram), 0);
    diagram->ops->vary(diagram, 1, 0); // no rule has seen that bounce
    assert_int_equal(diagram->stage, STAGE_ANGLES);
    diagram_free(diagram);
    referee_free(game);
    load_free(loaded);
}

TEST(the_numbers_follow_the_arrow_keys) {
    Diagram *diagram = first_bounce(scene_new("%s", kinds[0]));
    diagram->ops->vary(diagram, 2, 0);
    assert_says(diagram, STAGE_ANGLES, "angle out = 26.87°");
    diagram->ops->vary(diagram, 0, 1);
    assert_says(diagram, STAGE_ANGLES, "angle out = 21.87°");
    assert_says(diagram, STAGE_NORMAL, "= (-0.09, 1.00)");
    for (int i = 0; i < 50; i++) // it stops short of the wall
        diagram->ops->vary(diagram, -1, 0);
    assert_says(diagram, STAGE_ANGLES, "angle in  = 88.87°");
    diagram_free(diagram);
}

TEST(no_label_is_covered_or_left_out_from_head_on_to_grazing) {
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        Diagram *diagram = first_bounce(scene_new("%s", kinds[kind]));
        for (int turn = 0; turn < 20; turn++) {
            // Round the compass, with the ball swinging from side to side.
            diagram->ops->vary(diagram, -4, 4);
            diagram->ops->vary(diagram, turn < 7 ? 4 : -3, 0);
            for (diagram->stage = 0; diagram->stage <= diagram->stages; diagram->stage++) {
                check(labels_lost(diagram) == 0, "kind %zu, turn %d, stage %d", kind, turn,
                      diagram->stage);
                free(words_of(diagram));
            }
        }
        diagram_free(diagram);
    }
}

static int wall_cells(const Diagram *diagram) {
    Canvas canvas = {0};
    canvas_reset(&canvas, 78, 13);
    View view;
    view_fit(&view, canvas_area(&canvas), diagram->ops->bounds(diagram));
    Pen pen = canvas_pen(&canvas, &view);
    diagram->ops->draw(diagram, &pen);
    pen_finish(&pen);
    int count = 0;
    for (int i = 0; i < canvas.columns * canvas.rows; i++)
        count += ink_is_wall(canvas.cells[i].ink);
    canvas_free(&canvas);
    return count;
}

TEST(the_naive_balls_marker_leaves_no_gap_in_a_wall) {
    Loaded *loaded = load_bundled(bundled_find("lesson-corners"));
    Sim *sim = sim_new(loaded->world);
    Diagram *diagram = naive_diagram(sim, 0);
    diagram->stage = 0;
    int whole = wall_cells(diagram);
    assert_true(whole > 50);
    for (diagram->stage = 1; diagram->stage <= diagram->stages; diagram->stage++)
        assert_int_equal(wall_cells(diagram), whole);
    diagram_free(diagram);
    sim_free(sim);
    load_free(loaded);
}

static void try_every_view(const Sim *sim, int ball, const Event *bounce) {
    for (Show show = SHOW_DIAGRAM; show <= SHOW_MESH; show++) {
        Diagram *diagram = diagram_open(show, sim, ball, bounce);
        if (diagram->ops->vary && show % 2)
            diagram->ops->vary(diagram, 1, 1);
        for (diagram->stage = 0; diagram->stage <= diagram->stages && diagram->stage <= 10;
             diagram->stage++) {
            labels_lost(diagram);
            free(words_of(diagram));
        }
        diagram_free(diagram);
    }
}

TEST(every_view_of_every_bundled_level_has_words_that_fit) {
    for (const Bundled *level = bundled_levels; level->name; level++) {
        Loaded *loaded = load_bundled(level);
        Sim *sim = sim_new(loaded->world);
        Event event;
        if (sim_ball_count(sim) <= 20 && bounce_next(sim, NO_INDEX, &event))
            try_every_view(sim, event.ball, &event);
        else if (sim_ball_count(sim) <= 20)
            try_every_view(sim, 0, NULL);
        sim_free(sim);
        load_free(loaded);
    }
}

TEST(a_lessons_blanks_are_filled_in_by_the_engine) {
    Scene *scene = scene_new("%s", kinds[0]);
    bool incomplete = false;
    Survey survey = {.world = scene->world};
    Context context = survey_context(&survey, 1);
    char *text = context_fill(&context, "{{x} {D}, { angle_in 1 }, {hit}} {d - v 1}", &incomplete);
    assert_string_equal(text, "{x} (3, 4), 36.87°, (2, 0)} (0, 8)");
    assert_false(incomplete);
    free(text);
    text = context_fill(&context, "{dot 2} {end}", &incomplete);
    assert_string_equal(text, "? ?");
    assert_true(incomplete);
    survey_free(&survey);
    free(text);
    scene_free(scene);
}

TEST(a_long_formula_breaks_between_its_vectors) {
    Notes notes = {0};
    notes_add(&notes, INK_TEXT, "w = Q - P\n  = (69.48, 51.13) - (80.52, 16.87)\nso");
    Notes lines = notes_wrap(&notes, 30, false);
    assert_int_equal(lines.count, 4);
    assert_string_equal(lines.items[2].text, "    (80.52, 16.87)");
    assert_string_equal(lines.items[3].text, "so");
    notes_free(&lines);
    notes_free(&notes);
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        return 77;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_bounce_has_its_own_truthful_words),
        cmocka_unit_test(a_circles_perpendicular_is_its_radius),
        cmocka_unit_test(a_steep_bounce_is_drawn_wider_but_its_angles_true),
        cmocka_unit_test(a_pong_return_ends_with_the_velocity_that_the_ball_really_has),
        cmocka_unit_test(the_numbers_follow_the_arrow_keys),
        cmocka_unit_test(no_label_is_covered_or_left_out_from_head_on_to_grazing),
        cmocka_unit_test(every_view_of_every_bundled_level_has_words_that_fit),
        cmocka_unit_test(a_lessons_blanks_are_filled_in_by_the_engine),
        cmocka_unit_test(a_long_formula_breaks_between_its_vectors),
        cmocka_unit_test(a_collision_says_how_both_discs_really_leave),
        cmocka_unit_test(the_naive_balls_marker_leaves_no_gap_in_a_wall),
        cmocka_unit_test(what_is_for_marking_is_to_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
