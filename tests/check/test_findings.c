// What `carom check` says of bad levels, and where.
#include <string.h>

#include "check/load.h"
#include "check/warnings.h"
#include "game/golf/route.h"
#include "support/check.h"
#include "support/quoted.h"

typedef struct {
    const char *text; // with @ before the place of the only finding
    const char *says; // NULL if there is none
} Case;

static Loaded *load(const char *marked, size_t *place) {
    char *text = quoted(marked), *mark = strchr(text, '@');
    if (mark) {
        *place = (size_t)(mark - text);
        memmove(mark, mark + 1, strlen(mark));
    }
    Loaded *loaded = load_text("test", text, strlen(text));
    load_add_warnings(loaded);
    free(text);
    return loaded;
}

static void check_cases(const Case *cases, size_t count, Severity severity) {
    for (const Case *one = cases; one < cases + count; one++) {
        size_t place = 0;
        Loaded *loaded = load(one->text, &place);
        const Finding *finding = findings_worst(&loaded->findings);
        bool right = !one->says
                         ? !finding
                         : loaded->findings.list.count == 1 && finding->severity == severity &&
                               finding->offset == place && strstr(finding->message, one->says);
        if (!right)
            load_report(loaded, stderr);
        check(right, "%s should give: %s", one->text, one->says ? one->says : "nothing");
        assert_int_equal(loaded->world == NULL, one->says && severity == SEVERITY_ERROR);
        load_free(loaded);
    }
}

TEST(slips_of_syntax_are_named) {
    static const Case cases[] = {
        {"@ \n", "empty"},
        {"{@// why\n}", "no comments"},
        {"{'friction': 1 @/* a\nb */}", "no comments"},
        {"{'walls': []@,}", "trailing comma"},
        {"{'gravity': [0,@, 1]}", "comma too many"},
        {"{'friction': 1@\n'name': 'a'}", "comma is missing"},
        {"{'name': @`a`}", "single quotes"},
        {"{@“name”: 'a'}", "curly quotes"},
        {"{@name: 'a'}", "key needs quotes"},
        {"{'name': @Ramp}", "text needs quotes"},
        {"{'friction': @NaN}", "no NaN"},
        {"{'gravity': [0, @-Infinity]}", "Infinity"},
        {"{'friction': @.5}", "write 0.5"},
        {"{'friction': @5cm}", "without units"},
        {"{'gravity': [0, @−9.8]}", "minus sign"},
        {"{'friction':@\xc2\xa0 1}", "non-breaking"},
        {"{'note': @True}", "write true"},
        {"{'name': 'caf@\xe9'}", "UTF-8"},
        {"{'name': 'C:@\\dir'}", "escape"},
        {"{'name': 'a@\\u0000b'}", "escape"},
        {"{'name': @'a\n}", "no closing quote"},
        {"{'walls': [{'points': [[0, 0], [1, 1], @'closed': true}]}", "missing ']'"},
        {"{'walls': []@\n", "still open"},
        {"{'name':@ }", "value is missing"},
        {"{} @{}", "more follows"},
        {"@\xff\xfe{", "UTF-16"},
        {"@<html/>", "XML"},
        {"{'gravity': @(1, 5)}", "write [1, 5]"},
        {"{'walls': [{'points': [[0, 0], @(1.5,-5)]}]}", "write [1.5,-5]"},
        {"{'walls': [{'points': @((0, 0), (1, 5))}]}", "write [[0, 0], [1, 5]]"},
        {"@<?xml version='1.0'?>\n<svg/>",
         "SVG drawing, not a level; convert it with: carom import"},
        {"@<map/>", "Tiled map"},
        {"@#####\n#   #\n#####\n", "maze"},
        {"@{'coordinates': [0, 0]}\n{'coordinates': [1, 1]}", "GeoJSON"},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_ERROR);
}

