#include <string.h>
#include <unistd.h>

#include "edit/store.h"
#include "support/scratch.h"

static Store open_file(const char *path) {
    Store store;
    check(store_open(&store, path), "cannot open %s", path);
    return store;
}

static void set_friction(Store *store, double friction) {
    history_set(&store->draft.history, draft_root(&store->draft), "friction",
                cJSON_CreateNumber(friction));
    assert_true(draft_commit(&store->draft));
}

TEST(a_change_on_disk_is_loaded_unless_it_is_broken) {
    scratch_write("a.json", "{\"friction\": 1}");
    Store store = open_file("a.json");
    assert_int_equal(store_poll(&store), STORE_SAME);
    scratch_write("a.json", "{\"friction\": 20,}");
    assert_int_equal(store_poll(&store), STORE_PROBLEM);
    assert_non_null(strstr(store.problem, "a.json:1:16: error"));
    assert_near(store.draft.level.friction, 1, 0);
    assert_true(store_would_overwrite(&store, "a.json"));
    scratch_write("a.json", "{\"friction\": 20}");
    assert_int_equal(store_poll(&store), STORE_LOADED);
    assert_near(store.draft.level.friction, 20, 0);
    assert_false(store.problem || draft_is_modified(&store.draft) ||
                 store_would_overwrite(&store, "./a.json"));
    store_free(&store);
}

TEST(unsaved_work_and_other_files_are_never_replaced_unasked) {
    Store store = open_file("a.json");
    assert_false(store_would_overwrite(&store, "a.json"));
    set_friction(&store, 2);
    scratch_write("a.json", "{\"friction\": 1}");
    assert_int_equal(store_poll(&store), STORE_PROBLEM);
    assert_near(store.draft.level.friction, 2, 0);
    assert_true(store_would_overwrite(&store, "a.json"));
    assert_int_equal(store_reload(&store), STORE_LOADED);
    assert_true(draft_undo(&store.draft));
    assert_near(store.draft.level.friction, 2, 0);

    assert_false(store_save(&store, "missing/b.json"));
    assert_true(draft_is_modified(&store.draft));
    assert_true(store_save(&store, "b.json"));
    assert_false(draft_is_modified(&store.draft));
    assert_true(store_would_overwrite(&store, "a.json") &&
                scratch_holds("a.json", "{\"friction\": 1}"));
    store_free(&store);
}

TEST(a_change_after_undoing_past_a_save_is_unsaved) {
    Store store = open_file("a.json");
    set_friction(&store, 2);
    assert_true(store_save(&store, "a.json") && draft_undo(&store.draft));
    set_friction(&store, 3);
    assert_true(draft_is_modified(&store.draft));
    store_free(&store);
}

static void check_recovery(void) {
    Store store = open_file("a.json");
    store_rescue(&store);
    assert_false(store_find_rescue(&store));
    set_friction(&store, 2);
    store_rescue(&store);
    store_free(&store);

    store = open_file("b.json");
    assert_false(store_find_rescue(&store));
    store_free(&store);
    store = open_file("./a.json");
    assert_true(store_find_rescue(&store) && store_recover(&store) &&
                draft_is_modified(&store.draft));
    assert_near(store.draft.level.friction, 2, 0);
    assert_true(store_save(&store, store.path));
    assert_false(store_find_rescue(&store));
    store_free(&store);
}

TEST(rescued_work_is_found_again) {
    check_recovery();
}

TEST(work_is_rescued_without_a_state_folder) {
    scratch_write("carom", "a file, where the folder should be");
    check_recovery();
}

static void abandon_work(double friction) {
    Store store = open_file("a.json");
    set_friction(&store, friction);
    store_rescue(&store);
    store_free(&store);
}

TEST(recovered_work_does_not_replace_a_file_that_changed_since_unasked) {
    scratch_write("a.json", "{\"friction\": 1}");
    for (int changed = 0; changed < 2; changed++) {
        abandon_work(2);
        if (changed)
            scratch_write("a.json", "{\"friction\": 7}");
        Store store = open_file("a.json");
        assert_true(store_find_rescue(&store) && store_recover(&store));
        store_free(&store); // and it is ended once more

        store = open_file("a.json");
        assert_true(store_find_rescue(&store) && store_recover(&store));
        store_poll(&store);
        assert_int_equal(store_would_overwrite(&store, "a.json"), changed);
        assert_int_equal(store.problem != NULL, changed);
        recovery_discard(&store.own);
        store_free(&store);
    }
}

TEST(two_editors_of_one_file_each_keep_their_work) {
    Store running = open_file("a.json"), next = open_file("a.json");
    set_friction(&running, 2);
    store_rescue(&running);
    assert_false(store_find_rescue(&next));
    store_free(&next);
    abandon_work(3);
    store_free(&running);

    double sum = 0;
    for (next = open_file("a.json"); store_find_rescue(&next); recovery_discard(&next.own)) {
        assert_true(store_recover(&next));
        sum += next.draft.level.friction;
    }
    assert_near(sum, 5, 0);
    store_free(&next);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_change_on_disk_is_loaded_unless_it_is_broken),
        SCRATCH_TEST(unsaved_work_and_other_files_are_never_replaced_unasked),
        SCRATCH_TEST(a_change_after_undoing_past_a_save_is_unsaved),
        SCRATCH_TEST(rescued_work_is_found_again),
        SCRATCH_TEST(recovered_work_does_not_replace_a_file_that_changed_since_unasked),
        SCRATCH_TEST(two_editors_of_one_file_each_keep_their_work),
        SCRATCH_TEST(work_is_rescued_without_a_state_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
