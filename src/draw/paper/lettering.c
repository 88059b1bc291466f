#include "draw/paper/lettering.h"

#if HAVE_CAIRO
#include <string.h>

// Latin, Greek, Cyrillic, punctuation and signs: the usual fonts have these, and none is joined.
static bool is_plain(const char *text) {
    for (uint32_t c; (c = text_next(&text));)
        if ((c >= 0x300 && c < 0x370) || (c >= 0x530 && (c < 0x1e00 || c >= 0x2300)))
            return false;
    return true;
}

static void write_plain(cairo_t *cairo, const char *text, Lettering lettering) {
    if (lettering == LETTERING_MEASURE) {
        cairo_text_extents_t extents;
        cairo_text_extents(cairo, text, &extents);
        cairo_rel_move_to(cairo, extents.x_advance, 0);
    } else {
        (lettering == LETTERING_SHOW ? cairo_show_text : cairo_text_path)(cairo, text);
    }
}

#if HAVE_HARFBUZZ
#include <cairo-ft.h>
#include <hb.h>

enum { UNITS_PER_EM = 1000 };

typedef struct {
    char *text;
    hb_script_t script;
} Run;

typedef ARRAY(Run) Runs;

// Spaces, punctuation and accents go with the letters before them. A space between two scripts is
// a run by itself, so that it stays between them whichever way each is written.
static Runs split_by_script(const char *text) {
    Runs runs = {0};
    while (*text) {
        const char *end = text, *solid = text;
        hb_script_t script = HB_SCRIPT_COMMON;
        for (const char *next = text; *next; end = next) {
            hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), text_next(&next));
            bool neutral = own == HB_SCRIPT_COMMON || own == HB_SCRIPT_INHERITED;
            if (!neutral && own != script && (script != HB_SCRIPT_COMMON || *text == ' '))
                break;
            script = neutral ? script : own;
            solid = *end == ' ' ? solid : next;
        }
        end = solid > text ? solid : end;
        array_push(&runs, (Run){text_format("%.*s", (int)(end - text), text), script});
        text = end;
    }
    return runs;
}

// The font that has most of the text's letters, to FcPatternDestroy; NULL if there is none at all.
static FcPattern *match_font(Font font, const char *text) {
    FcCharSet *letters = FcCharSetCreate();
    for (uint32_t c; (c = text_next(&text));)
        FcCharSetAddChar(letters, c);
    FcPattern *wanted =
        FcPatternBuild(NULL, FC_FAMILY, FcTypeString, font.monospaced ? "monospace" : "sans-serif",
                       FC_WEIGHT, FcTypeInteger, font.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR,
                       FC_CHARSET, FcTypeCharSet, letters, NULL);
    FcConfigSubstitute(NULL, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *found = FcFontMatch(NULL, wanted, &result);
    FcPatternDestroy(wanted);
    FcCharSetDestroy(letters);
    return found;
}

static hb_buffer_t *shape(FcPattern *pattern, const char *text) {
    FcChar8 *file = (FcChar8 *)"";
    int index = 0;
    FcPatternGetString(pattern, FC_FILE, 0, &file);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    hb_blob_t *blob = hb_blob_create_from_file((const char *)file);
    hb_face_t *face = hb_face_create(blob, (unsigned)index);
    hb_font_t *font = hb_font_create(face);
    hb_font_set_scale(font, UNITS_PER_EM, UNITS_PER_EM);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text, -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font, buffer, NULL, 0);
    hb_font_destroy(font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return buffer;
}

// The text goes into a PDF with its glyphs, so that it can be searched for and copied.
static void show_glyphs(cairo_t *cairo, FcPattern *pattern, const char *text,
                        const cairo_glyph_t *glyphs, int count, Lettering lettering) {
    cairo_font_face_t *usual = cairo_font_face_reference(cairo_get_font_face(cairo));
    cairo_font_face_t *face = cairo_ft_font_face_create_for_pattern(pattern);
    cairo_set_font_face(cairo, face);
    if (lettering == LETTERING_OUTLINE)
        cairo_glyph_path(cairo, glyphs, count);
    else
        cairo_show_text_glyphs(cairo, text, -1, glyphs, count,
                               &(cairo_text_cluster_t){(int)strlen(text), count}, 1, 0);
    cairo_set_font_face(cairo, usual);
    cairo_font_face_destroy(face);
    cairo_font_face_destroy(usual);
}

static bool write_run(cairo_t *cairo, Font font, const char *text, Lettering lettering) {
    FcPattern *pattern = match_font(font, text);
    if (!pattern)
        return false;
    hb_buffer_t *buffer = shape(pattern, text);
    unsigned count;
    const hb_glyph_info_t *found = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    cairo_glyph_t *glyphs = memory_new(count, sizeof *glyphs);
    double x, y, unit = font.size / UNITS_PER_EM;
    bool whole = true;
    cairo_get_current_point(cairo, &x, &y);
    for (unsigned i = 0; i < count; i++) {
        glyphs[i] = (cairo_glyph_t){found[i].codepoint, x + places[i].x_offset * unit,
                                    y - places[i].y_offset * unit};
        x += places[i].x_advance * unit;
        whole &= found[i].codepoint != 0;
    }
    if (lettering != LETTERING_MEASURE && count > 0)
        show_glyphs(cairo, pattern, text, glyphs, (int)count, lettering);
    cairo_move_to(cairo, x, y);
    free(glyphs);
    hb_buffer_destroy(buffer);
    FcPatternDestroy(pattern);
    return whole;
}

// The first script says which way the line runs.
static bool write_shaped(cairo_t *cairo, Font font, const char *text, Lettering lettering) {
    Runs runs = split_by_script(text);
    bool backwards = runs.count > 0 &&
                     hb_script_get_horizontal_direction(runs.items[0].script) == HB_DIRECTION_RTL,
         whole = true;
    for (size_t i = 0; i < runs.count; i++) {
        char *run = runs.items[backwards ? runs.count - 1 - i : i].text;
        whole &= write_run(cairo, font, run, lettering);
        free(run);
    }
    array_free(&runs);
    return whole;
}
#else
static bool write_shaped(cairo_t *cairo, Font font, const char *text, Lettering lettering) {
    (void)font;
    write_plain(cairo, text, lettering);
    return false;
}
#endif

bool lettering_write(cairo_t *cairo, Font font, const char *text, Lettering lettering) {
    if (!*text || is_plain(text)) {
        write_plain(cairo, text, lettering);
        return true;
    }
    return write_shaped(cairo, font, text, lettering);
}
#endif
