#include <string.h>

#include "support/imported.h"

#define PLAIN ((ImportOptions){0})
#define SVG(content)                                                                               \
    "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>" content "</svg>"
#define RECT(more) "<rect width='10' height='20' " more "/>"

static const Ellipse *ellipse_of(const Loaded *loaded, size_t wall, size_t arc) {
    check(arc < imported_outline(loaded, wall)->arcs.count, "wall %zu has no arc %zu", wall, arc);
    return &imported_outline(loaded, wall)->arcs.items[arc].ellipse;
}

TEST(every_basic_shape_is_a_wall_with_y_up) {
    Loaded *loaded = imported(
        SVG(RECT(
            "x='1' y='2'") "<circle cx='50%' cy='30' r='.25in'/><ellipse cx='5' cy='9' rx='4' "
                           "ry='2'/>"
                           "<polygon points='0,0 8-0 8e0,6'/><rect width='40' height='10' rx='8'/>"
                           "<g stroke='red' fill='none'><line x2='3' y2='4'/><polyline points='0 "
                           "0, 5 0, 5 5'/></g>"),
        PLAIN, NULL);
    assert_corners(loaded, 0, {1, 98}, {11, 98}, {11, 78}, {1, 78});
    assert_true(imported_text_has(loaded, "{'center': [50, 70], 'radius': 24}"));
    assert_true(imported_text_has(loaded, "{'center': [5, 91], 'radius': [4, 2]}"));
    assert_corners(loaded, 3, {0, 100}, {8, 100}, {8, 94});
    assert_vec_near(ellipse_of(loaded, 4, 0)->center, 8, 95, 1e-9);
    assert_vec_near(ellipse_of(loaded, 4, 0)->radii, 8, 5, 1e-9);
    assert_vec_near(imported_outline(loaded, 5)->points.items[1], 3, 96, 0);
    assert_false(imported_outline(loaded, 6)->closed);
    load_free(loaded);
}

TEST(paths_keep_their_curves) {
    Loaded *loaded =
        imported(SVG("<path d='M10 50a20 20 0 0 1 40 0m0 9h5v5' fill='none' stroke='red'/>"
                     "<path d='M0 0Q10 20 20 0'/>"),
                 PLAIN, NULL);
    assert_vec_near(arc_point(imported_outline(loaded, 0)->arcs.items, 0.5), 30, 70, 1e-9);
    assert_true(imported_text_has(loaded, "'points': [[50, 41], [55, 41], [55, 36]]}"));
    assert_near(outline_bounds(imported_outline(loaded, 2)).low.y, 90, 0.01);
    assert_true(imported_outline(loaded, 2)->closed); // by its fill
    load_free(loaded);
}

TEST(transforms_nest) {
    Loaded *loaded = imported(
        SVG("<g transform='translate(50) scale(2)'><g transform='matrix(1 0 0 1 0 5),rotate(90 "
            "0 5)'>" RECT("") "</g></g>" RECT(
                "transform='scale(3)' style='transform: rotate(.5turn); transform-origin: "
                "center'") "<circle r='5' transform='translate(20,20)rotate(33)scale(-2,2)'/>"
                           "<circle r='1' transform='translate(50 50) skewX(45)'/>"),
        PLAIN, NULL);
    assert_corners(loaded, 0, {60, 80}, {60, 60}, {20, 60}, {20, 80});
    assert_corners(loaded, 1, {100, 0}, {90, 0}, {90, 20}, {100, 20});
    assert_true(imported_text_has(loaded, "{'center': [20, 80], 'radius': 10}"));
    for (int i = 0; i < 12; i++) { // undo the shear
        Vec point =
            vec_sub(arc_point(imported_outline(loaded, 3)->arcs.items, i / 12.0), vec(50, 50));
        assert_near(hypot(point.x + point.y, point.y), 1, 1e-8);
    }
    load_free(loaded);
}

