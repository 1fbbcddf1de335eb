/* Grows from the newest of its active cells or from a random one, by the recipe's mix. */
#include "generate/carver.h"

const Pseudocode GROWING_TREE_PSEUDOCODE = {
    .container = IN_LIST,
    .lines =
        {
            "growing tree:",
            "put a random cell into the list",
            "while the list has cells:",
            "    pick the newest, or now and then a random one",
            "    if it has a fresh neighbour, open the wall to one, and list that",
            "    else drop it from the list",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_TAKE] = {4, "Picked %1$s, and opened the wall to %2$s, which joins the list."},
            [ACT_RETREAT] = {5, "Picked %1$s, which has no fresh neighbour, and dropped it."},
            [ACT_ARRIVE] = {6, "The maze is complete."},
            [ACT_AFTERWARDS] = {6, NULL},
        },
};

/* Cells that are boxed in would swell the list, waste its random picks and outgrow the cache. */
SPECIALIZED uint32_t keep_growing(const Carver *carver, Cell *active, uint32_t oldest, uint32_t end,
                                  bool plain)
{
    uint32_t count = 0;
    for (uint32_t i = oldest; i < end; i++) {
        const bool can_grow = fresh_sides(carver, active[i], plain) != 0;
        show_listed(carver, active[i], can_grow, plain);
        active[count] = active[i];
        count += can_grow;
    }
    return count;
}

SPECIALIZED bool run(Carver carver, bool plain)
{
    Cell *active = memory_resize(carver.job, NULL, carver.floor_count, sizeof *active);
    if (!active) {
        return false;
    }
    const uint32_t mix = carver.recipe->mix;
    uint32_t oldest = 0;
    uint32_t end = 0;
    uint32_t crowded = 64;
    uint32_t joined = 1;
    bool ok = true;
    active[end++] = choose_cell(&carver);
    show_listed(&carver, active[0], true, plain);
    for (uint32_t turn = 0; ok && oldest < end; turn++) {
        const bool newest = random_below(&carver.random, WHOLE) < mix;
        const uint32_t index =
            newest ? end - 1 : oldest + random_below(&carver.random, end - oldest);
        const Cell cell = active[index];
        const unsigned fresh = fresh_sides(&carver, cell, plain);
        if (fresh) {
            active[end] = carve(&carver, cell, choose_side(&carver, fresh), plain);
            show_listed(&carver, active[end++], true, plain);
            joined++;
        } else {
            set_action(&carver, ACT_RETREAT, cell, NO_CELL, plain);
            show_listed(&carver, cell, false, plain);
            if (newest) {
                end--;
            } else {
                active[index] = active[oldest++]; /* not the last, which must stay the newest */
            }
        }
        if (RARELY(end >= crowded)) {
            end = keep_growing(&carver, active, oldest, end, plain);
            oldest = 0;
            crowded = 2 * end + 64;
        }
        show_walker(&carver, NO_CELL, MARK_NONE, plain);
        ok = job_pace(carver.job, turn, joined, carver.floor_count);
    }
    memory_free(active);
    return ok;
}

bool carve_growing_tree(const Carver *carver)
{
    return carver->plain ? run(*carver, true) : run(*carver, false);
}
