#include "import/xml.h"

#include <string.h>

#define BLANKS " \t\r\n"

bool xml_is_xml(const Document *document) {
    const char *text = document->text + syntax_mark_length(document->text);
    return text[strspn(text, BLANKS)] == '<' ||
           (document->size >= 4 &&
            (memcmp(text, "\xff\xfe<", 3) == 0 || memcmp(text, "\xfe\xff\0<", 4) == 0));
}

#if HAVE_EXPAT
#include <expat.h>

typedef struct {
    Element *element, *last_child;
    Text text;
} Open;

typedef struct {
    XML_Parser parser;
    Findings *findings;
    size_t skipped; // bytes before what expat is given
    Element *root;
    Open open[XML_MAX_DEPTH + 1]; // the first stands for the document
    size_t depth, elements;
    bool stopped;
} Builder;

static size_t offset_now(const Builder *builder) {
    XML_Index index = XML_GetCurrentByteIndex(builder->parser);
    return builder->skipped + (index > 0 ? (size_t)index : 0);
}

PRINTF_LIKE(2, 3)
static void stop(Builder *builder, const char *format, ...) {
    if (builder->stopped)
        return;
    va_list values;
    va_start(values, format);
    xml_place(findings_vadd(builder->findings, SEVERITY_ERROR, format, values),
              &(Element){.offset = offset_now(builder)});
    va_end(values);
    builder->stopped = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

// The element, its list of attributes and their text are one allocation.
static Element *new_element(const char *name, const char **attributes) {
    size_t count = 0, bytes = strlen(name) + 1;
    for (; attributes[count]; count++)
        bytes += strlen(attributes[count]) + 1;
    Element *element = memory_new(1, sizeof *element + (count + 1) * sizeof(char *) + bytes);
    element->attributes = (const char **)(element + 1);
    char *text = (char *)(element->attributes + count + 1);
    element->name = text;
    text = stpcpy(text, name) + 1;
    for (size_t i = 0; i < count; i++) {
        element->attributes[i] = text;
        text = stpcpy(text, attributes[i]) + 1;
    }
    return element;
}

static void on_start(void *data, const char *name, const char **attributes) {
    Builder *builder = data;
    if (builder->depth == XML_MAX_DEPTH)
        stop(builder, "elements nest deeper than the limit of %d", XML_MAX_DEPTH);
    else if (++builder->elements > XML_MAX_ELEMENTS)
        stop(builder, "the file holds more than the limit of %s elements",
             text_count(XML_MAX_ELEMENTS).text);
    if (builder->stopped)
        return;
    Open *outer = &builder->open[builder->depth++];
    Element *element = new_element(name, attributes);
    element->offset = offset_now(builder);
    element->parent = outer->element;
    *(outer->last_child ? &outer->last_child->next
      : outer->element  ? &outer->element->child
                        : &builder->root) = element;
    outer->last_child = element;
    outer[1] = (Open){.element = element};
}

static void on_end(void *data, const char *name) {
    Builder *builder = data;
    (void)name;
    if (builder->stopped)
        return;
    Open *open = &builder->open[builder->depth--];
    if (open->text.count && open->text.items[strspn(open->text.items, BLANKS)])
        open->element->text = text_take(&open->text);
    array_free(&open->text);
}

static void on_text(void *data, const char *text, int length) {
    Builder *builder = data;
    text_add_bytes(&builder->open[builder->depth].text, text, (size_t)length);
}

static int on_external_entity(XML_Parser parser, const char *context, const char *base,
                              const char *system, const char *public) {
    (void)context, (void)base, (void)public;
    stop(XML_GetUserData(parser),
         "this entity stands for '%.100s', and carom reads nothing outside the file; remove it",
         system);
    return XML_STATUS_ERROR;
}

static void explain(Builder *builder) {
    enum XML_Error error = XML_GetErrorCode(builder->parser);
    const Element *open = builder->open[builder->depth].element;
    if (error == XML_ERROR_NO_MEMORY)
        memory_exhausted();
    else if (open && (error == XML_ERROR_TAG_MISMATCH || error == XML_ERROR_NO_ELEMENTS))
        stop(builder, "<%.40s> is not closed; add </%.40s>", open->name, open->name);
    else if (error == XML_ERROR_UNKNOWN_ENCODING || error == XML_ERROR_INCORRECT_ENCODING)
        stop(builder, "carom cannot read the encoding that this names; save the file as UTF-8");
    else if (error == XML_ERROR_INVALID_TOKEN)
        stop(builder, "this is not XML; is a quote missing, a & or < not escaped, or the file not "
                      "saved as UTF-8?");
    else
        stop(builder, "this is not good XML: %s", XML_ErrorString(error));
}

Element *xml_parse(const Document *document, Findings *findings) {
    Builder builder = {XML_ParserCreate(NULL), findings, .skipped = 0};
    if (!builder.parser)
        memory_exhausted();
    builder.skipped = syntax_mark_length(document->text); // XML allows no blanks before <?xml
    builder.skipped += strspn(document->text + builder.skipped, BLANKS);
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    XML_SetExternalEntityRefHandler(builder.parser, on_external_entity);
    if (XML_Parse(builder.parser, document->text + builder.skipped,
                  (int)(document->size - builder.skipped), XML_TRUE) != XML_STATUS_OK)
        explain(&builder);
    XML_ParserFree(builder.parser);
    for (size_t i = 0; i <= builder.depth; i++)
        array_free(&builder.open[i].text);
    if (!builder.stopped)
        return builder.root;
    xml_free(builder.root);
    return NULL;
}
#else
Element *xml_parse(const Document *document, Findings *findings) {
    (void)document;
    findings_add(findings, SEVERITY_ERROR,
                 "this carom was built without expat, so it reads no SVG or TMX; install "
                 "libexpat1-dev and build it again");
    return NULL;
}
#endif

void xml_free(Element *root) {
    while (root) {
        Element *next = root->next;
        xml_free(root->child);
        free(root->text);
        free(root);
        root = next;
    }
}

bool xml_is(const Element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

const char *xml_attribute(const Element *element, const char *name) {
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (strcmp(pair[0], name) == 0)
            return pair[1];
    return NULL;
}

const Element *xml_child(const Element *element, const char *name) {
    const Element *child = element->child;
    while (child && !xml_is(child, name))
        child = child->next;
    return child;
}

void xml_place(Finding *finding, const Element *element) {
    finding->offset = element->offset;
    finding->in_text = true;
}
