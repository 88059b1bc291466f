// Both projections are conformal, and start from the conformal latitude on the WGS 84 ellipsoid.
// A region gets the stereographic one about its own middle, which suits the poles and the
// antimeridian too. What spreads over more of the globe gets Mercator's.
#include "import/projection.h"

#define EQUATOR_RADIUS 6378137.0
#define ECCENTRICITY 0.0818191908426215
#define WIDEST_REGION 60  // degrees from its middle, where the scale is up by a third
#define LAST_LATITUDE 85  // of Mercator's map, whose poles are infinitely far
#define PLAIN_STRETCH 1.1 // the most that goes without a warning

enum { DECIMALS = 3 };

typedef struct {
    double x, y, z;
} Direction;

static double isometric_latitude(double latitude) {
    return asinh(tan(radians(latitude))) -
           ECCENTRICITY * atanh(ECCENTRICITY * sin(radians(latitude)));
}

// Of a place on the conformal sphere.
static Direction direction_of(Vec place) {
    double isometric = isometric_latitude(place.y);
    Vec level = vec_scale(vec_from_degrees(place.x), 1 / cosh(isometric));
    return (Direction){level.x, level.y, tanh(isometric)};
}

static double dot(Direction a, Direction b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

typedef struct {
    Direction up, east, north; // at the middle
    double radius;             // that makes the scale true there
    bool regional;
} Projection;

// The middle of the box round all directions: unlike their mean, it ignores how fine the lines are.
static Direction find_middle(const Contours *contours) {
    Box level = box_empty(), height = box_empty();
    for (size_t i = 0; i < contours->count; i++)
        for (size_t k = 0; k < contours->items[i].points.count; k++) {
            Direction direction = direction_of(contours->items[i].points.items[k]);
            level = box_include(level, vec(direction.x, direction.y));
            height = box_include(height, vec(0, direction.z));
        }
    return (Direction){box_center(level).x, box_center(level).y, box_center(height).y};
}

static Projection choose_projection(const Contours *contours) {
    Direction middle = find_middle(contours);
    Vec longitude = vec_from_degrees(vec_degrees(vec(middle.x, middle.y)));
    Vec latitude = vec_from_degrees(vec_degrees(vec(hypot(middle.x, middle.y), middle.z)));
    // The ellipsoid's scale over the sphere's, to first order in the flattening.
    double stretch = 1 - pow(ECCENTRICITY * latitude.y, 2) / 2;
    Projection projection = {{longitude.x * latitude.x, longitude.y * latitude.x, latitude.y},
                             {-longitude.y, longitude.x, 0},
                             {-longitude.x * latitude.y, -longitude.y * latitude.y, latitude.x},
                             EQUATOR_RADIUS * stretch,
                             true};
    for (size_t i = 0; i < contours->count; i++)
        for (size_t k = 0; k < contours->items[i].points.count; k++)
            projection.regional &= dot(direction_of(contours->items[i].points.items[k]),
                                       projection.up) >= cos(radians(WIDEST_REGION));
    return projection;
}

static Vec project(const Projection *projection, Vec place) {
    if (!projection->regional)
        return vec_scale(vec(radians(place.x),
                             isometric_latitude(clamp(place.y, -LAST_LATITUDE, LAST_LATITUDE))),
                         EQUATOR_RADIUS);
    Direction direction = direction_of(place);
    return vec_scale(vec(dot(direction, projection->east), dot(direction, projection->north)),
                     2 * projection->radius / (1 + dot(direction, projection->up)));
}

static bool may_be_degrees(Box bounds) {
    const Box globe = box_grow((Box){{-360, -90}, {360, 90}}, 1e-6);
    return box_contains(globe, bounds.low) && box_contains(globe, bounds.high);
}

void projection_suggest(Sketch *sketch) {
    if (!sketch->contours.count || !may_be_degrees(sketch->bounds))
        return;
    double latitude = box_center(sketch->bounds).y, stretch = 1 / cos(radians(latitude));
    if (stretch > PLAIN_STRETCH)
        findings_add(sketch->findings, SEVERITY_WARNING,
                     "as plain degrees, shapes at latitude %.0f come out %.2g times too wide; "
                     "--project keeps them true",
                     latitude, stretch);
}

void projection_apply(Sketch *sketch) {
    Box bounds = sketch->bounds;
    if (!may_be_degrees(bounds)) {
        sketch_error(sketch, NULL,
                     "the positions span (%g, %g) to (%g, %g), so they are not longitude and then "
                     "latitude; leave out --project",
                     bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y);
        return;
    }
    Projection projection = choose_projection(&sketch->contours);
    sketch->bounds = box_empty();
    for (size_t i = 0; i < sketch->contours.count; i++) {
        Contour *contour = &sketch->contours.items[i];
        Points *points = &contour->points;
        for (size_t k = 0; k < points->count; k++) {
            Vec place = points->items[k];
            points->items[k] = project(&projection, vec(place.x, clamp(place.y, -90, 90)));
        }
        contour_round(contour, DECIMALS);
        sketch->bounds = box_include_all(sketch->bounds, points->items, points->count);
    }
    if (box_diagonal(sketch->bounds) == 0)
        sketch_error(sketch, NULL, "all of it lies within a millimetre; leave out --project");
}
