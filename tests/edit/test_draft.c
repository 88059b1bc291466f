#include <string.h>

#include "base/random.h"
#include "check/load.h"
#include "edit/arrange.h"
#include "edit/pick.h"
#include "edit/piece.h"
#include "edit/property.h"
#include "edit/reshape.h"
#include "geom/chord.h"
#include "level/writer.h"
#include "support/check.h"
#include "support/drafts.h"

static bool type(Draft *draft, const char *path, const char *key, const char *text) {
    Properties list = properties_at(draft, path);
    size_t row = 0;
    while (strcmp(list.rows.items[row].field->key, key) != 0)
        check(++row < list.rows.count, "no property '%s'", key);
    bool done = property_type(draft, &list, &list.rows.items[row], text);
    array_free(&list.rows);
    return done;
}

static int lines_that_differ(const char *a, const char *b) {
    int count = 0;
    while (*a || *b) {
        size_t first = strcspn(a, "\n"), second = strcspn(b, "\n");
        count += first != second || strncmp(a, b, first) != 0;
        a += first + (a[first] != 0);
        b += second + (b[second] != 0);
    }
    return count;
}

TEST(moving_one_point_of_a_bundled_level_changes_one_line) {
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++) {
        Draft draft;
        draft_start(&draft, json_parse(bundled->text), bundled->name);
        for (int wall = 0; wall < group_size(&draft, GROUP_WALLS) && wall < 4; wall++) {
            reshape_move(&draft, (Selection){GROUP_WALLS, wall, 0, 0}, vec(-M_PI * 1e-7, 1e9 / 7));
            char *text = writer_text(draft_root(&draft));
            check(lines_that_differ(text, bundled->text) == 1, "in %s, wall %d", bundled->name,
                  wall);
            free(text);
            draft_roll_back(&draft);
        }
        draft_free(&draft);
    }
}

TEST(moves_keep_notes_spelling_and_round_numbers) {
    Draft draft =
        drafts_start("{'Walls': [{'note': 'n', 'POINTS': [[0.1, 1.1], [4, 0], [4, 4], [0.1, "
                     "1.1]], 'closed': true}]}");
    arrange_transform(&draft, (Targets){&(Selection){GROUP_WALLS, 0, WHOLE_OBJECT, 0}, 1, false},
                      affine_move(vec(0.2, -1)));
    assert_true(draft_commit(&draft));
    drafts_check(
        &draft, "",
        "{'Walls': [{'note': 'n', 'POINTS': [[0.3, 0.1], [4.2, -1], [4.2, 3], [0.3, 0.1]], "
        "'closed': true}]}");
    reshape_move(&draft, (Selection){GROUP_WALLS, 0, 0, 0}, vec(0, 0));
    assert_true(draft_commit(&draft));
    drafts_check(&draft, "walls[0].points", "[[0, 0], [4.2, -1], [4.2, 3], [0, 0]]");
    draft_free(&draft);
}

TEST(a_zone_is_picked_by_its_inside_and_a_flipper_keeps_its_hinge) {
    Draft draft =
        drafts_start("{'zones': [{'center': [9, 9], 'radius': 4}],"
                     " 'movers': [{'points': [[0, 0], [3, 0]], 'pivot': [0, 0], 'travel': 50, "
                     "'role': 'left'}]}");
    assert_int_equal(pick(&draft, vec(7, 9), 0.1, (Selection){0}).group, GROUP_ZONES);
    assert_int_equal(pick(&draft, vec(4, 9), 0.1, (Selection){0}).group, GROUP_NONE);
    reshape_move(&draft, pick(&draft, vec(0, 0), 0.1, (Selection){0}), vec(1, 2));
    drafts_check(&draft, "movers[0].pivot", "[1, 2]");
    draft_free(&draft);
}

TEST(an_arc_joins_its_ends_and_passes_its_third_point) {
    Random random = {3};
    for (int i = 0; i < 200; i++) {
        Vec points[3];
        for (int j = 0; j < 3; j++)
            points[j] = vec(random_between(&random, -9, 9), random_between(&random, -9, 9));
        Draft draft = drafts_start("{}");
        piece_add(&draft, &piece_list()[PIECE_ARC], &(Points){points, 3, 3}, 1);
        assert_true(draft_commit(&draft));
        const Outline *arc = &draft.level.walls.items[0].outline;
        Ellipse circle = arc->arcs.items[0].ellipse;
        Vec ends[] = {arc->points.items[0], arc->points.items[arc->points.count - 1]};
        for (int j = 0; j < 2; j++)
            assert_near(lesser(vec_distance(ends[0], points[j]), vec_distance(ends[1], points[j])),
                        0, 1e-12 * circle.radii.x);
        assert_near(vec_distance(circle.center, points[2]), circle.radii.x, 1e-11 * circle.radii.x);
        assert_true(arc_covers(arc->arcs.items, ellipse_unit(&circle, points[2])));
        draft_free(&draft);
    }
}

