// The cascade: an element's attributes, the file's style sheets and its `style`, in that order.
#pragma once

#include "import/sketch.h"
#include "import/xml.h"

// The properties that bear on walls.
typedef enum {
    CSS_DISPLAY,
    CSS_VISIBILITY,
    CSS_OPACITY,
    CSS_COLOR,
    CSS_FILL,
    CSS_FILL_OPACITY,
    CSS_FILL_RULE,
    CSS_STROKE,
    CSS_STROKE_OPACITY,
    CSS_STROKE_WIDTH,
    CSS_STROKE_DASHARRAY,
    CSS_STOP_COLOR,
    CSS_FONT_SIZE,
    CSS_TRANSFORM,
    CSS_TRANSFORM_ORIGIN,
    CSS_TRANSFORM_BOX,
    CSS_OVERFLOW,
    CSS_CLIP_PATH,
    CSS_MASK,
    CSS_MARKER,
    CSS_MARKER_START,
    CSS_MARKER_MID,
    CSS_MARKER_END,
    CSS_PROPERTIES,
} CssProperty;

typedef struct {
    ARRAY(struct Rule) rules;
    ARRAY(char *) texts; // that the rules point into
    ARRAY(struct Declaration) declarations;
} StyleSheet;

// Adds the rules of a <style>, and lists those that it cannot follow.
void css_add_sheet(StyleSheet *sheet, Sketch *sketch, const Element *style);
// Call it once all are added.
void css_index(StyleSheet *sheet);
void css_free(StyleSheet *sheet);

// What is declared for one element, without blanks at the ends; NULL where it says nothing.
typedef struct {
    const char *values[CSS_PROPERTIES];
    char *text; // to free()
} Declared;

Declared css_declared(const StyleSheet *sheet, const Element *element);
bool css_says(const Declared *declared, CssProperty property, const char *word);
