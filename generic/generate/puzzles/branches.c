/* Growing the branches of a draft, in its texture. */
#include "generate/puzzles/draft.h"

void draft_clear_branches(Draft *draft)
{
    const Cell *route = cells_in(&draft->route);
    const uint8_t *floor = draft->empty.grid.cells;
    uint8_t *claims = draft->claims.cells;
    for (Cell cell = 0, size = draft->claims.size; cell < size; cell++) {
        claims[cell] = floor[cell] & CELL_SOLID;
    }
    for (uint32_t i = 0; i < draft->route.count; i++) {
        claims[route[i]] = ON_ROUTE;
        draft->roots[route[i]] = i;
        draft->depths[route[i]] = 0;
    }
    draft->tips_end = 0;
}

Side draft_steer(Draft *draft, unsigned sides, Side last)
{
    if ((sides & (sides - 1)) == 0) {
        return lowest_bit(sides);
    }
    const Shape *shape = draft->claims.shape;
    const unsigned along = BIT(shape->backward) | BIT(shape->forward);
    const unsigned habits[] = {[STEER_STRAIGHT] = BIT(last),
                               [STEER_TURNING] = ~BIT(last),
                               [STEER_ALONG] = along,
                               [STEER_ACROSS] = ~along};
    const unsigned liked = sides & habits[draft->texture.steering];
    return choose_side(&draft->carver,
                       liked && draft_chance(draft, draft->texture.strength) ? liked : sides);
}

SPECIALIZED Cell claim(Draft *draft, Cell cell, Side side, bool square)
{
    const Cell next = grid_step(&draft->claims, cell, side, square);
    draft->claims.cells[next] = (uint8_t)(1 + grid_opposite(&draft->claims, cell, side, square));
    draft->roots[next] = draft->roots[cell];
    draft->depths[next] = draft->depths[cell] + 1;
    if (draft->is_final) {
        carve(&draft->carver, cell, side, square);
        if (draft->claims.cells[cell] == ON_ROUTE) {
            set_action(&draft->carver, ACT_RETREAT, cell, next, square);
        }
        show_walker(&draft->carver, next, MARK_NONE, square);
    }
    return next;
}

Cell draft_claim(Draft *draft, Cell cell, Side side)
{
    const Cell next = claim(draft, cell, side, false);
    draft_add_tip(draft, next);
    return next;
}

/* Tips take turns, and mostly pass. Unlike random picks, that keeps to one part of memory. */
SPECIALIZED bool grow(Draft *draft, bool square)
{
    for (uint32_t turn = 0, first = 0; first != draft->tips_end; turn++) {
        Cell cell = draft->tips[first];
        first = first + 1 == draft->claims.size ? 0 : first + 1;
        unsigned sides = draft_free_sides(draft, cell, square);
        uint32_t chance = CERTAIN / 4;
        for (Side side = MAX_SIDES; sides && draft_chance(draft, chance);) {
            if (sides & (sides - 1)) {
                draft_add_tip(draft, cell);
            }
            side = draft_steer(draft, sides, side);
            cell = claim(draft, cell, side, square);
            sides = draft_free_sides(draft, cell, square);
            chance = draft->texture.going_on;
        }
        if (sides) {
            draft_add_tip(draft, cell);
        }
        if (!job_pace(draft->carver.job, turn, turn, 4 * (uint64_t)draft->carver.floor_count)) {
            return false;
        }
    }
    return true;
}

bool draft_grow(Draft *draft)
{
    return draft->carver.plain ? grow(draft, true) : grow(draft, false);
}