TEST(properties_are_typed_as_people_write_them) {
    Draft draft =
        drafts_start("{'balls': [{'position': [1, 1], 'velocity': [3, 4], 'color': 'red'}]}");
    assert_true(type(&draft, "", "gravity", "0 -9.8") && type(&draft, "", "name", "a \"b\"\\nc"));
    assert_true(type(&draft, "balls[0]", "angle", "90") &&
                type(&draft, "balls[0]", "radius", ".5"));
    drafts_check(&draft, "",
                 "{'name': 'a \\'b\\'\\nc', 'gravity': [0, -9.8], 'balls': [{'position': [1, 1],"
                 " 'angle': 90, 'speed': 5, 'radius': 0.5, 'color': 'red'}]}");
    assert_true(type(&draft, "balls[0]", "shape", "[0, 0], [1, 0], [0, 1]"));
    assert_true(type(&draft, "balls[0]", "speed", "") && type(&draft, "balls[0]", "color", ""));
    assert_false(type(&draft, "balls[0]", "mass", "0"));
    assert_non_null(strstr(draft.refusal, "above 0"));
    assert_false(type(&draft, "balls[0]", "position", ""));
    drafts_check(&draft, "balls[0]", "{'position': [1, 1], 'shape': [[0, 0], [1, 0], [0, 1]]}");
    draft_free(&draft);
}

TEST(grip_spin_and_short_forms_are_properties) {
    Draft draft = drafts_start("{'walls': [{'center': [0, 0], 'radius': 9}, {'path': 'M 0 0 H 1'}],"
                               " 'balls': [{'position': [3, 3], 'radius': 0.1}]}");
    assert_true(type(&draft, "", "grip", "0.3") && type(&draft, "walls[0]", "grip", "1"));
    assert_true(type(&draft, "walls[0]", "sides", "5") && type(&draft, "walls[0]", "round", "2"));
    assert_true(type(&draft, "walls[1]", "one_way", "true") &&
                type(&draft, "walls[1]", "path", "M0 0V2"));
    assert_true(type(&draft, "balls[0]", "spin", "-90") &&
                type(&draft, "balls[0]", "inertia", "0.4"));
    assert_false(type(&draft, "walls[1]", "path", "M 0"));
    drafts_check(&draft, "",
                 "{'grip': 0.3, 'walls': [{'center': [0, 0], 'radius': 9, 'sides': 5, 'round': 2, "
                 "'grip': 1}, {'path': 'M0 0V2', 'one_way': true}], 'balls': [{'position': [3, 3], "
                 "'radius': 0.1, 'spin': -90, 'inertia': 0.4}]}");
    draft_free(&draft);
}

TEST(every_role_has_a_piece) {
    unsigned seen[GROUPS] = {0};
    for (const Piece *piece = piece_list(); piece->name; piece++) {
        Draft draft = drafts_start("{}");
        Vec points[] = {{1, 1}, {3, 1}, {2, 2}};
        size_t count = piece_points_needed(piece) ? piece_points_needed(piece) : 3;
        piece_add(&draft, piece, &(Points){points, count, count}, 1);
        check(draft_commit(&draft), "%s: %s", piece->name, draft.refusal);
        const Level *level = &draft.level;
        assert_true(group_size(&draft, piece->group) == 1 && level->kind == piece->game);
        seen[piece->group] |= 1U << (level->walls.count    ? level->walls.items[0].role
                                     : level->zones.count  ? level->zones.items[0].role
                                     : level->movers.count ? level->movers.items[0].role
                                                           : 0);
        draft_free(&draft);
    }
    for (Group group = GROUP_WALLS; group < GROUP_BALLS; group++) {
        const char *const *roles = schema_field(group_field(group)->schema, "role")->choices;
        for (int role = 0; roles[role]; role++)
            check(seen[group] >> role & 1, "the editor cannot add a %s", roles[role]);
    }
}

static Vec random_point(Random *random) {
    return vec(random_below(random, 8), random_below(random, 8));
}

