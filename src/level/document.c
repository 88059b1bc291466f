#include "level/document.h"

#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "level/lazy_json.h"

bool document_read(Document *document, const char *path, Findings *findings) {
    *document = (Document){.name = text_safe(strcmp(path, "-") == 0 ? "<stdin>" : path)};
    document->text = file_read(path, DOCUMENT_MAX_BYTES, &document->size);
    if (document->text)
        return true;
    if (errno == EFBIG)
        findings_add(findings, SEVERITY_ERROR, "the file is larger than the limit of %d MiB",
                     DOCUMENT_MAX_BYTES >> 20);
    else if (errno == EISDIR)
        findings_add(findings, SEVERITY_ERROR, "this is a folder; name a JSON file");
    else
        findings_add(findings, SEVERITY_ERROR, "cannot read it: %s", strerror(errno));
    return false;
}

void document_from_text(Document *document, const char *name, const char *text, size_t size) {
    Text copy = {0};
    text_add_bytes(&copy, text, size);
    *document = (Document){.name = text_safe(name), .text = copy.items, .size = size};
}

void document_drop_tree(Document *document) {
    cJSON_Delete(document->root);
    document->root = NULL;
    array_free(&document->places);
    array_free(&document->mended);
    array_free(&document->mended_places);
}

void document_free(Document *document) {
    document_drop_tree(document);
    free(document->name);
    free(document->text);
    *document = (Document){0};
}

static bool parse(Document *document, Findings *findings, bool lazy) {
    document_drop_tree(document);
    const char *text = document->text;
    Places *places = &document->places;
    Syntax syntax =
        syntax_check(text, document->size, (SyntaxOutput){.findings = findings, .places = places});
    if (syntax == SYNTAX_BROKEN)
        return false;
    if (syntax == SYNTAX_MENDABLE) {
        places = &document->mended_places;
        syntax_check(text, document->size,
                     (SyntaxOutput){.mended = &document->mended, .places = places});
        text = document->mended.items;
    }
    document->root =
        lazy ? lazy_parse(text, places->items) : json_parse(text + places->items[0].value);
    return document->root != NULL;
}

bool document_parse(Document *document, Findings *findings) {
    return parse(document, findings, false);
}

bool document_skim(Document *document, Findings *findings) {
    return parse(document, findings, true);
}
