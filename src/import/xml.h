// XML as a tree. Nothing outside the file is ever read: no DTD, and no external entity.
#pragma once

#include "level/document.h"

enum { XML_MAX_DEPTH = 100, XML_MAX_ELEMENTS = 4000000 };

typedef struct Element {
    const char *name;
    const char **attributes; // name, value, name, value, and then NULL
    char *text;              // what stands directly in it; NULL if that is blank
    size_t offset;           // of its '<' in the file
    struct Element *parent, *child, *next;
} Element;

bool xml_is_xml(const Document *document);
// The root, or NULL after an error.
Element *xml_parse(const Document *document, Findings *findings);
void xml_free(Element *root);

bool xml_is(const Element *element, const char *name);
// NULL if it is absent.
const char *xml_attribute(const Element *element, const char *name);
// The first child of that name, or NULL.
const Element *xml_child(const Element *element, const char *name);
// Points a finding at an element.
void xml_place(Finding *finding, const Element *element);
