// The terminal's input decoder: it always makes progress, gives only sound inputs, and gives the
// same ones however the bytes are split as they arrive.
#include "term/input.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/text.h"
#include "term/abilities.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool is_sound(const Input *input) {
    bool surrogate = input->key >= 0xd800 && input->key <= 0xdfff;
    return input->key >= 0 && input->key <= INPUT_REPLY_ABILITY && !surrogate &&
           input->column >= 0 && input->row >= 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    while (size > 0) {
        Input whole, dripped;
        size_t taken = input_decode(data, size, true, &whole), arrived = 0, dripped_taken = 0;
        while (!dripped_taken && ++arrived <= size)
            dripped_taken = input_decode(data, arrived, arrived == size, &dripped);
        if (taken == 0 || taken > size || arrived > 260 || !is_sound(&whole) ||
            dripped_taken != taken || dripped.key != whole.key || dripped.phase != whole.phase)
            abort();
        if (whole.key == INPUT_REPLY_ABILITY) {
            char *reply = text_format("%.*s", (int)taken, (const char *)data);
            Abilities abilities = {0};
            abilities_note(&abilities, reply);
            free(reply);
            if (abilities.paper > RGB_WHITE)
                abort();
        }
        data += taken;
        size -= taken;
    }
    return 0;
}