TEST(bad_values_are_explained) {
    static const Case cases[] = {
        {"{@'restitusion': 1}", "did you mean 'restitution'?"},
        {"{'balls': [{@'pos': [1, 1]}]}", "did you mean 'position'?"},
        {"{'balls': [{'position': [1, 1], @'gravity': 1}]}", "belongs to the level"},
        {"{'friction': 1, @'Friction': null}", "repeated key"},
        {"{'friction': @'1.5'}", "number in quotes"},
        {"{'restitution': @1.5}", "from 0 to 1, not 1.5"},
        {"{'balls': @{'position': [1, 1]}}", "put this in [ ]"},
        {"{'golf': @true}", "write {}"},
        {"{'balls': [{'position': [1, 1], @'vx': 1}]}", "\"velocity\": [x, y]"},
        {"{'balls': [{'position': [1, 1], 'color': @'#ff88'}]}", "must be one of"},
        {"{'gravity': @9.8}", "must be [x, y]"},
        {"{'gravity': [0, @1e999]}", "limit of 1e12"},
        {"{'gravity': [@1000000000001, 0]}", "limit of 1e12"},
        {"{'format': @2, 'portals': []}", "format 2"},
        {"@[]", "a level must be an object"},
        {"@{'type': 'FeatureCollection', 'features': []}", "carom import test -o test.json"},
        {"{'walls': [{'points': @[0, 0, 1, 1]}]}", "brackets of its own"},
        {"{'walls': [{'points': [[0, 0], @[1,5, 2,5]]}]}", "not a list of 4"},
        {"{'walls': [{'points': @[[0, 0]]}]}", "2 points or more"},
        {"{'walls': [@{'center': [0, 0]}]}", "needs 'radius'"},
        {"{'walls': [{'points': [[0, 0], [1, 1]], 'radius': @1}]}", "cannot go with"},
        {"{'walls': [{'center': [0, 0], 'radius': 1, 'from': 270, 'to': @90}]}", "'to' 450"},
        {"{'walls': [{'center': [0, 0], 'radius': 1, 'segments': @3.5}]}", "whole number"},
        {"{'walls': [{'center': [0, 0], 'radius': 1, 'color': @'gren'}]}", "mean 'green'"},
        {"{'movers': [@{'points': [[0, 0], [1, 1]]}]}", "'pivot', to turn, or 'axis'"},
        {"{'balls': [@{'position': null}]}", "needs 'position'"},
        {"{'balls': [{'position': [0, 0], 'angle': @30}]}", "add 'speed'"},
        {"{'balls': [{'position': [0, 0], 'shape': @[[0, 0], [4, 0], [1, 1], [0, 4]]}]}", "convex"},
        {"{'balls': [{'position': [0, 0], 'shape': @[[0, 0], [1, 0], [2, 0]]}]}", "convex"},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_ERROR);
}

#define STICK "{'points': [[0, 0], [0, 1]], "

TEST(bad_paths_and_short_forms_are_explained) {
    static const Case cases[] = {
        {"{'walls': [{'path': 'M 0 0\\n\\u004c 1 1 @C 1 2 Z'}]}",
         "column 13 of the path, 'C' needs"},
        {"{'walls': [{'path': @'M 1 1'}]}", "draws nothing"},
        {"{'walls': [{'path': @'M 0 0 A 1e-40 1 0 0 0 1 0'}]}", "limit of 1e12"},
        {"{'zones': [{'path': @'M 0 0 H 1'}]}", "an area"},
        {"{'walls': [{'path': 'M 0 0 H 1', 'round': @1}]}", "cannot go with 'path'"},
        {"{'walls': [{'center': [0, 0], 'radius': 1, 'round': @1}]}", "no corners"},
        {"{'walls': [" STICK "'repeat': @{'count': 2}}]}", "put this in [ ]"},
        {"{'walls': [" STICK "'repeat': [@{'offset': [1, 0]}]}]}", "needs 'count'"},
        {"{'walls': [" STICK "'repeat': [{'mirror': @[[1, 1], [1, 1]]}]}]}", "different points"},
        {"{'walls': [" STICK "'repeat': @[{'count': 3, 'offset': [1e12, 0]}]}]}", "limit of 1e12"},
        {"{'balls': [{'radius': 1, 'scatter': {'count': @5, 'from': [0, 0], 'to': [8.1, 2]}}]}",
         "room for only 4"},
        {"{'walls': [\n" STICK "'repeat': [{'count': 5, 'offset': [2, 0]}]}],"
         "'balls': [{'position': [9, 9]}, @{'position': [4, 6], 'radius': 0.5,"
         "'repeat': [{'count': 2, 'offset': [0, -5]}]}]}",
         "copy 2 of 2: the disc at (4, 1) starts inside walls[0] (line 2, copy 3 of 5)"},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_ERROR);
}

