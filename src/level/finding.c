#include "level/finding.h"

Finding *findings_vadd(Findings *findings, Severity severity, const char *format, va_list values) {
    size_t *count = severity == SEVERITY_ERROR ? &findings->errors : &findings->warnings;
    if (++*count > MAX_FINDINGS)
        return &findings->overflow;
    char *message = text_vformat(format, values);
    array_push(&findings->list, (Finding){.severity = severity, .message = text_safe(message)});
    free(message);
    return &findings->list.items[findings->list.count - 1];
}

Finding *findings_add(Findings *findings, Severity severity, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Finding *finding = findings_vadd(findings, severity, format, values);
    va_end(values);
    return finding;
}

void finding_mark(const Findings *findings, Finding *finding, const char *list, int index,
                  Vec spot) {
    if (finding == &findings->overflow)
        return;
    finding->path = text_format("%s[%d]", list, index);
    finding->on_map = true;
    finding->spot = spot;
}

bool findings_full(const Findings *findings) {
    return findings->errors > MAX_FINDINGS;
}

const Finding *findings_worst(const Findings *findings) {
    for (size_t i = 0; i < findings->list.count; i++)
        if (!findings->errors || findings->list.items[i].severity == SEVERITY_ERROR)
            return &findings->list.items[i];
    return NULL;
}

void finding_free(Finding *finding) {
    free(finding->message);
    free(finding->path);
}

void findings_free(Findings *findings) {
    for (size_t i = 0; i < findings->list.count; i++)
        finding_free(&findings->list.items[i]);
    array_free(&findings->list);
    *findings = (Findings){0};
}

const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

char *finding_headline(const Finding *finding, const char *file) {
    const char *severity = severity_name(finding->severity);
    if (!finding->line)
        return text_format("%s: %s: %s", file, severity, finding->message);
    return text_format("%s:%d:%d: %s: %s", file, finding->line, finding->column, severity,
                       finding->message);
}
