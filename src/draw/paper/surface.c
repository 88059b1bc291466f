// PNG, PDF and GIF, through cairo's surfaces.
#include "draw/paper/device.h"

#if HAVE_CAIRO
#include <cairo-pdf.h>

#include "draw/paint/smooth.h"
#include "draw/paint/source.h"
#include "draw/paper/gif.h"
#include "draw/paper/lettering.h"

typedef struct {
    Paper paper;
    cairo_surface_t *surface;
    cairo_t *cairo;
    bool blank; // the page has nothing on it yet
    Gif *gif;
    Backdrop backdrop; // spares a film the painting of its walls for each frame
} Surface;

static cairo_status_t add_bytes(void *paper, const unsigned char *bytes, unsigned count) {
    text_add_bytes(&((Paper *)paper)->bytes, (const char *)bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

static void end_page(Surface *self) {
    if (!self->cairo)
        return;
    if (self->paper.style.format == PAPER_PDF)
        cairo_show_page(self->cairo);
    if (cairo_status(self->cairo) == CAIRO_STATUS_NO_MEMORY)
        memory_exhausted();
    cairo_destroy(self->cairo);
#if HAVE_GIF
    if (self->paper.style.format == PAPER_GIF)
        gif_add_frame(&self->gif, &self->paper.bytes, smooth_image(self->surface),
                      self->paper.style.page_seconds);
#endif
}

static cairo_surface_t *open_pdf(Paper *paper) {
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(add_bytes, paper, 1, 1);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, paper->title);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "carom");
    // With no date, the same level gives the same bytes.
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return pdf;
}

static void begin_page(Paper *paper) {
    Surface *self = (Surface *)paper;
    end_page(self);
    double zoom = paper_zoom(paper);
    Vec size = vec_scale(paper->size, zoom);
    if (paper->style.format == PAPER_PDF) {
        self->surface = self->surface ? self->surface : open_pdf(paper);
        cairo_pdf_surface_set_size(self->surface, size.x, size.y);
    } else {
        cairo_surface_destroy(self->surface);
        self->surface = smooth_surface((int)round(size.x), (int)round(size.y));
    }
    self->cairo = cairo_create(self->surface);
    self->blank = true;
    cairo_scale(self->cairo, zoom, zoom);
    source_set_color(self->cairo, paper->color, 1);
    if (paper->style.format != PAPER_PDF || paper->style.dark)
        cairo_paint(self->cairo);
}

static void paint_picture(Paper *paper, const Picture *picture, Vec corner, double dot) {
    Surface *self = (Surface *)paper;
    cairo_save(self->cairo);
    cairo_translate(self->cairo, corner.x, corner.y);
    cairo_scale(self->cairo, dot, dot);
    if (paper->style.format == PAPER_GIF && self->blank)
        smooth_paint_backdrop(self->cairo, &self->backdrop, picture, paper->color);
    else
        smooth_paint(self->cairo, picture, LAYER_AREA, LAYER_SCENERY, paper->color);
    smooth_paint(self->cairo, picture, LAYER_PATH, LAYER_BALL, paper->color);
    cairo_restore(self->cairo);
    self->blank = false;
}

static void set_font(cairo_t *cairo, Font font) {
    cairo_select_font_face(cairo, font.monospaced ? "monospace" : "sans-serif",
                           CAIRO_FONT_SLANT_NORMAL,
                           font.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cairo, font.size);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
}

static void write_text(Paper *paper, Vec at, Font font, Rgb color, const Rgb *behind,
                       const char *text) {
    cairo_t *cairo = ((Surface *)paper)->cairo;
    ((Surface *)paper)->blank = false;
    set_font(cairo, font);
    if (behind) {
        cairo_move_to(cairo, at.x, at.y);
        lettering_write(cairo, font, text, LETTERING_OUTLINE);
        source_set_color(cairo, *behind, 1);
        cairo_set_line_width(cairo, font.size / 4);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke(cairo);
    }
    cairo_move_to(cairo, at.x, at.y);
    source_set_color(cairo, color, 1);
    paper->missing_glyphs += !lettering_write(cairo, font, text, LETTERING_SHOW);
    cairo_new_path(cairo);
}

static double text_width(Paper *paper, Font font, const char *text) {
    (void)paper; // it may have no page yet
    cairo_surface_t *scrap = smooth_surface(1, 1);
    cairo_t *cairo = cairo_create(scrap);
    double width;
    set_font(cairo, font);
    cairo_move_to(cairo, 0, 0);
    lettering_write(cairo, font, text, LETTERING_MEASURE);
    cairo_get_current_point(cairo, &width, NULL);
    cairo_destroy(cairo);
    cairo_surface_destroy(scrap);
    return width;
}

static void finish(Paper *paper) {
    Surface *self = (Surface *)paper;
    end_page(self);
    if (paper->style.format == PAPER_PNG && self->surface &&
        cairo_surface_write_to_png_stream(self->surface, add_bytes, paper) != CAIRO_STATUS_SUCCESS)
        memory_exhausted();
#if HAVE_GIF
    gif_close(self->gif);
#endif
    cairo_surface_destroy(self->surface);
    cairo_surface_destroy(self->backdrop.surface);
}

Paper *surface_open(void) {
    static const PaperDevice device = {begin_page, paint_picture, write_text, text_width, finish};
    Surface *self = memory_new(1, sizeof *self);
    self->paper.device = &device;
    return &self->paper;
}
#endif