#define ROOM "{'points': [[0, 0], [10, 0], [10, 10], [0, 10]], 'closed': true}"
#define POINT "'balls': [{'position': [2, 2]}]"
#define DISC "'balls': [{'position': [2, 2], 'radius': 0.5}]"

TEST(overlapping_starts_are_refused) {
    static const Case cases[] = {
        {"{'walls': [" ROOM "], 'balls': [@{'position': [0.9, 5], 'radius': 1}]}", "walls[0]"},
        {"{'walls': [" ROOM "], 'balls': [{'position': [1, 5], 'radius': 1}]}", NULL},
        {"{'balls': [{'position': [9, 9], 'copies': 3}, @{'position': [0, 0], 'radius': 1},"
         "{'position': [1, 0], 'radius': 1}]}",
         "balls[2]"},
        {"{'balls': [{'position': [0, 0], 'radius': 1}, {'position': [2, 0], 'radius': 1}]}", NULL},
        {"{'balls': [{'position': [0, 0], 'radius': 1, 'copies': 5, 'spread': 90}]}", NULL},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_ERROR);
}

#define BOWL "{'walls': [{'center': [0, 0], 'radius': 5}], 'balls': ["

TEST(a_ball_may_start_on_a_curve_and_is_then_inside_it) {
    for (int degrees = 1; degrees < 360; degrees += 7) {
        Vec at = vec_scale(vec_from_degrees(degrees), degrees % 2 ? 4.5 : 5);
        char *text = text_format(
            BOWL "{'position': [%.17g, %.17g], 'radius': %g, 'speed': 1, 'angle': %d}]}", at.x,
            at.y, 0.5 * (degrees % 2), degrees + 180);
        size_t place;
        Loaded *loaded = load(text, &place);
        check(loaded->world && !findings_worst(&loaded->findings), "%s", text);
        load_free(loaded);
        free(text);
    }
}

TEST(overlaps_are_reported_beside_other_errors) {
    size_t place = 0;
    Loaded *loaded = load("{'walls': [{'points': 1}, " ROOM "], 'balls': [{'mass': 0}, 7, "
                          "@{'position': [0.5, 5], 'radius': 1},]}",
                          &place);
    assert_int_equal(loaded->findings.list.count, 6);
    const Finding *overlap = &loaded->findings.list.items[4];
    assert_non_null(strstr(overlap->message, "inside walls[1]"));
    assert_string_equal(overlap->path, "balls[2]");
    assert_int_equal(overlap->offset, place);
    load_free(loaded);
}

// Each * of the pattern stands for 1,500 fillers.
static void check_large(const char *filler, const char *pattern, const char *path) {
    Text many = {0}, text = {0};
    for (int i = 0; i < 1500; i++)
        text_add(&many, "%s, ", filler);
    for (const char *at = pattern; *at; at++)
        text_add(&text, "%.*s", *at == '*' ? (int)many.count : 1, *at == '*' ? many.items : at);
    size_t place = 0;
    Loaded *loaded = load(text.items, &place);
    const Finding *first = findings_worst(&loaded->findings);
    check(first && first->path && first->offset == place, "%s is misplaced", pattern);
    assert_string_equal(first->path, path);
    load_free(loaded);
    array_free(&many);
    array_free(&text);
}

