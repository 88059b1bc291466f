// Which of the contacts that were gathered count.
#include "sim/contact/gather.h"

Vec contacts_heading(const Sim *sim, const Body *body) {
    return vec_is_zero(body->path.velocity) ? body_physics(sim, body).gravity : body->path.velocity;
}

// How many contacts from this one on are with the same edge.
static int alternatives(const Contacts *contacts, int first) {
    const Contact *items = contacts->items;
    int count = 1;
    while (first + count < contacts->count && items[first].edge != MESH_NONE &&
           items[first].touch != TOUCH_CURVE && items[first + count].touch != TOUCH_CURVE &&
           items[first + count].edge == items[first].edge)
        count++;
    return count;
}

static bool is_free_way(const Sim *sim, const Contacts *contacts, Vec way) {
    for (int first = 0, count; first < contacts->count; first += count) {
        count = alternatives(contacts, first);
        bool free = false;
        for (int i = first; i < first + count; i++)
            free |= !contact_is_closing(sim->world, &contacts->items[i], way);
        if (!free)
            return false;
    }
    return true;
}

void contacts_choose_sides(const Sim *sim, Contacts *contacts, Vec heading) {
    // The free way that is nearest to the heading is the heading itself, or runs along a contact.
    Vec way = heading, along = {0, 0};
    double least = is_free_way(sim, contacts, heading) ? 0 : INFINITY;
    for (int i = 0; i < contacts->count; i++) {
        Vec normal = contacts->items[i].normal, tangent = vec_perp(normal);
        Vec turned = vec_scale(tangent, normal_part(heading, tangent));
        double change = -vec_dot(heading, normal);
        if (change > 0 && change < least && is_free_way(sim, contacts, turned)) {
            least = change;
            way = turned;
            along = normal;
        }
    }
    int kept = 0;
    for (int first = 0, count; first < contacts->count; first += count) {
        count = alternatives(contacts, first);
        int best = first;
        double most = -INFINITY;
        for (int i = first; i < first + count; i++) {
            Vec normal = contacts->items[i].normal;
            double merit =
                vec_distance(normal, along) < STRAIGHT_BEND ? INFINITY : vec_dot(normal, way);
            best = merit > most ? i : best;
            most = greater(most, merit);
        }
        contacts->items[kept++] = contacts->items[best];
    }
    contacts->count = kept;
}

// Where walls all but coincide, the search for them may get in between.
static bool is_under_face(const Contact *back, const Contact *front, double depth) {
    Vec offset = vec_sub(back->point, front->point);
    double along = vec_cross(front->normal, offset);
    return back->touch == TOUCH_FACE && front->touch == TOUCH_FACE && front->wall != NO_INDEX &&
           vec_dot(offset, front->normal) < -4 * depth && fabs(along) < front->room[along > 0];
}

bool contact_is_hidden(const Contact *back, const Contact *front, double depth) {
    double turn = fabs(vec_cross(back->normal, front->normal));
    double spread = front->curvature - back->curvature, clear = back->gap - front->gap + depth;
    if (vec_dot(back->normal, front->normal) < 0.9 || clear < 0)
        return false;
    if (is_under_face(back, front, depth))
        return true;
    // Along the front one, the gap to the other is a parabola.
    if (spread > CANCELLED * fabs(front->curvature))
        return turn * turn <= 2 * spread * clear;
    return turn <= STRAIGHT_BEND && spread >= -STRAIGHT_BEND * fabs(front->curvature);
}

static bool is_left_behind(const Sim *sim, const Body *body, const Contact *contact) {
    Vec velocity = body->path.velocity, tangent = vec_perp(contact->normal);
    double speed = normal_part(velocity, tangent);
    if (vec_dot(velocity, contact->normal) < -1e-6 * fabs(speed))
        return false;
    if (vec_is_zero(velocity))
        speed = normal_part(body_physics(sim, body).gravity, tangent);
    return speed != 0 && contact->room[speed > 0] <= sim->world->tolerance.join / 2;
}

// Whether a point has run into the tip of a wedge. However thin that is, it cannot slide past.
static bool is_wedged(const Sim *sim, const Body *body, const Contacts *all) {
    if (all->vertex == MESH_NONE || all->count < 2)
        return false;
    const Contact *sides = array_end(all) - 2; // the vertex's walls are gathered last
    return sides[0].touch == TOUCH_FACE && vec_dot(sides[0].normal, sides[1].normal) < 0 &&
           (contact_is_closing(sim->world, &sides[0], body->path.velocity) ||
            contact_is_closing(sim->world, &sides[1], body->path.velocity));
}

void contacts_prune(const Sim *sim, const Body *body, const Contacts *all, Contacts *kept) {
    double depth = body_slack(sim, body) / 2;
    bool wedged = is_wedged(sim, body, all);
    kept->count = 0;
    kept->vertex = all->vertex;
    for (int i = 0; i < all->count; i++) {
        const Contact *contact = &all->items[i];
        bool hidden = contact->mover == NO_INDEX && !wedged && is_left_behind(sim, body, contact);
        for (int j = 0; j < kept->count && !hidden; j++)
            hidden = kept->items[j].mover == contact->mover &&
                     contact_is_hidden(contact, &kept->items[j], depth);
        if (hidden)
            continue;
        int count = 0;
        for (int j = 0; j < kept->count; j++)
            if (kept->items[j].mover != contact->mover ||
                !contact_is_hidden(&kept->items[j], contact, depth))
                kept->items[count++] = kept->items[j];
        kept->items[count] = *contact;
        kept->count = count + 1;
    }
}
