#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "level/bundled.h"
#include "level/writer.h"

static cJSON *describe_levels(void) {
    cJSON *list = cJSON_CreateArray();
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++) {
        Summary summary;
        if (!level_summarize(bundled->name, bundled->text, bundled->size, &summary))
            continue;
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "name", bundled->name);
        cJSON_AddStringToObject(entry, "kind", level_kind_name(summary.kind));
        cJSON_AddStringToObject(entry, "title", summary.title);
        cJSON_AddItemToArray(list, entry);
        free(summary.title);
    }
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
        printf("%-*s  %-7s  %s\n", width, json_text(entry, "name", ""),
               json_text(entry, "kind", ""), json_text(entry, "title", ""));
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
    .summary = "List the bundled levels: name, kind and title",
    .options = {{"format", 0, "table|json", "how to print them (default: table)"}},
    .run = run,
};
