#include "check/variant.h"

#include "base/random.h"
#include "check/inspect.h"
#include "level/settings.h"
#include "level/writer.h"

enum { MOST_DRAWS = 200 };

static cJSON *draw_value(const LessonNumber *number, const cJSON *among, Random *random) {
    if (among) {
        uint32_t index = random_below(random, (uint32_t)cJSON_GetArraySize(among));
        return cJSON_Duplicate(cJSON_GetArrayItem(among, (int)index), true);
    }
    double count = floor((number->to - number->from) / number->step + 1e-9) + 1;
    double value = number->from + floor(random_between(random, 0, count)) * number->step;
    return cJSON_CreateNumber(text_round(value, 12)); // 0.3, not 0.1 + 0.2
}

static Loaded *draw_once(const Loaded *lesson, const cJSON *root, Random *random) {
    const Lesson *plan = &lesson->level.lesson;
    const cJSON *entry = json_find(root, "lesson.numbers[0]");
    Texts settings = {0};
    for (size_t i = 0; i < plan->numbers.count && entry; i++, entry = entry->next) {
        cJSON *value = draw_value(&plan->numbers.items[i], json_get(entry, "among"), random);
        char *json = writer_line(value);
        array_push(&settings, text_format("%s=%s", plan->numbers.items[i].set, json));
        free(json);
        cJSON_Delete(value);
    }
    Document copy = {0};
    Findings findings = {0};
    document_from_text(&copy, lesson->document.name, lesson->document.text, lesson->document.size);
    bool set = document_skim(&copy, &findings) && settings_apply(&settings, &copy, &findings);
    Loaded *variant = set ? load_text(copy.name, copy.text, copy.size) : NULL;
    document_free(&copy);
    findings_free(&findings);
    for (size_t i = 0; i < settings.count; i++)
        free((char *)settings.items[i]);
    array_free(&settings);
    return variant;
}

static bool is_good(const Loaded *variant, const Loaded *lesson) {
    if (!variant || !variant->world ||
        variant->level.lesson.steps.count != lesson->level.lesson.steps.count)
        return false;
    Findings findings = {0};
    inspect_lesson(variant->world, &findings);
    bool good = findings.warnings == 0;
    findings_free(&findings);
    return good;
}

Loaded *variant_draw(const Loaded *lesson, uint64_t seed) {
    cJSON *original = json_parse(lesson->document.text);
    Random random = {seed};
    Loaded *variant = NULL;
    for (int draws = 0; original && !variant && draws < MOST_DRAWS; draws++) {
        variant = draw_once(lesson, original, &random);
        if (!is_good(variant, lesson)) {
            load_free(variant);
            variant = NULL;
        }
    }
    cJSON_Delete(original);
    return variant;
}

void inspect_variants(Loaded *lesson) {
    if (lesson->level.lesson.numbers.count == 0)
        return;
    Loaded *variant = variant_draw(lesson, 1);
    if (!variant)
        findings_add(&lesson->findings, SEVERITY_WARNING,
                     "no draw of these numbers makes a level in which every step has its values; "
                     "to see why, try one with --set")
            ->path = text_copy("lesson.numbers");
    load_free(variant);
}
