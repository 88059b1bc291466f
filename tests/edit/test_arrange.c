// Whole objects, one or many: moving, turning, mirroring, scaling, aligning and repeating.
#include "edit/arrange.h"

#include "edit/pick.h"
#include "edit/repeat.h"
#include "edit/reshape.h"
#include "edit/transform.h"
#include "support/check.h"
#include "support/drafts.h"

static const char every_form[] =
    "{'walls': [{'points': [[0, 0], [4, 1], [3, 5]], 'round': 0.5},"
    " {'points': [[1, 1], [4, 1], [3, 5]], 'rotate': 20, 'one_way': true},"
    " {'center': [2, 3], 'radius': 1, 'from': 10, 'to': 200},"
    " {'center': [2, 3], 'radius': [2, 1], 'from': 10, 'to': 100},"
    " {'center': [5, 3], 'radius': [2, 1], 'rotate': 15},"
    " {'center': [1, 7], 'radius': 2, 'sides': 5, 'from': 12},"
    " {'center': [1, 7], 'radius': [2, 3], 'sides': 3},"
    " {'path': 'M 0 0 h 2 a 2 1 30 0 1 1 2 Q 3 4 1 4 z M 5 5 c 1 0 1 1 0 2', 'rotate': 50},"
    " {'path': 'M 0 0 h 2 a 1 1 0 0 1 0 2', 'one_way': true},"
    " {'points': [[1, 0], [2, 1]], 'repeat': [{'count': 2, 'offset': [1, 2]}, {'count': 3, 'turn': "
    "40},"
    "   {'mirror': [[0, 1], [2, 5]]}]}],"
    " 'zones': [{'points': [[0, 0], [4, 1], [3, 5]], 'gravity': [1, -2]}],"
    " 'movers': [{'points': [[0, 0], [2, 0]], 'pivot': [1, 3], 'drive': 'spin', 'speed': 9},"
    " {'points': [[0, 0], [2, 0]], 'axis': [1, 2], 'travel': 3, 'speed': 1, 'padding': 0.1}],"
    " 'balls': [{'position': [9, 9], 'angle': 20, 'speed': 2, 'radius': 0.2, 'spin': 5},"
    " {'position': [7, 9], 'velocity': [1, 2], 'shape': [[0, 0], [1, 0], [0, 2]]}]}";

static const Box everywhere = {{-99, -99}, {99, 99}};

static void check_image(Vec actual, Vec expected) {
    assert_vec_near(actual, expected.x, expected.y, 1e-11);
}

// Chords and the arcs that stand for Béziers may be cut differently.
static void check_outlines(const Draft *old, const Draft *new, Affine map) {
    const size_t counts[] = {[GROUP_WALLS] = old->level.walls.count, 1, 2};
    assert_int_equal(new->level.walls.count, old->level.walls.count);
    for (Group group = GROUP_WALLS; group < GROUP_BALLS; group++)
        for (int i = 0; i < (int)counts[group]; i++)
            for (int back = 0; back < 2; back++) {
                const Outline *one = group_outline(&(back ? new : old)->level, group, i);
                const Outline *other = group_outline(&(back ? old : new)->level, group, i);
                for (size_t k = 0; k < one->points.count; k++) {
                    Vec image =
                        affine_point(back ? transform_inverse(map) : map, one->points.items[k]);
                    check(drafts_distance(other, image) < 3e-3, "outline %d of group %d", i, group);
                }
            }
}

