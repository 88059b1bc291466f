// The public interface. CI also runs this under ThreadSanitizer.
#include <cJSON.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "library/carom.h"
#include "support/check.h"

static carom_world *table(void) {
    static const carom_vec corners[] = {{0, 0}, {10, 0}, {10, 10}, {0, 10}}, middle = {5, 5};
    const carom_wall walls[] = {{corners, 4, 1, 0}, {&middle, 1, 0, 2}};
    carom_world *world;
    assert_int_equal(carom_from_walls(&world, walls, 2, NULL, NULL), CAROM_OK);
    return world;
}

TEST(balls_collide_and_are_moved) {
    carom_world *world = table();
    carom_event event;
    carom_ball ball;
    assert_int_equal(carom_add_ball(world, (carom_ball){{1, 1}, {2, 0}, 0.5, 1}, NULL), CAROM_OK);
    assert_int_equal(carom_add_ball(world, (carom_ball){{4, 1}, {0, 0}, 0.5, 3}, NULL), CAROM_OK);
    assert_int_equal(carom_add_ball(world, (carom_ball){{4, 1}, {0, 0}, 1, 1}, NULL),
                     CAROM_BLOCKED);
    assert_int_equal(carom_add_ball(world, (carom_ball){{NAN, 1}, {0, 0}, 0, 1}, NULL),
                     CAROM_INVALID);
    assert_int_equal(carom_next_event(world, 0.5, &event), CAROM_NONE);
    assert_int_equal(carom_next_event(world, 9, &event), CAROM_OK);
    assert_int_equal(event.kind, CAROM_COLLISION);
    assert_near(event.time, 1, 1e-12);
    assert_int_equal(carom_advance(world, 2), CAROM_OK);
    assert_int_equal(carom_get_ball(world, 1, &ball), CAROM_OK);
    assert_near(ball.position.x, 6, 1e-12);
    assert_int_equal(carom_remove_ball(world, 0), CAROM_OK);
    assert_int_equal(carom_get_ball(world, 0, &ball), CAROM_INVALID);
    assert_int_equal(carom_move_ball(world, 1, (carom_vec){5, 3}, ball.velocity), CAROM_BLOCKED);
    assert_int_equal(carom_move_ball(world, 1, (carom_vec){9, 9}, (carom_vec){0, 0}), CAROM_OK);
    assert_int_equal(carom_advance(world, 2), CAROM_OK);
    assert_near(carom_time(world), 5, 1e-12);
    carom_free(world);
}

TEST(rays_meet_true_curves_from_anywhere) {
    carom_world *world = table();
    carom_hit hit;
    assert_int_equal(carom_cast_ray(world, (carom_vec){1, 6.2}, (carom_vec){3, 0}, &hit), CAROM_OK);
    assert_int_equal(hit.wall, 1);
    assert_near(hit.distance, 4 - 1.6, 1e-12);
    assert_near(hit.normal.y, 0.6, 1e-12);
    assert_int_equal(carom_cast_ray(world, (carom_vec){-90, 1}, (carom_vec){-1, 0}, &hit),
                     CAROM_NONE);
    assert_int_equal(carom_cast_ray(world, (carom_vec){-90, 1}, (carom_vec){1, 0}, &hit), CAROM_OK);
    assert_near(hit.distance, 90, 1e-12);
    assert_int_equal(carom_cast_ray(world, hit.point, (carom_vec){0, 0}, &hit), CAROM_INVALID);
    carom_free(world);
}

TEST(errors_say_where) {
    carom_world *world;
    carom_message why;
    assert_int_equal(carom_from_json(&world, "{\n\"gravty\": [0, 1]}", &why), CAROM_INVALID);
    assert_null(world);
    assert_non_null(strstr(why.text, "level:2:1"));
    carom_vec points[] = {{0, 0}, {INFINITY, 1}};
    assert_int_equal(carom_from_walls(&world, &(carom_wall){points, 2, 0, 0}, 1, NULL, &why),
                     CAROM_INVALID);
}

static void *run(void *world) {
    carom_hit hit;
    carom_cast_ray(world, (carom_vec){1, 1}, (carom_vec){1, 2}, &hit);
    carom_advance(world, 2000);
    return NULL;
}

TEST(copies_run_alike_on_two_threads) {
    carom_world *worlds[2] = {table()};
    pthread_t threads[2];
    carom_ball ends[2];
    for (int i = 0; i < 4; i++)
        carom_add_ball(worlds[0], (carom_ball){{1, 1 + 2 * i}, {3, 1.1}, 0.1 * i, 1}, NULL);
    assert_int_equal(carom_copy(&worlds[1], worlds[0]), CAROM_OK);
    for (int i = 0; i < 2; i++)
        pthread_create(&threads[i], NULL, run, worlds[i]);
    for (int i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
        assert_near(carom_time(worlds[i]), 2000, 0);
        carom_get_ball(worlds[i], 3, &ends[i]);
        carom_free(worlds[i]);
    }
    assert_memory_equal(&ends[0], &ends[1], sizeof *ends);
}

// A sanitizer's own allocator cannot live under such a limit.
TEST(running_out_of_memory_is_returned) {
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
    skip();
#endif
#endif
    enum { RETURNED = 42 };
    pid_t child = fork();
    if (child == 0) {
        carom_world *world;
        setrlimit(RLIMIT_DATA, &(struct rlimit){1 << 20, 1 << 20});
        const char *json = "{\"balls\": [{\"position\": [0, 0], \"copies\": 100000}]}";
        _exit(carom_from_json(&world, json, NULL) == CAROM_NO_MEMORY && !world ? RETURNED : 0);
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == RETURNED);
}

static int blocks_out;

static void *counted_malloc(size_t size) {
    blocks_out++;
    return malloc(size);
}

static void counted_free(void *block) {
    blocks_out -= block != NULL;
    free(block);
}

TEST(the_caller_may_give_cjson_another_allocator) {
    enum { CORNERS = 2000 }; // so many are parsed a piece at a time
    static carom_vec corners[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        corners[i] = (carom_vec){i, i % 2};
    carom_world *world;
    cJSON_InitHooks(&(cJSON_Hooks){counted_malloc, counted_free});
    carom_status status =
        carom_from_walls(&world, &(carom_wall){corners, CORNERS, 0, 0}, 1, NULL, NULL);
    carom_free(world);
    cJSON_InitHooks(NULL);
    assert_int_equal(status, CAROM_OK);
    assert_int_equal(blocks_out, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_is_returned),
        cmocka_unit_test(balls_collide_and_are_moved),
        cmocka_unit_test(rays_meet_true_curves_from_anywhere),
        cmocka_unit_test(errors_say_where),
        cmocka_unit_test(the_caller_may_give_cjson_another_allocator),
        cmocka_unit_test(copies_run_alike_on_two_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