TEST(findings_in_large_values_keep_their_places) {
    check_large("[1, 2]", "{'walls': [{'points': [*[1, @'2'], *[0, 0]]}]}",
                "walls[0].points[1500][1]");
    check_large("[1, 2]", "{'note': [*0], 'Walls': [{'points': [*[0, 0]], @'kik': 1},]}",
                "Walls[0].kik");
    check_large("0", "{'gravity': @[*0]}", "gravity");
    check_large("{'position': [5, 5]}",
                "{'walls': [" ROOM "], 'balls': [*@{'position': [0, 1], 'radius': 1}, *{}]}",
                "balls[1500]");
}

TEST(roles_that_do_nothing_are_pointed_out) {
    static const Case cases[] = {
        {"{'zones': [{'center': [0, 0], 'radius': 1, 'role': @'cup'}]}", "golf"},
        {"{'movers': [{'center': [0, 0], 'radius': 1, 'axis': [0, 1], 'travel': 1, "
         "'role': @'left'}]}",
         "pong"},
        {"{'walls': [" STICK "'role': @'target'}, " STICK "'role': 'target'}]}", "add \"pinball\""},
        {"{'golf': {}, 'friction': 1, " POINT ", 'zones': [{'center': [0, 0], 'radius': 1, "
         "'role': 'cup'}, {'center': [5, 0], 'radius': 1, 'role': @'drain'}]}",
         "does nothing in this golf level"},
        {"{'walls': [" STICK "'role': 'bumper'}]}", NULL},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_WARNING);
}

TEST(a_ball_that_never_meets_the_walls_is_pointed_out) {
    static const Case cases[] = {
        {"{'walls': [" ROOM "], 'balls': [@{'position': [5, -5], 'velocity': [1, 0]}]}", "outside"},
        {"{'walls': [" ROOM "], 'balls': [{'position': [5, -5], 'velocity': [0, 1]}]}", NULL},
        {"{'gravity': [0, -1], 'walls': [" ROOM "], 'balls': [{'position': [5, 15]}]}", NULL},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_WARNING);
}

TEST(leaks_are_found_and_doorways_are_not) {
    static const Case cases[] = {
        {"{'walls': [@{'points': [[0, 0], [10, 0], [10, 10], [0, 10], [0, 0.01]]}], " POINT "}",
         "gap of 0.01"},
        {"{'walls': [@{'points': [[0, 0], [10, 0], [10, 10], [0, 10], [0, 1e-7]]}]}",
         "gap of 1e-07"},
        {"{'walls': [@{'points': [[-9, 0], [10, 0], [10, 10], [0, 10], [0, 0.05]]}], " POINT "}",
         "(0, 0.05) and (0, 0)"},
        {"{'walls': [" ROOM ", @{'center': [6, 6], 'radius': 2, 'to': 359.5}], " POINT "}", "leak"},
        {"{'walls': [{'points': [[0, 0], [10, 0], [10, 10], [0, 10], [0, 0.01]]}], " DISC "}",
         NULL},
        {"{'walls': [{'points': [[0, 0], [10, 0], [10, 10], [0, 10], [0, 2]]}], " POINT "}", NULL},
        {"{'walls': [{'points': [[0, 0], [10, 0], [10, 10], [0, 10], [0, 1e-12]]}], " POINT "}",
         NULL},
        {"{'walls': [" ROOM ", {'points': [[5, 0.01], [5, 5]]}], " POINT "}", NULL},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_WARNING);
}

#define THREE_SIDES "{'points': [[0, 0], [10, 0], [10, 10], [0, 10]]}"

