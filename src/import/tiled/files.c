#include "import/tiled/files.h"

#include <string.h>
#include <sys/stat.h>

#include "import/json_source.h"
#include "import/tiled/tmx.h"

// Tiled writes '/', but a map that another program made on Windows may not.
char *external_path(const char *from, const char *source) {
    const char *slash = from && *source != '/' ? strrchr(from, '/') : NULL;
    char *path =
        text_format("%.*s%s", slash ? (int)(slash + 1 - from) : 0, slash ? from : "", source);
    for (char *at = path + strlen(path) - strlen(source); (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}

static cJSON *parse(const Document *document, Findings *faults) {
    cJSON *root = NULL;
    if (xml_is_xml(document)) {
        Element *element = xml_parse(document, faults);
        root = element ? tmx_to_json(element) : NULL;
        if (element)
            json_set(root, "type", cJSON_CreateString(element->name));
        xml_free(element);
    } else {
        JsonSource json;
        if (json_source_read(&json, document, faults)) {
            json_source_unfold(&json);
            root = json.document.root;
            json.document.root = NULL;
        }
        json_source_place(&json, faults);
        json_source_free(&json);
    }
    document_place(document, faults);
    return root;
}

static void read_external(External *external) {
    struct stat status;
    if (stat(external->path, &status) == 0 && !S_ISREG(status.st_mode)) { // reading might never end
        external->fault = text_copy("it is no ordinary file");
        return;
    }
    Document document;
    Findings faults = {0};
    char *path = text_format("%s%s", *external->path == '/' ? "" : "./", external->path); // not "-"
    if (document_read(&document, path, &faults))
        external->root = parse(&document, &faults);
    const Finding *fault = findings_worst(&faults);
    if (!external->root)
        external->fault = fault && fault->line
                              ? text_format("line %d: %s", fault->line, fault->message)
                              : text_copy(fault ? fault->message : "it is not JSON");
    free(path);
    findings_free(&faults);
    document_free(&document);
}

External *external_open(Externals *externals, const char *from, const char *source) {
    char *path = external_path(from, source);
    for (size_t i = 0; i < externals->count; i++)
        if (strcmp(externals->items[i]->path, path) == 0) {
            free(path);
            return externals->items[i];
        }
    External *external = memory_new(1, sizeof *external);
    external->path = path;
    if (from)
        read_external(external);
    else
        external->fault = text_copy("the map is in no folder");
    array_push(externals, external);
    return external;
}

void externals_free(Externals *externals) {
    for (size_t i = 0; i < externals->count; i++) {
        External *external = externals->items[i];
        cJSON_Delete(external->root);
        free(external->path);
        free(external->fault);
        free(external);
    }
    array_free(externals);
}
