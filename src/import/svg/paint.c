// Fills and strokes: whether they show, and in what colour.
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "import/svg/drawing.h"
#include "import/svg/values.h"
#include "level/json.h"

enum { MOST_LINKS = 8 }; // from one gradient to the next

static bool read_color(const char *text, Paint *paint) {
    CssColor color;
    if (ascii_same(text, "currentColor")) {
        paint->kind = PAINT_CURRENT;
    } else if (ascii_same(text, "none")) {
        paint->kind = PAINT_NONE;
    } else if (css_parse_color(text, &color)) {
        paint->kind = color.clear ? PAINT_NONE : PAINT_COLOR;
        paint->rgb = color.rgb;
    } else {
        return false;
    }
    return true;
}

// A gradient gives its first colour. Its stops may be those of another that it links to.
static void read_gradient(const Drawing *drawing, const char *reference, Paint *paint) {
    for (int links = 0; reference && links < MOST_LINKS; links++) {
        const Element *gradient = drawing_find(drawing, reference);
        const Element *stop = gradient ? gradient->child : NULL;
        if (stop && svg_is(stop, "stop")) {
            Declared declared = css_declared(&drawing->sheet, stop);
            CssColor color;
            if (declared.values[CSS_STOP_COLOR] &&
                css_parse_color(declared.values[CSS_STOP_COLOR], &color)) {
                paint->kind = PAINT_COLOR;
                paint->rgb = color.rgb;
            }
            free(declared.text);
            return;
        }
        reference = gradient ? drawing_link(gradient) : NULL;
    }
}

static void read_paint(const Drawing *drawing, const Scope *scope, const char *text, Paint *paint) {
    paint->stated |= text != NULL;
    if (!text || read_color(text, paint))
        return;
    paint->kind = PAINT_PLAIN;
    if (strncmp(text, "url(", 4) == 0)
        read_gradient(drawing, text, paint);
    else
        xml_place(sketch_omit(drawing->sketch, NULL, "colours that carom does not know", text),
                  scope->element);
}

static void read_zero(const char *text, bool *zero) {
    double number;
    if (text && svg_parse_length(text, 1, 1, &number))
        *zero = number <= 0;
}

static void read_flag(const Declared *declared, CssProperty property, const char *unless,
                      bool *flag) {
    if (declared->values[property])
        *flag = !css_says(declared, property, unless);
}

void scope_paint(Scope *scope, const Drawing *drawing, const Declared *declared) {
    const char *const *values = declared->values;
    if (!css_says(declared, CSS_COLOR, "currentColor"))
        read_paint(drawing, scope, values[CSS_COLOR], &scope->color);
    read_paint(drawing, scope, values[CSS_FILL], &scope->fill);
    read_paint(drawing, scope, values[CSS_STROKE], &scope->stroke);
    read_zero(values[CSS_FILL_OPACITY], &scope->fill.clear);
    read_zero(values[CSS_STROKE_OPACITY], &scope->stroke.clear);
    read_zero(values[CSS_STROKE_WIDTH], &scope->widthless);
    read_flag(declared, CSS_VISIBILITY, "visible", &scope->invisible);
    read_flag(declared, CSS_FILL_RULE, "nonzero", &scope->even_odd);
    read_flag(declared, CSS_STROKE_DASHARRAY, "none", &scope->dashed);
    for (CssProperty marker = CSS_MARKER; marker <= CSS_MARKER_END; marker++)
        scope->marked |= values[marker] && !css_says(declared, marker, "none");
}

bool paint_shows(Paint paint) {
    return paint.kind != PAINT_NONE && !paint.clear;
}

void paint_write(Paint paint, const Scope *scope, cJSON *keys, const char *key) {
    paint = paint.kind == PAINT_CURRENT ? scope->color : paint;
    char text[sizeof "#rrggbb"];
    snprintf(text, sizeof text, "#%06x", paint.rgb & 0xffffff);
    if (paint.kind == PAINT_COLOR)
        json_set(keys, key, cJSON_CreateString(text));
}