static void change_property(Draft *draft, Selection selection, Random *random) {
    static const char *const texts[] = {"",     "0",    "2",    "0.5",
                                        "1, 2", "true", "spin", "[0,0],[1,0],[0,1]"};
    char *path = selection_path(selection);
    Properties list = properties_at(draft, path);
    const Property *property = &list.rows.items[random_below(random, (uint32_t)list.rows.count)];
    if (property->field->schema && !property->value)
        property_create(draft, &list, property);
    else
        property_type(draft, &list, property, texts[random_below(random, COUNT_OF(texts))]);
    array_free(&list.rows);
    free(path);
}

static void arrange_at_random(Draft *draft, Selection selection, Random *random) {
    Targets targets = {&selection, 1, random_below(random, 2)};
    Vec point = random_point(random);
    const RepeatStep steps[] = {{2, .offset = point},
                                {3, .turn = 120, .about = point},
                                {2, .mirrors = true, .mirror = {point, {9, 9}}}};
    const Affine maps[] = {affine_turn(30, point), affine_mirror(point, vec(9, 9)),
                           affine_scale(vec(0.5, 0.5), point), affine_move(point)};
    uint32_t action = random_below(random, 9);
    if (action < 4)
        arrange_transform(draft, targets, maps[action]);
    else if (action < 7 && selection_copies(draft, selection) < 4)
        arrange_repeat(draft, targets, &steps[action - 4], 1);
    else if (action < 8)
        arrange_unrepeat(draft, targets, targets.rigid);
    else
        arrange_round(draft, targets, 0.5);
}

static void change_at_random(Draft *draft, Random *random) {
    Vec points[] = {random_point(random), random_point(random), random_point(random),
                    random_point(random)};
    Selection selection = pick(draft, points[0], 0.9, (Selection){0});
    const cJSON *object = selection_node(draft, selection);
    uint32_t action = random_below(random, 12), kinds = 0;
    while (piece_list()[kinds].name)
        kinds++;
    if (selection.group) // also its guides
        selection.handle =
            (int)random_below(random, (uint32_t)selection_handle_count(draft, selection) + 1) - 1;
    if (action < 2)
        change_property(draft, selection, random);
    else if (action == 2 || !selection.group)
        piece_add(draft, &piece_list()[random_below(random, action % 2 ? kinds : 2)],
                  &(Points){points, 4, 4}, 1);
    else if (action == 3 && !reshape_delete(draft, selection))
        arrange_delete(draft, (Targets){&selection, 1, false});
    else if (action == 4 && (json_get(object, "points") || json_get(object, "path")))
        reshape_insert(draft, selection, points[0]);
    else if (action > 3 && action < 7 && reshape_has_corner(draft, selection))
        reshape_round(draft, selection, action == 5 ? 0.5 : 20);
    else if (action > 3 && action < 9 && selection.handle != WHOLE_OBJECT)
        reshape_move(draft, selection, points[1]);
    else if (action > 3)
        arrange_at_random(draft, selection, random);
    draft_commit(draft);
}

// The text after each step is the independent record that undo and redo must give back.
TEST(any_run_of_changes_can_be_undone_and_redone) {
    enum { CHANGES = 120 };
    for (uint64_t seed = 0; seed < 25; seed++) {
        Random random = {seed};
        Draft draft = drafts_start("{'note': 'kept', 'walls': null}");
        char *texts[CHANGES + 1] = {writer_text(draft_root(&draft))};
        for (int i = 0; i < CHANGES; i++) {
            uint32_t action = random_below(&random, 8);
            size_t steps = draft.history.steps;
            if (action < 3)
                (action ? draft_undo : draft_redo)(&draft);
            else
                change_at_random(&draft, &random);
            char **record = &texts[draft.history.steps], *text = writer_text(draft_root(&draft));
            if (action < 3 || draft.history.steps == steps)
                assert_string_equal(text, *record);
            free(*record);
            *record = text;
            assert_true(draft.level.whole);
        }
        while (draft_undo(&draft))
            continue;
        drafts_check(&draft, "", "{'note': 'kept', 'walls': null}");
        assert_false(draft_is_modified(&draft));
        for (int i = 0; i <= CHANGES; i++)
            free(texts[i]);
        draft_free(&draft);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moving_one_point_of_a_bundled_level_changes_one_line),
        cmocka_unit_test(moves_keep_notes_spelling_and_round_numbers),
        cmocka_unit_test(a_zone_is_picked_by_its_inside_and_a_flipper_keeps_its_hinge),
        cmocka_unit_test(an_arc_joins_its_ends_and_passes_its_third_point),
        cmocka_unit_test(properties_are_typed_as_people_write_them),
        cmocka_unit_test(grip_spin_and_short_forms_are_properties),
        cmocka_unit_test(every_role_has_a_piece),
        cmocka_unit_test(any_run_of_changes_can_be_undone_and_redone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
