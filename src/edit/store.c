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

static void set_file(Store *store, const char *path, const char *text) {
    char *own_path = path ? text_copy(path) : NULL, *own_text = text ? text_copy(text) : NULL;
    free(store->path);
    free(store->on_disk);
    free(store->problem);
    store->path = own_path;
    store->on_disk = own_text;
    store->problem = NULL;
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
    return access(path, F_OK) == 0 && !(own && is_as_last_seen(store));
}

bool store_save(Store *store, const char *path) {
    char *text = writer_text(draft_root(&store->draft));
    errno = EFBIG; // a larger file could not be opened again
    bool saved = strlen(text) <= DOCUMENT_MAX_BYTES && file_replace(path, text, strlen(text));
    int error = errno;
    if (saved) {
        if (store->owns_rescue)
            store_discard_rescue(store);
        set_file(store, path, text);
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
    store->problem = text_copy("The file has changed on disk: r loads it, s overwrites it.");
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

enum { RESCUE_PLACES = 2 };

// In the state folder, named for the file's full path; or, should that be full or read-only,
// beside the file. To free(); may be NULL.
static char *rescue_path(const Store *store, int place) {
    const char *file = store->path ? store->path : store->draft.name;
    if (place > 0)
        return text_format("%s.recovered", file);
    char *whole = store->path ? file_absolute(file) : text_copy(file), *stem = file_stem(whole);
    uint64_t hash = 0xcbf29ce484222325U; // FNV-1a
    for (const char *byte = whole; *byte; byte++)
        hash = (hash ^ (unsigned char)*byte) * 0x100000001b3U;
    char *name = text_format("recovery/%.100s-%016llx.json", stem, (unsigned long long)hash);
    char *path = file_state_path(name);
    free(name);
    free(stem);
    free(whole);
    return path;
}

void store_rescue(const Store *store) {
    if (!draft_is_modified(&store->draft))
        return;
    char *text = writer_text(draft_root(&store->draft));
    bool saved = false;
    for (int place = 0; place < RESCUE_PLACES && !saved; place++) {
        char *path = rescue_path(store, place);
        saved = path && file_make_folders(path) && file_replace(path, text, strlen(text));
        free(path);
    }
    free(text);
}

// To free(); NULL if there is none.
static char *find_rescue(const Store *store) {
    for (int place = RESCUE_PLACES; place-- > 0;) {
        char *path = rescue_path(store, place);
        if (path && access(path, F_OK) == 0)
            return path;
        free(path);
    }
    return NULL;
}

bool store_has_rescue(const Store *store) {
    char *path = find_rescue(store);
    bool found = path != NULL;
    free(path);
    return found;
}

bool store_recover(Store *store) {
    char *path = find_rescue(store), *text = path ? load(store, path) : NULL;
    bool recovered = text != NULL;
    store->owns_rescue = recovered;
    free(text);
    free(path);
    return recovered;
}

void store_discard_rescue(Store *store) {
    for (int place = 0; place < RESCUE_PLACES; place++) {
        char *path = rescue_path(store, place);
        if (path)
            unlink(path);
        free(path);
    }
    store->owns_rescue = false;
}
