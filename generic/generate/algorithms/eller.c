/*
 * Eller's algorithm, which remembers only one row. Each set of connected columns is a circular
 * list, from left to right. Passages never cross, so two neighbouring columns are connected exactly
 * if one follows the other in its list.
 */
#include "generate/carver.h"

const Pseudocode ELLER_PSEUDOCODE = {
    .has_sets = true,
    .lines =
        {
            "Eller's algorithm:",
            "for each row:",
            "    let each cell that has no set be one of its own",
            "    by chance join neighbours of different sets; in the last row, always",
            "    by chance open cells downward, at least one of each set",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_TAKE] = {3, "%1$s and %2$s were in different sets, so joined them."},
            [ACT_OTHER] = {4, "Opened %1$s downward, so its set goes on in %2$s."},
            [ACT_ARRIVE] = {5, "The maze is complete."},
            [ACT_AFTERWARDS] = {5, NULL},
        },
};

typedef struct Link {
    uint32_t before, after;
} Link;

SPECIALIZED void join_along(Carver *carver, Link *links, Cell row, bool is_last, bool plain)
{
    for (uint32_t x = 0; x + 1 < (uint32_t)carver->grid.width; x++) {
        const uint32_t after = links[x].after;
        const uint32_t before = links[x + 1].before;
        if ((unsigned)(after != x + 1) & ((unsigned)goes_across(carver) | is_last)) {
            links[before].after = after;
            links[after].before = before;
            links[x].after = x + 1;
            links[x + 1].before = x;
            carve_if_floor(carver, row + x, plain ? EAST : carver->grid.shape->forward, ACT_TAKE,
                           plain);
        }
    }
}

/* A column that does not go down leaves its set. The only column left in a set must go down. */
SPECIALIZED void go_down(Carver *carver, Link *links, Cell row, Side down, bool plain)
{
    for (uint32_t x = 0; x < (uint32_t)carver->grid.width; x++) {
        const Link link = links[x];
        if ((unsigned)(link.after != x) & goes_across(carver)) {
            links[link.before].after = link.after;
            links[link.after].before = link.before;
            links[x] = (Link){x, x};
        } else {
            carve_if_floor(carver, row + x, down, ACT_OTHER, plain);
        }
    }
}

SPECIALIZED bool run(Carver carver, bool plain)
{
    const Grid layout = carver.grid;
    Link *links = memory_take(carver.job, (size_t)layout.width, sizeof *links);
    bool ok = links != NULL;
    for (uint32_t x = 0; ok && x < (uint32_t)layout.width; x++) {
        links[x] = (Link){x, x};
    }
    for (int32_t y = 0; ok && y < layout.height; y++) {
        const Cell row = grid_cell(&layout, 0, y);
        const bool is_last = y + 1 == layout.height;
        join_along(&carver, links, row, is_last, plain);
        if (!is_last) {
            go_down(&carver, links, row, way_down(&layout, y, plain), plain);
        }
        ok = job_pace_rows(carver.job, y, layout.height, layout.width);
    }
    memory_free(links);
    return ok;
}

bool carve_eller(const Carver *carver)
{
    return carver->plain ? run(*carver, true) : run(*carver, false);
}
