#include "draw/paint/image.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"

bool image_same(Image a, Image b) {
    for (int y = 0; y < a.height; y++)
        if (memcmp(image_row(a, y), image_row(b, y), (size_t)a.width * sizeof(Rgb)) != 0)
            return false;
    return true;
}

void image_copy(Image to, Image from) {
    for (int y = 0; y < to.height; y++)
        memcpy(image_row(to, y), image_row(from, y), (size_t)to.width * sizeof(Rgb));
}

void image_fill(Image image, Rgb color) {
    for (int y = 0; y < image.height; y++)
        for (Rgb *pixel = image_row(image, y), *end = pixel + image.width; pixel < end; pixel++)
            *pixel = color;
}

// So many equal pixels in a row are a flat area.
enum { FLAT_RUN = 12 };
// Colours that agree in the top five bits of each part share a bin, and get one index.
enum { BINS = 1 << 15 };

typedef struct {
    Indexed *indexed;
    int most, tolerance;
    int flat_count;
    bool overflowed;
    uint16_t bins[BINS]; // an index and 1, or 0
} Indexer;

static int bin_of(Rgb color) {
    return (int)((color >> 9 & 0x7c00) | (color >> 6 & 0x3e0) | (color >> 3 & 0x1f));
}

static int run_at(const Rgb *row, int x, int width) {
    int end = x + 1;
    while (end < width && row[end] == row[x])
        end++;
    return end - x;
}

static int find_flat(const Indexer *indexer, Rgb color) {
    for (int i = 0; i < indexer->flat_count; i++)
        if (indexer->indexed->colors[i] == color)
            return i;
    return -1;
}

static void gather_flats(Indexer *indexer, Image image) {
    for (int y = 0; y < image.height; y += 3) {
        const Rgb *row = image_row(image, y);
        for (int x = 0, run; x < image.width; x += run) {
            run = run_at(row, x, image.width);
            Rgb color = row[x] & RGB_WHITE;
            if ((run >= FLAT_RUN || run == image.width) &&
                indexer->flat_count < indexer->most / 2 && find_flat(indexer, color) < 0)
                indexer->indexed->colors[indexer->flat_count++] = color;
        }
    }
}

// The nearest colour so far if that will do, or else a new one.
static int choose(Indexer *indexer, Rgb color) {
    Indexed *indexed = indexer->indexed;
    int best = 0, least = INT_MAX;
    for (int i = 0; i < indexed->count; i++) {
        int distance = 0;
        for (int part = 0; part < 3; part++) {
            int apart = rgb_part(color, part) - rgb_part(indexed->colors[i], part);
            distance += apart * apart;
        }
        best = distance < least ? i : best;
        least = distance < least ? distance : least;
    }
    if (least <= 3 * indexer->tolerance * indexer->tolerance)
        return best;
    indexer->overflowed |= indexed->count == indexer->most;
    if (indexer->overflowed)
        return best;
    indexed->colors[indexed->count] = color;
    return indexed->count++;
}

static void index_row(Indexer *indexer, const Rgb *row, int width, uint8_t *indices) {
    for (int x = 0, run; x < width; x += run) {
        run = run_at(row, x, width);
        Rgb color = row[x] & RGB_WHITE;
        uint16_t *bin = &indexer->bins[bin_of(color)];
        if (!*bin)
            *bin = (uint16_t)(choose(indexer, color) + 1);
        int index = *bin - 1, flat;
        if (run > 1 && indexer->indexed->colors[index] != color &&
            (flat = find_flat(indexer, color)) >= 0)
            index = flat;
        if (run == 1)
            indices[x] = (uint8_t)index;
        else
            memset(indices + x, index, (size_t)run);
    }
}

Indexed image_index(Image image, int most, int tolerance) {
    Indexed indexed = {.indices =
                           memory_resize(NULL, (size_t)image.width * (size_t)image.height, 1)};
    Indexer *indexer = memory_resize(NULL, 1, sizeof *indexer);
    indexer->indexed = &indexed;
    indexer->most = most;
    indexer->flat_count = 0;
    gather_flats(indexer, image);
    for (indexer->tolerance = tolerance;; indexer->tolerance += indexer->tolerance / 2 + 1) {
        memset(indexer->bins, 0, sizeof indexer->bins);
        indexed.count = indexer->flat_count;
        for (int i = indexed.count - 1; i >= 0; i--)
            indexer->bins[bin_of(indexed.colors[i])] = (uint16_t)(i + 1);
        indexer->overflowed = false;
        for (int y = 0; y < image.height && !indexer->overflowed; y++)
            index_row(indexer, image_row(image, y), image.width, indexed.indices + y * image.width);
        if (!indexer->overflowed)
            break;
    }
    free(indexer);
    return indexed;
}
