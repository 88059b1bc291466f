// Any text is a level or has an error, and a level is written as text that writes the same again.
#include <assert.h>
#include <string.h>

#include "check/load.h"
#include "check/warnings.h"
#include "game/arcade/arcade.h"
#include "game/pool/computer.h"
#include "game/puzzle/attempt.h"
#include "level/read.h"
#include "level/syntax.h"
#include "level/writer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Meshing a curve of a million segments is no fault, but would take all of the fuzzer's time.
enum { MOST_SEGMENTS = 5000 };

static void check_writing(const cJSON *root) {
    char *text = writer_text(root);
    cJSON *again = json_parse(text);
    assert(again);
    char *second = writer_text(again);
    assert(strcmp(text, second) == 0);
    free(second);
    cJSON_Delete(again);
    free(text);
}

static void play_rules(const World *world) {
    ArcadeGame *game = arcade_new(world, 1);
    Event event;
    for (int step = 1; step <= 200 && arcade_is_live(game); step++) {
        arcade_rules.act(game, &(Action){.kind = ARCADE_LAUNCH});
        arcade_rules.next(game, referee_time(&game->referee) + 0.1, &event);
    }
    arcade_rules.free(game);
}

static void play_pool(const World *world) {
    PoolGame *game = pool_new(world, 1);
    pool_rules.free(pool_try(game, pool_choose_shot(game, POOL_EASY)));
    pool_rules.free(game);
}

static void check_loading(const char *text, size_t size) {
    Loaded *loaded = load_text("fuzz", text, size);
    load_add_warnings(loaded);
    assert(!loaded->world == (loaded->findings.errors > 0));
    if (loaded->world && loaded->level.kind == LEVEL_ARCADE)
        play_rules(loaded->world);
    if (loaded->world && loaded->level.kind == LEVEL_POOL)
        play_pool(loaded->world);
    if (loaded->world && loaded->level.kind == LEVEL_PUZZLE)
        puzzle_is_solved_by(&loaded->level, &(Setup){.poses = {{1, -1, 1}}});
    char *report = NULL;
    FILE *stream = open_memstream(&report, &size);
    load_report(loaded, stream);
    fclose(stream);
    char *safe = text_safe_lines(report);
    assert(strcmp(safe, report) == 0);
    free(safe);
    free(report);
    load_free(loaded);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Document document;
    Findings findings = {0};
    Level level = {0};
    document_from_text(&document, "fuzz", (const char *)data, size);
    if (document_parse(&document, &findings)) {
        level_read(&level, &document, &findings);
        check_writing(document.root);
    } else { // cJSON must take whatever the scan passes
        assert(syntax_check(document.text, size, (SyntaxOutput){0}) == SYNTAX_BROKEN);
    }
    if (level_segments(&level) <= MOST_SEGMENTS)
        check_loading((const char *)data, size);
    level_free(&level);
    findings_free(&findings);
    document_free(&document);
    return 0;
}
