// Any bytes as a class list, and as a student's exported progress.
#include <string.h>

#include "draw/canvas.h"
#include "level/json.h"
#include "problems/roster.h"
#include "progress/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = size ? (const char *)data : "";
    Roster roster;
    free(roster_parse(&roster, bytes, size));
    for (size_t i = 0; i < roster.names.count; i++)
        if (!*roster.names.items[i] || strpbrk(roster.names.items[i], "\033\n"))
            abort();
    roster_free(&roster);

    cJSON *root = json_parse_start(bytes, size);
    Transcript transcript = {0};
    if (!transcript_from_json(&transcript, root)) {
        Transcripts class = {&transcript, 1, 1};
        char *table = report_class(&class, canvas_text_width), *csv = report_csv(&class);
        if (strchr(table, '\033') || strstr(csv, "\n="))
            abort();
        free(table);
        free(csv);
    }
    transcript_free(&transcript);
    cJSON_Delete(root);
    return 0;
}
