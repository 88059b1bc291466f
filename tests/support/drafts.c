#include "support/drafts.h"

#include "level/writer.h"
#include "support/check.h"
#include "support/quoted.h"

Draft drafts_start(const char *json) {
    Draft draft;
    char *text = quoted(json);
    draft_start(&draft, json_parse(text), "test");
    free(text);
    check(draft.level.whole, "%s", findings_worst(&draft.findings)->message);
    return draft;
}

void drafts_check(const Draft *draft, const char *path, const char *json) {
    char *actual = writer_line(json_find(draft_root(draft), path)), *expected = quoted(json);
    assert_string_equal(actual, expected);
    free(actual);
    free(expected);
}

void drafts_commit(Draft *draft) {
    size_t steps = draft->history.steps;
    check(draft_commit(draft), "refused: %s", draft->refusal);
    assert_int_equal(draft->history.steps, steps + 1);
}

double drafts_distance(const Outline *outline, Vec point) {
    double least = INFINITY;
    for (size_t i = 0; i < outline_segments(outline); i++) {
        Vec foot = vec_nearest_on_segment(point, outline->points.items[i], outline_end(outline, i));
        least = lesser(least, vec_distance(foot, point));
    }
    return least;
}
