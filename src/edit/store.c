#include "edit/store.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "level/bundled.h"
#include "level/writer.h"

static const char template[] =
    "{\"name\": \"\","
    " \"walls\": [{\"points\": [[0, 0], [16, 0], [16, 10], [0, 10]], \"closed\": true}],"
    " \"balls\": [{\"position\": [3, 3], \"velocity\": [4, 3]}]}";

#define CHANGED_ON_DISK "The file has changed on disk: r loads it, s overwrites it."

static void set_file(Store *store, const char *path, const char *text) {
    char *own_path = path ? text_copy(path) : NULL, *own_text = text ? text_copy(text) : NULL;
    free(store->path);
    free(store->on_disk);
    free(store->problem);
    store->path = own_path;
    store->on_disk = own_text;
    store->problem = NULL;
    store->base = recovery_fingerprint(own_text);
    store->watch = (Watch){.path = own_path}; // the first poll compares the text
    draft_mark_clean(&store->draft);
}

void store_open_text(Store *store, const char *path, const char *name, const char *text) {
    Document document;
    document_from_text(&document, name, text, strlen(text));
    document_parse(&document, NULL);
    *store = (Store){0};
    draft_start(&store->draft, document.root, name);
    set_file(store, path, text);
    document.root = NULL;
    document_free(&document);
}

static void open_template(Store *store, const char *path, const char *on_disk) {
    cJSON *root = json_parse(template);
    char *safe = text_safe(path), *name = file_stem(safe);
    json_set(root, "name", cJSON_CreateString(name));
    draft_start(&store->draft, root, path);
    set_file(store, path, on_disk);
    free(name);
    free(safe);
}

bool store_open(Store *store, const char *operand) {
    const Bundled *bundled = bundled_for_operand(operand);
    *store = (Store){0};
    if (bundled)
        store_open_text(store, NULL, bundled->name, bundled->text);
    else if (access(operand, F_OK) != 0 && errno == ENOENT)
        open_template(store, operand, NULL);
    if (store->draft.holder)
        return true;

    Document document;
    Findings findings = {0};
    bool read = document_read(&document, operand, &findings);
    cJSON *root = read && document.size ? draft_parse(&document, &findings) : NULL;
    if (root) {
        draft_start(&store->draft, root, operand);
        set_file(store, operand, document.text);
    } else if (read && !document.size) {
        open_template(store, operand, "");
    } else {
        document_report(&document, &findings, stderr);
    }
    findings_free(&findings);
    document_free(&document);
    return store->draft.holder != NULL;
}

void store_free(Store *store) {
    set_file(store, NULL, NULL);
    recovery_leave(&store->own);
    recovery_leave(&store->offered);
    draft_free(&store->draft);
}

static bool is_as_last_seen(const Store *store) {
    size_t size = 0;
    char *text = file_read(store->path, DOCUMENT_MAX_BYTES, &size);
    bool same = text && store->on_disk && size == strlen(store->on_disk) &&
                strcmp(text, store->on_disk) == 0;
    free(text);
    return same;
}

bool store_would_overwrite(const Store *store, const char *path) {
    bool own = store->path && file_same(store->path, path);
    bool seen =
        own && is_as_last_seen(store) && store->base == recovery_fingerprint(store->on_disk);
    return access(path, F_OK) == 0 && !seen;
}

bool store_save(Store *store, const char *path) {
    char *text = writer_text(draft_root(&store->draft));
    errno = EFBIG; // a larger file could not be opened again
    bool saved = strlen(text) <= DOCUMENT_MAX_BYTES && file_replace(path, text, strlen(text));
    int error = errno;
    if (saved) {
        set_file(store, path, text);
        recovery_discard(&store->own);
        store->rescue_error = 0;
        free(store->draft.name);
        store->draft.name = text_safe(store->path);
    }
    free(text);
    errno = error;
    return saved;
}

// Swaps in a file's tree and returns its text, to free(); or sets `problem` and returns NULL.
static char *load(Store *store, const char *path) {
    Document document;
    Findings findings = {0};
    cJSON *root =
        document_read(&document, path, &findings) ? draft_parse(&document, &findings) : NULL;
    char *text = root ? text_copy(document.text) : NULL;
    if (root) {
        draft_replace(&store->draft, root);
    } else {
        free(store->problem);
        store->problem = finding_headline(findings_worst(&findings), document.name);
    }
    findings_free(&findings);
    document_free(&document);
    return text;
}

StoreNews store_reload(Store *store) {
    char *text = load(store, store->path);
    if (!text)
        return STORE_PROBLEM;
    set_file(store, store->path, text);
    free(text);
    return STORE_LOADED;
}

StoreNews store_poll(Store *store) {
    if (!watch_changed(&store->watch))
        return STORE_SAME;
    bool had_problem = store->problem;
    free(store->problem);
    store->problem = NULL;
    if (is_as_last_seen(store))
        return had_problem ? STORE_LOADED : STORE_SAME;
    if (!draft_is_modified(&store->draft))
        return store_reload(store);
    store->problem = text_copy(CHANGED_ON_DISK);
    return STORE_PROBLEM;
}

int store_line_of(const Store *store, const char *path) {
    Document document;
    Findings findings = {0};
    const char *text = store->on_disk ? store->on_disk : "";
    document_from_text(&document, "", text, strlen(text));
    Finding *place = findings_add(&findings, SEVERITY_WARNING, "here");
    place->node = document_parse(&document, NULL) ? json_find_nearest(document.root, path) : NULL;
    document_place(&document, &findings);
    int line = place->line ? place->line : 1;
    findings_free(&findings);
    document_free(&document);
    return line;
}

// ---- Recovery ----

static char *rescue_subject(const Store *store) {
    return store->path ? file_absolute(store->path) : text_copy(store->draft.name);
}

void store_rescue(Store *store) {
    store->rescue_error = 0;
    // Work that was only undone can be redone, so its file stays until a save.
    if (!draft_is_modified(&store->draft) ||
        (store->own.path && store->rescued == store->draft.revision))
        return;
    char *subject = rescue_subject(store), *text = writer_text(draft_root(&store->draft));
    if (recovery_write(&store->own, subject, store->base, text))
        store->rescued = store->draft.revision;
    else
        store->rescue_error = errno;
    free(text);
    free(subject);
}

bool store_find_rescue(Store *store) {
    char *subject = rescue_subject(store);
    recovery_leave(&store->offered);
    store->offered = recovery_find(subject);
    free(subject);
    return store->offered.path != NULL;
}

bool store_recover(Store *store) {
    store_poll(store); // or the first poll would clear the problem
    char *text = load(store, store->offered.path);
    if (!text)
        return false;
    free(text);
    if (store->path && store->on_disk && store->offered.base != store->base) {
        free(store->problem);
        store->problem = text_copy(CHANGED_ON_DISK);
    }
    store->base = store->offered.base;
    store_rescue(store);
    if (!store->rescue_error)
        recovery_discard(&store->offered);
    return true;
}
