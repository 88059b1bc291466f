#include "import/svg/values.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static const char *past_separators(const char *at) {
    return at + strspn(at, SVG_BLANKS ",");
}

// strtod alone would also take words and hexadecimal.
static bool read_digits(const char **at, double *number) {
    char *end;
    *number = strtod(*at, &end);
    for (const char *c = *at; c < end; c++)
        if (!strchr("0123456789+-.eE", *c))
            return false;
    bool good = end > *at && isfinite(*number);
    *at = end;
    return good;
}

bool svg_read_number(const char **at, double *number) {
    *at = past_separators(*at);
    bool good = read_digits(at, number);
    *at = past_separators(*at);
    return good;
}

static bool spells(const char *at, size_t length, const char *word) {
    return strlen(word) == length && ascii_same_start(at, word, length);
}

// A length in pixels, or an angle in degrees.
static bool read_measure(const char **at, double whole, double em, double *measure) {
    const struct {
        const char *name;
        double size;
    } units[] = {{"", 1},           {"px", 1},         {"%", whole / 100}, {"in", 96},
                 {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"q", 96 / 101.6},  {"pt", 96.0 / 72},
                 {"pc", 16},        {"em", em},        {"ex", em / 2},     {"rem", SVG_EM},
                 {"deg", 1},        {"turn", 360},     {"grad", 0.9},      {"rad", degrees(1)}};
    if (!read_digits(at, measure))
        return false;
    size_t length = strspn(*at, LETTERS "%");
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (spells(*at, length, units[i].name)) {
            *measure *= units[i].size;
            *at += length;
            return true;
        }
    return false;
}

bool svg_parse_length(const char *text, double whole, double em, double *length) {
    text += strspn(text, SVG_BLANKS);
    return read_measure(&text, whole, em, length) && !text[strspn(text, SVG_BLANKS)];
}

static bool make_transform(const char *name, size_t length, const double *v, int count,
                           Affine *map) {
    const Vec zero = {0, 0};
    if (spells(name, length, "matrix") && count == 6)
        *map = (Affine){{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
    else if (spells(name, length, "translate") && count <= 2)
        *map = affine_move(vec(v[0], v[1]));
    else if (spells(name, length, "translateX") && count == 1)
        *map = affine_move(vec(v[0], 0));
    else if (spells(name, length, "translateY") && count == 1)
        *map = affine_move(vec(0, v[0]));
    else if (spells(name, length, "scale") && count <= 2)
        *map = affine_scale(vec(v[0], v[count - 1]), zero);
    else if (spells(name, length, "scaleX") && count == 1)
        *map = affine_scale(vec(v[0], 1), zero);
    else if (spells(name, length, "scaleY") && count == 1)
        *map = affine_scale(vec(1, v[0]), zero);
    else if (spells(name, length, "rotate") && (count == 1 || count == 3))
        *map = affine_turn(v[0], vec(v[1], v[2]));
    else if (spells(name, length, "skewX") && count == 1)
        *map = (Affine){{1, 0}, {tan(radians(v[0])), 1}, zero};
    else if (spells(name, length, "skewY") && count == 1)
        *map = (Affine){{1, tan(radians(v[0]))}, {0, 1}, zero};
    else
        return false;
    return true;
}

bool svg_parse_transform(const char *text, Vec view, Affine *map) {
    *map = affine_identity();
    for (const char *at = past_separators(text); *at; at = past_separators(at + 1)) {
        const char *name = at;
        size_t length = strspn(at, LETTERS);
        at += length + strspn(at + length, SVG_BLANKS);
        if (*at != '(')
            return !*at && spells(name, length, "none");
        double values[6] = {0};
        int count = 0;
        for (at = past_separators(at + 1); *at != ')'; at = past_separators(at), count++) {
            bool upright = count || spells(name, length, "translateY");
            if (count == 6 || !read_measure(&at, upright ? view.y : view.x, SVG_EM, &values[count]))
                return false;
        }
        Affine step;
        if (!count || !make_transform(name, length, values, count, &step))
            return false;
        *map = affine_then(step, *map);
    }
    return true;
}

bool svg_parse_origin(const char *text, Vec view, Vec *origin) {
    *origin = vec_scale(view, 0.5);
    const char *at = past_separators(text);
    for (int i = 0; i < 2 && *at; i++, at = past_separators(at)) {
        size_t length = strspn(at, LETTERS);
        if (spells(at, length, "left") || spells(at, length, "right"))
            origin->x = spells(at, length, "left") ? 0 : view.x;
        else if (spells(at, length, "top") || spells(at, length, "bottom"))
            origin->y = spells(at, length, "top") ? 0 : view.y;
        else if (!spells(at, length, "center") &&
                 !read_measure(&at, i ? view.y : view.x, SVG_EM, i ? &origin->y : &origin->x))
            return false;
        at += length;
    }
    return true;
}

bool svg_parse_view_box(const char *text, Box *box) {
    Vec size = {0, 0};
    bool good = svg_read_number(&text, &box->low.x) && svg_read_number(&text, &box->low.y) &&
                svg_read_number(&text, &size.x) && svg_read_number(&text, &size.y) && !*text;
    box->high = good ? vec_add(box->low, size) : box->low;
    return good && box->high.x > box->low.x && box->high.y > box->low.y;
}

Affine svg_fit_view(Box view, Box port, const char *aspect) {
    aspect = aspect ? aspect : "";
    Vec from = box_size(view), to = box_size(port), scale = vec(to.x / from.x, to.y / from.y);
    if (!strstr(aspect, "none"))
        scale.x = scale.y = (strstr(aspect, "slice") ? greater : lesser)(scale.x, scale.y);
    Vec share = vec(strstr(aspect, "xMin")   ? 0
                    : strstr(aspect, "xMax") ? 1
                                             : 0.5,
                    strstr(aspect, "YMin")   ? 0
                    : strstr(aspect, "YMax") ? 1
                                             : 0.5);
    Vec shift = vec(share.x * (to.x - scale.x * from.x) - scale.x * view.low.x,
                    share.y * (to.y - scale.y * from.y) - scale.y * view.low.y);
    return (Affine){{scale.x, 0}, {0, scale.y}, vec_add(port.low, shift)};
}
