#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/watch.h"
#include "support/scratch.h"

TEST(reading_stops_past_the_limit) {
    size_t size = 0;
    scratch_write("file", "12345");
    free(file_read("file", 5, &size));
    assert_int_equal(size, 5);
    assert_null(file_read("file", 4, &size));
    assert_int_equal(errno, EFBIG);
}

TEST(replacing_keeps_permissions_and_links) {
    struct stat file;
    assert_true(file_make_folders("a/b/real"));
    scratch_write("a/b/real", "old");
    assert_int_equal(
        chmod("a/b/real", 0640) || symlink("b/real", "a/link") || symlink("a/link", "link"), 0);
    assert_true(file_replace("link", "new", 3));
    assert_true(scratch_holds("a/b/real", "new"));
    assert_true(lstat("link", &file) == 0 && S_ISLNK(file.st_mode));
    assert_true(stat("a/b/real", &file) == 0 && (file.st_mode & 0777) == 0640);

    assert_int_equal(symlink("future", "dangling"), 0);
    assert_true(file_replace("dangling", "made", 4));
    assert_true(scratch_holds("future", "made"));
}

TEST(a_read_only_file_is_kept_also_from_root) {
    scratch_write("file", "old");
    assert_int_equal(chmod("file", 0444), 0);
    assert_false(file_replace("file", "new", 3));
    assert_int_equal(errno, EACCES);
    assert_true(scratch_holds("file", "old"));
}

TEST(a_full_disk_loses_nothing) {
    struct rlimit usual;
    scratch_write("file", "old");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool replaced = file_replace("file", "too long to fit", 15);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(replaced);
    assert_true(scratch_holds("file", "old"));
    assert_int_equal(scratch_count(), 1);
}

TEST(a_kill_during_a_save_leaves_one_whole_version) {
    enum { SIZE = 200000, KILLS = 40 };
    char *versions[2];
    for (int i = 0; i < 2; i++)
        versions[i] = memset(memory_new(SIZE + 1, 1), 'a' + i, SIZE);
    scratch_write("file", versions[0]);
    for (int kills = 0; kills < KILLS; kills++) {
        pid_t saver = fork();
        check(saver >= 0, "cannot fork");
        if (saver == 0)
            for (int i = 0;; i = !i)
                file_replace("file", versions[i], SIZE);
        usleep(100 * (useconds_t)kills);
        kill(saver, SIGKILL);
        waitpid(saver, NULL, 0);
        assert_true(scratch_holds("file", versions[0]) || scratch_holds("file", versions[1]));
    }
    free(versions[0]);
    free(versions[1]);
}

TEST(a_save_clears_away_what_a_killed_one_left) {
    const char *names[] = {".carom-saving-killed", ".carom-levels", ".carom-saving-active"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        scratch_write(names[i], "half");
    const struct utimbuf long_ago = {1000, 1000};
    assert_int_equal(utime(names[0], &long_ago) || utime(names[1], &long_ago), 0);
    assert_true(file_replace("file", "new", 3));
    assert_int_not_equal(access(names[0], F_OK), 0);
    assert_true(scratch_holds(names[1], "half") && scratch_holds(names[2], "half"));
}

TEST(a_watch_sees_saves_in_place_and_by_rename) {
    scratch_write("file", "one");
    Watch watch = watch_start("file");
    assert_false(watch_changed(&watch));
    scratch_write("file", "three");
    assert_true(watch_changed(&watch));
    scratch_write("draft", "seven");
    assert_int_equal(rename("file", "backup"), 0);
    assert_false(watch_changed(&watch));
    assert_int_equal(rename("draft", "file"), 0);
    assert_true(watch_changed(&watch));
    assert_false(watch_changed(&watch));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(reading_stops_past_the_limit),
        SCRATCH_TEST(replacing_keeps_permissions_and_links),
        SCRATCH_TEST(a_read_only_file_is_kept_also_from_root),
        SCRATCH_TEST(a_full_disk_loses_nothing),
        SCRATCH_TEST(a_kill_during_a_save_leaves_one_whole_version),
        SCRATCH_TEST(a_save_clears_away_what_a_killed_one_left),
        SCRATCH_TEST(a_watch_sees_saves_in_place_and_by_rename),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