TEST(a_room_that_lacks_closed_is_pointed_out) {
    static const Case cases[] = {
        {"{'walls': [@" THREE_SIDES "], " POINT "}", "open from (0, 10) to (0, 0)"},
        {"{'walls': [{'center': [5, 5], 'radius': 1}, @" THREE_SIDES "], 'gravity': [0, -1], " DISC
         "}",
         "\"closed\": true"},
        {"{'walls': [" THREE_SIDES "], 'gravity': [1, 0], " POINT "}", NULL},
        {"{'walls': [" THREE_SIDES ", {'points': [[0, 10], [0, 6]]}], " POINT "}", NULL},
        {"{'walls': [" THREE_SIDES ", {'center': [5, 5], 'radius': 9}], " POINT "}", NULL},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_WARNING);
}

#define RULE(rule)                                                                                 \
    "{'walls': [" STICK "'name': 'red brick'}], " POINT ", 'rules': {'list': [" rule "]}}"

TEST(rules_name_only_what_is_there) {
    static const Case cases[] = {
        {RULE("{'when': 'hit', 'what': 'Brick', 'remove': 'it'}"), NULL},
        {RULE("{'when': 'hit', 'what': @'brik', 'score': 1}"), "did you mean 'brick'?"},
        {RULE("{'when': 'time', 'open': @'door'}"), "no wall is named 'door'"},
        {RULE("{'when': 'time', 'start': @'red'}"), "for a mover here, but 'red' is a wall"},
        {RULE("{'when': 'enter', 'what': @'red', 'score': 1}"), "for a zone here"},
        {RULE("{'when': 'lost', 'remove': @'it'}"), "what a ball hit"},
        {RULE("@{'when': 'hit'}"), "does nothing"},
        {"{'rules': {'list': [], 'player': @{}}}", "the level's first"},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_ERROR);
}

#define FIRST_HOLE(next)                                                                           \
    "{'golf': {'next': " next "}, 'friction': 1, 'walls': [" ROOM "], " POINT                      \
    ", 'zones': [{'center': [8, 8], 'radius': 0.5, 'role': 'cup'}]}"

TEST(a_next_hole_must_be_there) {
    static const Case cases[] = {
        {FIRST_HOLE("@'no-such-hole.json'"), "cannot be found"},
        {FIRST_HOLE("@'ramp'"), "another kind"},
        {FIRST_HOLE("'golf-2'"), NULL},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_WARNING);
}

#define HOLE(wall, ball, mark)                                                                     \
    "{'golf': {}, 'friction': 1, 'walls': [" ROOM ", {'points': " wall "}], " ball                 \
    ", 'zones': [" mark "{'center': [8, 8], 'radius': 0.5, 'role': 'cup'}]}"

TEST(goals_out_of_reach_are_found) {
    static const Case cases[] = {
        {HOLE("[[5, 0], [5, 10]]", POINT, "@"), "cup at (8, 8)"},
        {HOLE("[[5, 0], [5, 9.1]]", DISC, "@"), "cup at (8, 8)"},
        {HOLE("[[5, 0], [5, 9.1]]", POINT, ""), NULL},
        {HOLE("[[5, 0], [5, 8.9]]", DISC, ""), NULL},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_WARNING);
}

// Circles of radius 5 about the origin. (3, 4) and (4, -3) lie on them, between the ends of chords.
#define RING(more) "{'center': [0, 0], 'radius': 5" more "}"
#define CURVED_HOLE(walls, ball, mark, cup)                                                        \
    "{'golf': {}, 'friction': 1, 'walls': [" walls "], 'balls': [{'position': " ball "}], "        \
    "'zones': [" mark "{'role': 'cup', 'radius': 0.2, 'center': " cup "}]}"
#define YARD "{'points': [[-9, -9], [9, -9], [9, 9], [-9, 9]], 'closed': true}"