static void check_directions(const Level *old, const Level *new, Affine map) {
    double growth = vec_length(map.x), hand = affine_mirrors(map) ? -1 : 1;
    Affine turn = {vec_unit(map.x), vec_unit(map.y), {0, 0}};
    check_image(new->zones.items[0].gravity, affine_vector(turn, old->zones.items[0].gravity));
    check_image(new->movers.items[0].pivot, affine_point(map, old->movers.items[0].pivot));
    assert_near(new->movers.items[0].travel, hand * 360, 0);
    check_image(vec_scale(new->movers.items[1].axis, new->movers.items[1].travel),
                affine_vector(map, vec_scale(old->movers.items[1].axis, 3)));
    for (int i = 0; i < 2; i++) {
        check_image(new->balls.items[i].position, affine_point(map, old->balls.items[i].position));
        check_image(new->balls.items[i].velocity,
                    affine_vector(turn, old->balls.items[i].velocity));
        assert_near(ball_reach(&new->balls.items[i]), growth * ball_reach(&old->balls.items[i]),
                    1e-12);
    }
    assert_near(new->balls.items[0].spin, hand * 5, 0);
    for (size_t i = 0; i < old->walls.count; i++) { // a mirrored gate starts at its other end
        const Points *points = &old->walls.items[i].outline.points;
        if (old->walls.items[i].one_way)
            check_image(new->walls.items[i].outline.points.items[0],
                        affine_point(map, points->items[hand > 0 ? 0 : points->count - 1]));
    }
}

TEST(every_form_goes_where_the_map_takes_it) {
    const Affine maps[] = {affine_move(vec(0.1, -3)),
                           affine_turn(90, vec(1, 2)),
                           affine_turn(180, vec(1, 2)),
                           affine_turn(-37.5, vec(1, 2)),
                           affine_scale(vec(1.5, 1.5), vec(3, 1)),
                           affine_scale(vec(-1, 1), vec(3, 1)),
                           affine_scale(vec(1, -1), vec(3, 1)),
                           affine_mirror(vec(0, 0), vec(1, 1)),
                           affine_mirror(vec(0, 1), vec(3, 2))};
    Draft old = drafts_start(every_form);
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        Draft new = drafts_start(every_form);
        Selections all = pick_box(&new, everywhere);
        arrange_transform(&new, (Targets){all.items, all.count, true}, maps[i]);
        drafts_commit(&new);
        check_outlines(&old, &new, maps[i]);
        check_directions(&old.level, &new.level, maps[i]);
        assert_int_equal(group_size(&new, GROUP_WALLS), group_size(&old, GROUP_WALLS));
        array_free(&all);
        draft_free(&new);
    }
    draft_free(&old);
}

TEST(separate_copies_stand_where_the_live_ones_did) {
    Draft old = drafts_start(every_form), new = drafts_start(every_form);
    Selections all = pick_box(&old, everywhere);
    Targets targets = {all.items, all.count - 5, true}; // the walls
    RepeatStep steps[] = {{2, .turn = 70, .about = {1, 1}},
                          {2, .mirrors = true, .mirror = {{0, 0}, {1, 3}}}};
    for (Draft *draft = &old; draft; draft = draft == &old ? &new : NULL) {
        arrange_repeat(draft, targets, steps, 2);
        drafts_commit(draft);
    }
    arrange_unrepeat(&new, targets, true);
    drafts_commit(&new);
    assert_int_equal(group_size(&new, GROUP_WALLS), 4 * (9 + 12));
    check_outlines(&old, &new, affine_identity());
    array_free(&all);
    draft_free(&old);
    draft_free(&new);
}

TEST(turns_and_mirrors_keep_the_short_form_and_round_numbers) {
    Draft draft = drafts_start(
        "{'walls': [{'center': [1.1, 0], 'radius': [2, 1]}, {'center': [0.3, 0], 'radius': 1}],"
        " 'movers': [{'role': 'left', 'points': [[1, 0], [3, -1]], 'pivot': [1, 0], 'travel': "
        "50}]}");
    Selections all = pick_box(&draft, everywhere);
    arrange_transform(&draft, (Targets){all.items, 2, true}, affine_turn(90, vec(0.1, 0)));
    arrange_transform(&draft, (Targets){all.items + 2, 1, true},
                      affine_scale(vec(-1, 1), vec(4.1, 0)));
    drafts_commit(&draft);
    drafts_check(&draft, "walls",
                 "[{'center': [0.1, 1], 'radius': [1, 2]}, {'center': [0.1, 0.2], 'radius': 1}]");
    drafts_check(
        &draft, "movers[0]",
        "{'role': 'right', 'points': [[7.2, 0], [5.2, -1]], 'pivot': [7.2, 0], 'travel': -50}");
    arrange_transform(&draft, (Targets){all.items, 1, false}, affine_turn(30, vec(0.1, 1)));
    drafts_check(&draft, "walls[0]", "{'center': [0.1, 1], 'radius': [1, 2], 'rotate': 30}");
    array_free(&all);
    draft_free(&draft);
}

