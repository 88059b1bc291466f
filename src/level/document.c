#include "level/document.h"

#include <errno.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/file.h"
#include "level/syntax.h"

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
#ifdef __GLIBC__
    // It would keep a huge tree's pages, which the mesh's few large blocks fit only in part.
    if (document->root && document->size > DOCUMENT_MAX_BYTES / 4)
        malloc_trim(0);
#endif
    document->root = NULL;
}

void document_free(Document *document) {
    document_drop_tree(document);
    free(document->name);
    free(document->text);
    *document = (Document){0};
}

bool document_parse(Document *document, Findings *findings) {
    Syntax syntax =
        syntax_check(document->text, document->size, (SyntaxOutput){.findings = findings});
    if (syntax == SYNTAX_BROKEN)
        return false;
    Text mended = {0};
    if (syntax == SYNTAX_MENDABLE)
        syntax_check(document->text, document->size, (SyntaxOutput){.mended = &mended});
    document->root = json_parse(mended.items ? mended.items
                                             : document->text + syntax_mark_length(document->text));
    array_free(&mended);
    if (!document->root && findings)
        findings_add(findings, SEVERITY_ERROR, "this is not JSON");
    return document->root != NULL;
}