TEST(the_view_box_is_fitted_to_the_page) {
    static const struct {
        const char *attributes;
        Box box;
    } cases[] = {
        {"viewBox='-5 -5 20 40'", {{5, 15}, {15, 35}}},
        {"viewBox='0,0,10,20' width='25.4mm' height='2in'", {{0, 0}, {96, 192}}},
        {"viewBox='0 0 10 20' width='30pt'", {{0, 0}, {40, 80}}},
        {"viewBox='0 0 10 20' width='100%' height='100%'", {{0, 0}, {10, 20}}},
        {"viewBox='0 0 10 20' width='40' height='40'", {{10, 0}, {30, 40}}},
        {"viewBox='0 0 10 20' width='40' height='40' preserveAspectRatio='none'",
         {{0, 0}, {40, 40}}},
        {"viewBox='0 0 10 20' width='40' height='40' preserveAspectRatio='xMinYMax slice'",
         {{0, 0}, {40, 80}}},
        {"", {{0, -20}, {10, 0}}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = text_format("<svg %s>" RECT("") "</svg>", cases[i].attributes);
        Loaded *loaded = imported(text, PLAIN, NULL);
        Box box = cases[i].box;
        assert_corners(loaded, 0, box.low, box.high, {box.low.x, box.high.y},
                       {box.high.x, box.low.y});
        load_free(loaded);
        free(text);
    }
}

TEST(use_repeats_shapes_and_symbols) {
    Loaded *loaded = imported(
        SVG("<defs>" RECT(
            "id='a'") "</defs><symbol id='b' viewBox='0 0 2 2'><circle cx='1' cy='1' "
                      "r='1'/></symbol>"
                      "<use xlink:href='#a' x='5' transform='scale(2)' id='copy' stroke='blue'/>"
                      "<use href='#b' x='50' y='50' width='20' height='20'/><use "
                      "href='other.svg#a'/>"),
        PLAIN, "not in this file: 'other.svg#a'");
    assert_corners(loaded, 0, {10, 100}, {30, 100}, {30, 60}, {10, 60});
    assert_true(imported_text_has(loaded, "'name': 'copy', 'color': '#0000ff'"));
    assert_true(imported_text_has(loaded, "'center': [60, 40], 'radius': 10"));
    assert_int_equal(loaded->level.walls.count, 2);
    load_free(loaded);
}

TEST(names_and_colours_carry_over) {
    static const char *const cases[][2] = {
        {RECT("id='rect1' inkscape:label='Gate' stroke='#f80'"),
         "{'name': 'Gate', 'color': '#ff8800', 'p"},
        {"<g id='Pegs' fill='rebeccapurple'>" RECT("") "</g>",
         "'Pegs', 'color': '#663399', 'fill': '#663399'"},
        {"<ns0:rect ns1:label='Gate' width='1' height='1'/>", "'name': 'Gate'"},
        {"<rect width='1' height='1'><title>A &amp; B</title></rect>",
         "{'name': 'A & B', 'points'"},
        {RECT("fill='red' style='fill: rgb(100%, 50%, 0%); stroke: hsl(210, 100%, 40%)'"),
         "'color': '#0066cc', 'fill': '#ff8000'"},
        {RECT("color='teal' fill='none' stroke='currentColor'"), "{'color': '#008080', 'p"},
        {"<linearGradient id='a'><stop stop-color='#123'/></linearGradient><linearGradient id='b' "
         "href='#a'/>" RECT("fill='url(#b)'"),
         "'fill': '#112233'"},
        {RECT("class='x y' fill='red'") "<style>svg > .y, b {fill: #010101} rect {fill: blue} g .y "
                                        "{fill: tan}</style>",
         "'fill': '#010101'"},
        {"<style>/* } */ * {fill: lime !important}</style>" RECT("style='fill: red'"),
         "'fill': '#00ff00'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = text_format(SVG("%s"), cases[i][0]);
        Loaded *loaded = imported(text, PLAIN, NULL);
        check(imported_text_has(loaded, cases[i][1]), "%s gave %s", text, loaded->document.text);
        load_free(loaded);
        free(text);
    }
}

TEST(what_is_hidden_or_left_out_is_listed) {
    static const char *const cases[][2] = {
        {"<g style='display:none' id='g'>" RECT("display='inline'") "</g>", "hidden: 'g'"},
        {"<g visibility='hidden'>" RECT("") "</g>", "hidden"},
        {"<style>.off{opacity:0}</style>" RECT("class='off'"), "hidden"},
        {RECT("fill='none'"), "neither fill nor stroke"},
        {RECT("fill='#fff0' stroke='red' stroke-width='0'"), "neither fill nor stroke"},
        {RECT("fill-opacity='0'"), "neither fill nor stroke"},
        {RECT("x='101'"), "off the page"},
        {"<clipPath id='c'>" RECT("x='50'") "</clipPath>" RECT("clip-path='url(#c)'"),
         "clipped away"},
        {RECT("transform='scale(0)'"), "no size"},
        {"<text>A</text>", "texts"},
        {"<image href='a.png'/>", "images"},
        {"<style>rect:hover{fill:red}</style><mask>" RECT("") "</mask>", "'rect:hover'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = text_format(
            SVG("%s<g visibility='hidden'><circle r='9' visibility='visible'/></g>"), cases[i][0]);
        Loaded *loaded = imported(text, PLAIN, cases[i][1]);
        assert_true(imported_text_has(loaded, "'radius': 9") && loaded->level.walls.count == 1);
        load_free(loaded);
        free(text);
    }
}

TEST(the_ball_prefers_what_is_not_painted) {
    Loaded *loaded = imported(
        SVG("<rect width='100' height='100' fill='green'/><circle cx='50' cy='50' r='49'/>"), PLAIN,
        NULL);
    assert_true(vec_distance(imported_ball(loaded), vec(50, 50)) > 49);
    load_free(loaded);
    loaded =
        imported(SVG("<path fill='red' fill-rule='evenodd' d='M0 0H99V99H0ZM20 20H80V80H20Z'/>"),
                 PLAIN, NULL);
    assert_true(box_contains((Box){{20, 20}, {80, 80}}, imported_ball(loaded)));
    assert_false(imported_text_has(loaded, "fill")); // it would paint over the hole
    load_free(loaded);
    loaded = imported(SVG("<circle cx='50' cy='50' r='9'/>"), PLAIN, NULL);
    assert_true(vec_distance(imported_ball(loaded), vec(50, 50)) < 9);
    load_free(loaded);
}

TEST(the_ball_keeps_clear_of_curves) {
    Loaded *loaded = imported(SVG("<ellipse cx='50' cy='50' rx='15' ry='30'/>"), PLAIN, NULL);
    Vec unit = ellipse_unit(ellipse_of(loaded, 0, 0), imported_ball(loaded));
    assert_true(vec_length(unit) < 0.8);
    load_free(loaded);
    loaded = imported(SVG("<circle cx='50' cy='50' r='40' fill='none' stroke='red'/><circle "
                          "cx='50' cy='50' r='20'/>"),
                      PLAIN, NULL);
    assert_near(vec_distance(imported_ball(loaded), vec(50, 50)), 30, 5);
    load_free(loaded);
}

TEST(a_layer_can_be_chosen_and_the_page_walled) {
    const char *text =
        SVG("<g inkscape:label='Table'>" RECT("") "</g><g id='Art'><circle r='9'/></g>");
    Loaded *loaded =
        imported(text, (ImportOptions){.layer = "Table", .border = true}, "outside the layer");
    assert_corners(loaded, 1, {0, 0}, {100, 0}, {100, 100}, {0, 100});
    load_free(loaded);
    assert_null(imported(text, (ImportOptions){.layer = "table"}, "has 'Table', 'Art'"));
}

TEST(bad_files_are_refused_with_a_place) {
    static const char *const cases[][2] = {
        {SVG("\n <path d='M0 0 L 5 NaN'/>"), ":2:2: error: at character"},
        {SVG("\n<circle r='1,5'/>"), ":2:1: error: r=\"1,5\" is no length"},
        {SVG("<polygon points='0 0 1'/>"), "point 2"},
        {SVG(RECT("transform='rotate(1 2)'")), "no transform"},
        {SVG(RECT("transform='scale(1e20)'")), "limit of 1e12"},
        {SVG("<g>"), "<g> is not closed"},
        {SVG("<g id='a'><use href='#a'/></g>"), "without end"},
        {"<!DOCTYPE svg [<!ENTITY x SYSTEM 'other.xml'>]>" SVG("&x;"), "nothing outside the file"},
        {"<html/>", "not <svg> or <map>"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_null(imported(cases[i][0], PLAIN, cases[i][1]));
}

TEST(depth_and_copies_are_limited) {
    Text deep = {0}, wide = {0};
    text_add(&deep, "<svg>");
    text_add(&wide, "<svg><defs><g id='g0'/>");
    for (int i = 0; i < 100; i++)
        text_add(&deep, "<g>");
    for (int i = 0; i < 40; i++)
        text_add(&wide, "<g id='g%d'><use href='#g%d'/><use href='#g%d'/></g>", i + 1, i, i);
    text_add(&wide, "</defs><use href='#g40'/></svg>");
    assert_null(imported(deep.items, PLAIN, "limit of 100"));
    assert_null(imported(wide.items, PLAIN, "limit of 1,000,000 elements"));
    array_free(&deep);
    array_free(&wide);
}

// Each of these 16,900 rings would take 128 segments or more.
TEST(too_many_beziers_become_chords) {
    Text text = {0};
    text_add(&text, "<svg viewBox='0 0 390 390'><circle cx='1' cy='1' r='.1'/>");
    for (int i = 0; i < 130 * 130; i++)
        text_add(&text,
                 "<path d='M%d %dc0 .5523-.4477 1-1 1s-1-.4477-1-1 .4477-1 1-1 1 .4477 1 1'/>",
                 3 * (i % 130) + 3, 3 * (i / 130) + 2);
    text_add(&text, "</svg>");
    Loaded *loaded = imported(text.items, PLAIN, "within 0.011");
    assert_int_equal(imported_outline(loaded, 0)->arcs.count, 1);
    const Outline *ring = imported_outline(loaded, 1);
    assert_true(ring->closed && !ring->arcs.count);
    for (size_t i = 0; i < ring->points.count; i++) {
        Vec middle = vec_lerp(ring->points.items[i], outline_end(ring, i), 0.5);
        assert_near(vec_distance(middle, vec(2, 388)), 1, 0.011);
    }
    load_free(loaded);
    array_free(&text);
}

int main(void) {
    enum { SKIPPED = 77 }; // as automake knows it
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_basic_shape_is_a_wall_with_y_up),
        cmocka_unit_test(paths_keep_their_curves),
        cmocka_unit_test(transforms_nest),
        cmocka_unit_test(the_view_box_is_fitted_to_the_page),
        cmocka_unit_test(use_repeats_shapes_and_symbols),
        cmocka_unit_test(names_and_colours_carry_over),
        cmocka_unit_test(what_is_hidden_or_left_out_is_listed),
        cmocka_unit_test(the_ball_prefers_what_is_not_painted),
        cmocka_unit_test(the_ball_keeps_clear_of_curves),
        cmocka_unit_test(a_layer_can_be_chosen_and_the_page_walled),
        cmocka_unit_test(bad_files_are_refused_with_a_place),
        cmocka_unit_test(depth_and_copies_are_limited),
        cmocka_unit_test(too_many_beziers_become_chords),
    };
    return !HAVE_EXPAT ? SKIPPED : cmocka_run_group_tests(tests, NULL, NULL);
}