TEST(a_ball_between_a_chord_and_its_curve_is_inside) {
    static const Case cases[] = {
        {CURVED_HOLE(RING(""), "[2.99999, 4]", "", "[0, 0]"), NULL},
        {CURVED_HOLE(RING(""), "[3, 4]", "", "[0, 0]"), NULL},
        {CURVED_HOLE(RING("") "," YARD, "[3.00001, 4]", "@", "[0, 0]"), "no ball can reach"},
        {CURVED_HOLE(RING("") "," YARD, "[2.99999, 4]", "@", "[7, 7]"), "no ball can reach"},
        {CURVED_HOLE(RING(", 'segments': 3"), "[-4, 0]", "", "[2, 3]"), NULL},
        {CURVED_HOLE(RING(", 'segments': 3") "," YARD, "[7, 7]", "@", "[2, 3]"), "no ball can"},
        {"{'walls': [@" RING(", 'to': 359.9") "], 'balls': [{'position': [2.99999, 4]}]}", "leak"},
        {"{'walls': [" RING(", 'from': 1, 'to': 178") "], "
                                                      "'balls': [{'position': [-9, 4.99999], "
                                                      "'velocity': [1, 0]}]}",
         NULL},
        {"{'walls': [" RING(", 'from': 1, 'to': 178") "], "
                                                      "'balls': [@{'position': [-9, 5.00001], "
                                                      "'velocity': [1, 0]}]}",
         "never meets"},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_WARNING);
}

#define INSIDE(ring, wall) "{'walls': [" ring ", " wall "], 'balls': [{'position': [0, 0]}]}"
#define OUTSIDE(ring, mark, end)                                                                   \
    "{'walls': [" ring ", " mark "{'points': [" end ", [6, 8], [12, 0], [8, -6], [4, -3]]}], "     \
    "'balls': [{'position': [8, 0]}]}"

TEST(a_wall_may_end_on_a_curve_from_either_side) {
    static const Case cases[] = {
        {INSIDE(RING(""), "{'points': [[3, 4], [4, -3]]}"), NULL},
        {INSIDE(RING(", 'segments': 3"), "{'points': [[3, 4], [1, 0], [4, -3]]}"), NULL},
        {INSIDE(RING(""), "@{'points': [[2.9994, 3.9992], [1, 0], [4, -3]]}"), "gap of 0.001 "},
        {INSIDE(RING(", 'segments': 3"), "@{'points': [[2.9994, 3.9992], [1, 0], [4, -3]]}"),
         "gap of 0.001 "},
        {OUTSIDE(RING(""), "", "[3, 4]"), NULL},
        {OUTSIDE(RING(", 'segments': 3"), "", "[3, 4]"), NULL},
        {OUTSIDE(RING(""), "", "[2.9994, 3.9992]"), NULL},
        {OUTSIDE(RING(""), "@", "[3.0006, 4.0008]"), "gap of 0.001 "},
        {CURVED_HOLE(RING("") ", {'points': [[3, 4], [-3, -4]]}", "[-2, 2]", "@", "[2, -2]"),
         "no ball can reach"},
        {CURVED_HOLE(RING("") "," YARD
                              ", {'points': [[3, 4], [3, 9]]}, {'points': [[4, -3], [9, -3]]}",
                     "[-7, 0]", "@", "[7, 7]"),
         "no ball can reach"},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_WARNING);
}

// Two circles that stand across the ring, along the line to (3, 4).
#define ACROSS(radius)                                                                             \
    RING("") ", {'center': [1.5, 2], 'radius': 2.5}, {'center': [-1.5, -2], 'radius': " radius "}"

TEST(circles_that_touch_shut_the_way_and_those_that_nest_do_not) {
    static const Case cases[] = {
        {CURVED_HOLE(ACROSS("2.5"), "[-3, 2]", "@", "[3, -2]"), "no ball can reach"},
        {CURVED_HOLE(ACROSS("2.49999"), "[-3, 2]", "", "[3, -2]"), NULL},
        {CURVED_HOLE(ACROSS("2.2"), "[-3, 2], 'radius': 0.149", "", "[3, -2]"), NULL},
        {CURVED_HOLE(ACROSS("2.2"), "[-3, 2], 'radius': 0.151", "@", "[3, -2]"), "no ball can"},
        // The cup lies across both circles, and the ball is in the thin space between them.
        {CURVED_HOLE(RING("") ", {'center': [0, 0], 'radius': 5.0001, 'from': 1, 'to': 361}",
                     "[3.00003, 4.00004]", "", "[-5, 0]"),
         NULL},
        {CURVED_HOLE(RING("") ", {'center': [0, 0], 'radius': 5.0001, 'from': 1, 'to': 361}",
                     "[3.00003, 4.00004]", "@", "[0, 0]"),
         "no ball can reach"},
    };
    check_cases(cases, COUNT_OF(cases), SEVERITY_WARNING);
}

