// Smooth paths, rounded corners and tangents.
#include "base/random.h"
#include "edit/pick.h"
#include "edit/piece.h"
#include "edit/reshape.h"
#include "edit/snap.h"
#include "support/check.h"
#include "support/drafts.h"

static Selection handle_at(const Draft *draft, Vec point) {
    return pick(draft, point, 1e-9, (Selection){GROUP_WALLS, 0, WHOLE_OBJECT, 0});
}

static void check_no_kink(const Draft *draft) {
    PathData path = curve_read(json_find(draft_root(draft), "walls[0]"), false);
    bool closed = path.items[path.count - 1].verb == PATH_CLOSE;
    size_t last = path.count - 1 - closed;
    for (size_t i = 1; i < last + closed; i++) {
        const PathStep *in = &path.items[i], *out = &path.items[i == last ? 1 : i + 1];
        assert_near(vec_angle_between(path_step_tangent(in[-1].to, in, 1),
                                      path_step_tangent(out[-1].to, out, 0)),
                    0, 1e-9);
    }
    array_free(&path);
}

TEST(a_curve_through_four_points_of_a_circle_is_that_circle) {
    Draft draft = drafts_start("{}");
    Vec points[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    piece_add(&draft, &piece_list()[PIECE_CURVE], &(Points){points, 5, 5}, 1);
    drafts_commit(&draft);
    const Outline *outline = &draft.level.walls.items[0].outline;
    assert_true(outline->closed);
    for (size_t i = 0; i < outline->points.count; i++)
        assert_near(vec_length(outline->points.items[i]), 1, 5e-4);
    draft_free(&draft);
}

static Vec random_point(Random *random) {
    return vec(random_between(random, -9, 9), random_between(random, -9, 9));
}

TEST(a_smooth_path_stays_smooth_however_it_is_reshaped) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = {seed};
        Draft draft = drafts_start("{}");
        Vec points[6];
        for (size_t i = 0; i < 6; i++)
            points[i] = i < 5 ? random_point(&random) : points[0];
        Selection it =
            piece_add(&draft, &piece_list()[PIECE_CURVE], &(Points){points, 5 + seed % 2, 6}, 1);
        drafts_commit(&draft);
        for (size_t i = 0; i < 5; i++)
            assert_near(drafts_distance(&draft.level.walls.items[0].outline, points[i]), 0, 1e-11);
        for (int change = 0; change < 12; change++) {
            it.handle = (int)random_below(&random, (uint32_t)selection_handle_count(&draft, it));
            if (change % 4 == 1)
                reshape_insert(&draft, it, random_point(&random));
            else if (change % 4 != 3 || !reshape_delete(&draft, it))
                reshape_move(&draft, it, random_point(&random));
            drafts_commit(&draft);
            check_no_kink(&draft);
        }
        draft_free(&draft);
    }
}

TEST(a_new_node_leaves_the_shape_as_it_was) {
    Draft draft = drafts_start("{'walls': [{'path': 'M 0 0 Q 2 4 4 0 a 1 1 0 1 1 1 1 z'}]}");
    Selection added =
        reshape_insert(&draft, (Selection){GROUP_WALLS, 0, WHOLE_OBJECT, 0}, vec(2, 3));
    drafts_commit(&draft);
    assert_vec_near(selection_handle(&draft, added).at, 2, 2, 0);
    added = reshape_insert(&draft, handle_at(&draft, vec(4, 0)), vec(4, 0));
    drafts_commit(&draft);
    assert_vec_near(selection_handle(&draft, added).at, 5 + M_SQRT1_2, -M_SQRT1_2, 1e-12);
    const Points *points = &draft.level.walls.items[0].outline.points;
    size_t i = 0;
    for (; points->items[i].x < 4; i++) // the parabola, and then the circle
        assert_near(points->items[i].y, points->items[i].x * (4 - points->items[i].x) / 2, 1e-5);
    for (; i < points->count; i++)
        assert_near(vec_distance(points->items[i], vec(5, 0)), 1, 1e-9);
    draft_free(&draft);
}

