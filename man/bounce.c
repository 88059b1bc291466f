/* Drops a ball on a slope and prints its bounces.
   cc bounce.c $(pkg-config --cflags --libs carom) */
#include <carom.h>
#include <stdio.h>

int main(void) {
    const carom_vec corners[] = {{0, 0}, {8, 6}, {8, 10}, {0, 10}};
    const carom_wall room = {corners, 4, 1, 0};
    const carom_ball ball = {{4, 8}, {0, -5}, 0, 1};
    carom_world *world;
    carom_message why;
    if (carom_from_walls(&world, &room, 1, NULL, &why) != CAROM_OK) {
        fprintf(stderr, "%s\n", why.text);
        return 1;
    }
    carom_event event;
    carom_status status = carom_add_ball(world, ball, NULL);
    while (status == CAROM_OK && (status = carom_next_event(world, 5, &event)) == CAROM_OK)
        printf("%.2f s: at (%.2f, %.2f), leaving with (%.2f, %.2f)\n", event.time, event.position.x,
               event.position.y, event.outgoing.x, event.outgoing.y);
    carom_free(world);
    return status != CAROM_NONE;
}
