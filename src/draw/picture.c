#include "draw/picture.h"

#include "draw/digest.h"
#include "draw/palette.h"

void picture_reset(Picture *picture, const View *view) {
    picture->view = *view;
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        picture->layers[layer].marks.count = picture->layers[layer].nodes.count = 0;
    picture->arcs.count = picture->texts.count = 0;
    picture->floor = INK_NONE;
}

void picture_free(Picture *picture) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        array_free(&picture->layers[layer].marks);
        array_free(&picture->layers[layer].nodes);
    }
    array_free(&picture->arcs);
    array_free(&picture->texts);
}

void picture_append(Picture *picture, const Picture *other) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        MarkList *list = &picture->layers[layer];
        const MarkList *added = &other->layers[layer];
        if (!added->marks.count)
            continue;
        for (size_t i = 0; i < added->marks.count; i++) {
            Mark mark = added->marks.items[i];
            mark.first += (uint32_t)list->nodes.count;
            mark.text += (uint32_t)picture->texts.count;
            array_push(&list->marks, mark);
        }
        array_reserve(&list->nodes, list->nodes.count + added->nodes.count);
        memcpy(array_end(&list->nodes), added->nodes.items, added->nodes.count * sizeof(Node));
        list->nodes.count += added->nodes.count;
    }
    if (other->texts.count)
        text_add_bytes(&picture->texts, other->texts.items, other->texts.count);
    picture->floor = other->floor == INK_NONE ? picture->floor : other->floor;
}

uint64_t picture_digest(const Picture *picture, Layer first, Layer last, uint64_t digest) {
    Rect area = picture->view.area;
    digest = digest_vec(digest_vec(digest, vec(area.column, area.row)), view_size(&picture->view));
    digest = digest_bits(digest, picture->floor);
    for (const MarkList *list = &picture->layers[first]; list <= &picture->layers[last]; list++) {
        for (size_t i = 0; i < list->marks.count; i++) {
            const Mark *mark = &list->marks.items[i];
            digest = digest_bits(digest, (uint64_t)mark->ink << 32 | mark->count);
            digest = digest_bits(digest, mark->kind << 8 | mark->stroke);
            digest = digest_vec(digest, vec(mark->size, mark->opacity));
        }
        for (size_t i = 0; i < list->nodes.count; i++)
            digest =
                digest_vec(digest + (uint64_t)list->nodes.items[i].step, list->nodes.items[i].at);
    }
    return digest;
}

void picture_report(const Picture *picture, const MarkList *list, const Mark *mark) {
    if (!picture->reporter.report)
        return;
    size_t done = mark->first, all = 0;
    for (const MarkList *each = picture->layers; each < picture->layers + LAYER_COUNT; each++) {
        done += each < list ? each->nodes.count : 0;
        all += each->nodes.count;
    }
    picture->reporter.report(picture->reporter.context, (double)done / (double)all);
}

Rgb mark_color(const Picture *picture, const Mark *mark, Rgb paper) {
    if (ink_layer(mark->ink) == LAYER_AREA)
        return palette_area(mark->ink, paper);
    return palette_color(mark->ink, palette_area(picture->floor, paper),
                         palette_line_contrast(mark->ink));
}

Vec mark_dashes(const Mark *mark) {
    if (mark->stroke == STROKE_DASHED)
        return vec(1.4, 1.2 + mark->size);
    // Only cells need dots to make a mesh look fine.
    bool dotted = mark->stroke == STROKE_DOTTED && ink_role(mark->ink) != INK_MESH;
    return dotted ? vec(0.25, 0.75 + mark->size) : vec(0, 0);
}

void mark_cell(const Picture *picture, const Mark *text, int *column, int *row) {
    Vec at = mark_nodes(&picture->layers[LAYER_TEXT], text)->at;
    *column = (int)round(at.x / CELL_WIDTH);
    *row = (int)(at.y / view_row_height(&picture->view));
}