TEST(one_corner_is_rounded_as_far_as_its_sides_allow) {
    Draft draft = drafts_start(
        "{'walls': [{'points': [[0, 0], [6, 0], [6, 4], [0, 4]], 'closed': true, 'kick': 1}]}");
    reshape_round(&draft, handle_at(&draft, vec(0, 0)), 1);
    drafts_commit(&draft);
    drafts_check(&draft, "walls[0]",
                 "{'path': 'M 1 0 L 6 0 L 6 4 L 0 4 L 0 1 A 1 1 0 0 1 1 0 Z', 'kick': 1}");
    assert_false(reshape_has_corner(&draft, handle_at(&draft, vec(1, 0))));
    reshape_round(&draft, handle_at(&draft, vec(6, 4)), 50);
    drafts_commit(&draft);
    drafts_check(&draft, "walls[0].path",
                 "'M 1 0 L 6 0 A 4 4 0 0 1 2 4 L 0 4 L 0 1 A 1 1 0 0 1 1 0 Z'");
    draft_free(&draft);

    draft = drafts_start("{'walls': [{'points': [[0, 0], [3, 9], [9, 1]]}]}");
    reshape_round(&draft, handle_at(&draft, vec(3, 9)), 1.5);
    drafts_commit(&draft);
    check_no_kink(&draft);
    assert_near(draft.level.walls.items[0].outline.arcs.items[0].ellipse.radii.x, 1.5, 1e-12);
    draft_free(&draft);
}

TEST(an_arc_of_a_path_bends_through_its_handle) {
    Draft draft = drafts_start("{'walls': [{'path': 'M -3 0 A 3 3 0 0 0 3 0'}]}");
    reshape_move(&draft, handle_at(&draft, vec(0, 3)), vec(0, -9));
    drafts_check(&draft, "walls[0].path", "'M -3 0 A 5 5 0 1 1 3 0'");
    draft_free(&draft);
}

TEST(a_point_of_a_rotated_line_moves_alone) {
    Draft draft = drafts_start("{'walls': [{'points': [[0, 0], [4, 0], [4, 2]], 'rotate': 90}]}");
    reshape_move(&draft, handle_at(&draft, vec(3, -1)), vec(7, 7));
    drafts_check(&draft, "walls[0]", "{'points': [[7, 7], [3, 3], [1, 3]]}");
    draft_free(&draft);
}

TEST(lines_and_arcs_snap_to_tangents) {
    Draft draft =
        drafts_start("{'walls': [{'center': [0, 0], 'radius': 3, 'to': 180},"
                     " {'center': [20, 0], 'radius': [6, 3]}, {'points': [[40, 0], [44, 0]]}]}");
    Vec place;
    assert_true(snap_line_end(&draft.level, vec(5, 0), vec(2, 2), 0.5, &place));
    assert_vec_near(place, 1.8, 2.4, 0);
    assert_false(snap_line_end(&draft.level, vec(5, 0), vec(2, -2), 0.5, &place));
    assert_true(snap_line_end(&draft.level, vec(30, 0), vec(23.5, -2), 0.5, &place));
    assert_vec_near(place, 23.6, -2.4, 0);
    assert_true(snap_line_end(&draft.level, vec(1.8, 2.4), vec(5.06, 0.08), 0.5, &place));
    assert_vec_near(place, 5, 0, 1e-13);
    assert_true(snap_arc_bend(&draft.level, (Vec[]){{44, 4}, {44, 0}}, vec(46.3, 2), 0.5, &place));
    assert_vec_near(place, 46, 2, 0);
    assert_false(snap_arc_bend(&draft.level, (Vec[]){{44, 4}, {44, 0}}, vec(45, 2), 0.5, &place));
    draft_free(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_curve_through_four_points_of_a_circle_is_that_circle),
        cmocka_unit_test(a_smooth_path_stays_smooth_however_it_is_reshaped),
        cmocka_unit_test(a_new_node_leaves_the_shape_as_it_was),
        cmocka_unit_test(one_corner_is_rounded_as_far_as_its_sides_allow),
        cmocka_unit_test(an_arc_of_a_path_bends_through_its_handle),
        cmocka_unit_test(a_point_of_a_rotated_line_moves_alone),
        cmocka_unit_test(lines_and_arcs_snap_to_tangents),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