TEST(the_way_to_the_cup_goes_round_the_curve_and_not_its_chords) {
    size_t place;
    Loaded *loaded =
        load(CURVED_HOLE(RING(", 'segments': 3") "," YARD, "[-7, 0]", "", "[7, 0]"), &place);
    Route *route = route_new(loaded->world);
    double shortest = 2 * sqrt(7 * 7 - 5 * 5) + 2 * 5 * asin(5.0 / 7) - 0.2;
    double way = route_distance(route, vec(-7, 0));
    check(way >= shortest - 0.01 && way < 1.3 * shortest, "%g is not near %g", way, shortest);
    assert_true(isinf(route_distance(route, vec(-4, 0))));
    route_free(route);
    load_free(loaded);
}

TEST(one_run_reports_every_fault_in_order) {
    static const char text[] =
        "\xef\xbb\xbf```json\r\n{\"name\": \"日本\", \"fricton\": 1, // é\r\n"
        "\t\"walls\": [{\"points\": [[0, 0], [1, \"2\"],]}]}\r\n```";
    Loaded *loaded = load_text("a.json", text, strlen(text));
    const Finding *found = loaded->findings.list.items;
    const int places[][2] = {{1, 1}, {2, 16}, {2, 30}, {3, 36}, {3, 40}};
    assert_int_equal(loaded->findings.list.count, COUNT_OF(places));
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        assert_int_equal(found[i].line, places[i][0]);
        assert_int_equal(found[i].column, places[i][1]);
    }
    assert_string_equal(found[3].path, "walls[0].points[1][1]");
    load_free(loaded);
}

TEST(bundled_levels_raise_no_warning) {
    assert_non_null(bundled_levels[0].name);
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++) {
        Loaded *loaded = load_bundled(bundled);
        load_add_warnings(loaded);
        load_report(loaded, stderr);
        assert_int_equal(loaded->findings.list.count, 0);
        check(bundled_find(bundled->name) == bundled, "two levels are called %s", bundled->name);
        load_free(loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slips_of_syntax_are_named),
        cmocka_unit_test(bad_values_are_explained),
        cmocka_unit_test(bad_paths_and_short_forms_are_explained),
        cmocka_unit_test(overlapping_starts_are_refused),
        cmocka_unit_test(a_ball_may_start_on_a_curve_and_is_then_inside_it),
        cmocka_unit_test(overlaps_are_reported_beside_other_errors),
        cmocka_unit_test(findings_in_large_values_keep_their_places),
        cmocka_unit_test(roles_that_do_nothing_are_pointed_out),
        cmocka_unit_test(a_ball_that_never_meets_the_walls_is_pointed_out),
        cmocka_unit_test(leaks_are_found_and_doorways_are_not),
        cmocka_unit_test(a_room_that_lacks_closed_is_pointed_out),
        cmocka_unit_test(rules_name_only_what_is_there),
        cmocka_unit_test(a_next_hole_must_be_there),
        cmocka_unit_test(goals_out_of_reach_are_found),
        cmocka_unit_test(a_ball_between_a_chord_and_its_curve_is_inside),
        cmocka_unit_test(a_wall_may_end_on_a_curve_from_either_side),
        cmocka_unit_test(circles_that_touch_shut_the_way_and_those_that_nest_do_not),
        cmocka_unit_test(the_way_to_the_cup_goes_round_the_curve_and_not_its_chords),
        cmocka_unit_test(one_run_reports_every_fault_in_order),
        cmocka_unit_test(bundled_levels_raise_no_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