TEST(a_copy_that_is_held_follows_the_hand_and_its_original_follows_it) {
    Draft draft = drafts_start(
        "{'walls': [{'points': [[1, 0], [2, 3]], 'repeat': [{'mirror': [[5, 0], [5, 1]]}]}]}");
    Selection held = pick(&draft, vec(8, 3), 0.1, (Selection){0});
    assert_true(held.copy == 1 && held.handle == 1);
    reshape_move(&draft, held, vec(7, 4));
    drafts_commit(&draft);
    arrange_transform(&draft, (Targets){&held, 1, false}, affine_move(vec(0.5, 1)));
    drafts_commit(&draft);
    drafts_check(&draft, "walls[0]",
                 "{'points': [[0.5, 1], [2.5, 5]], 'repeat': [{'mirror': [[5, 0], [5, 1]]}]}");

    held = pick(&draft, vec(5, 0), 0.1, held);
    reshape_move(&draft, held, vec(6, 2));
    drafts_commit(&draft);
    drafts_check(&draft, "walls[0].repeat", "[{'mirror': [[6, 2], [6, 3]]}]");
    assert_true(reshape_delete(&draft, held));
    drafts_check(&draft, "walls[0]", "{'points': [[0.5, 1], [2.5, 5]]}");
    draft_free(&draft);
}

TEST(only_a_whole_ring_closes_up_when_its_count_changes) {
    cJSON *object = cJSON_CreateObject();
    repeat_add(object, (RepeatStep){6, .turn = 60});
    repeat_add(object, (RepeatStep){3, .turn = 60});
    for (int step = 0; step < 2; step++) {
        repeat_set_count(object, step, 7);
        repeat_set_count(object, step, 8);
    }
    Repeat repeat = repeat_read(object);
    assert_true(repeat.items[0].turn == 45 && repeat.items[1].turn == 60 &&
                repeat_count(&repeat) == 64);
    array_free(&repeat);
    cJSON_Delete(object);
}

TEST(objects_line_up_by_their_true_outlines) {
    Draft draft = drafts_start(
        "{'walls': [{'center': [9, 0], 'radius': 2, 'from': 1, 'to': 101},"
        " {'points': [[0, 7], [1, 6]]}], 'balls': [{'position': [1, 1], 'radius': 0.5}]}");
    Selections all = pick_box(&draft, everywhere), some = pick_box(&draft, (Box){{0, 0}, {9, 7}});
    assert_true(all.count == 3 && some.count == 2);
    arrange_align(&draft, (Targets){all.items, 3, true}, 1, 1);
    drafts_commit(&draft);
    drafts_check(&draft, "walls[0].center", "[9, 5]");
    drafts_check(&draft, "balls[0].position", "[1, 6.5]");
    arrange_spread(&draft, (Targets){all.items, 3, true}, 0);
    drafts_commit(&draft);
    double arc_middle = 9 + cos(radians(1)) + cos(radians(101));
    assert_near(draft.level.balls.items[0].position.x, (0.5 + arc_middle) / 2, 1e-12);
    array_free(&all);
    array_free(&some);
    draft_free(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_goes_where_the_map_takes_it),
        cmocka_unit_test(separate_copies_stand_where_the_live_ones_did),
        cmocka_unit_test(turns_and_mirrors_keep_the_short_form_and_round_numbers),
        cmocka_unit_test(a_copy_that_is_held_follows_the_hand_and_its_original_follows_it),
        cmocka_unit_test(only_a_whole_ring_closes_up_when_its_count_changes),
        cmocka_unit_test(objects_line_up_by_their_true_outlines),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
