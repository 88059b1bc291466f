#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/command.h"
#include "level/own.h"
#include "level/writer.h"

// Frees the summary's title.
static cJSON *describe(cJSON *list, const char *name, Summary summary) {
    cJSON *entry = cJSON_CreateObject();
    char *safe = text_safe(name);
    cJSON_AddStringToObject(entry, "name", safe);
    cJSON_AddStringToObject(entry, "kind", level_kind_name(summary.kind));
    cJSON_AddStringToObject(entry, "title", summary.title);
    cJSON_AddItemToArray(list, entry);
    free(safe);
    free(summary.title);
    return entry;
}

static cJSON *describe_levels(void) {
    cJSON *list = cJSON_CreateArray();
    Summary summary;
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++)
        if (level_summarize(bundled->name, bundled->text, bundled->size, &summary))
            describe(list, bundled->name, summary);
    LevelFiles own = own_levels();
    for (size_t i = 0; i < own.count; i++)
        if (level_file_summarize(own.items[i].path, &summary))
            cJSON_AddStringToObject(describe(list, own.items[i].name, summary), "file",
                                    own.items[i].path);
    level_files_free(&own);
    return list;
}

static void print_table(const cJSON *list) {
    const cJSON *entry;
    int width = 0;
    cJSON_ArrayForEach (entry, list) {
        int length = (int)strlen(json_text(entry, "name", ""));
        width = length > width ? length : width;
    }
    cJSON_ArrayForEach (entry, list)
        printf("%-*s  %-7s  %s%s\n", width, json_text(entry, "name", ""),
               json_text(entry, "kind", ""), json_text(entry, "title", ""),
               json_get(entry, "file") ? " (yours)" : "");
}

static int run(const Arguments *arguments) {
    bool as_json = option_choice(arguments, "format") == 1;
    cJSON *list = describe_levels();
    if (as_json) {
        char *text = writer_text(list);
        fputs(text, stdout);
        free(text);
    } else {
        print_table(list);
    }
    cJSON_Delete(list);
    return STATUS_OK;
}

const Command command_list = {
    .name = "list",
    .operands = "",
    .summary = "List the bundled levels and your own: name, kind and title",
    .options = {{"format", 0, "table|json", "how to print them (default: table)"}},
    .run = run,
};
