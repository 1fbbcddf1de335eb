/* Growing the branches of a draft, in its texture. */
#include "generate/draft.h"

void draft_clear_branches(Draft *draft)
{
    const Cell *route = cells_in(&draft->route);
    const uint8_t *floor = draft->field.grid.cells;
    uint8_t *claims = draft->claims.cells;
    for (Cell cell = 0, size = draft->claims.size; cell < size; cell++) {
        claims[cell] = floor[cell] & CELL_SOLID;
    }
    for (uint32_t i = 0; i < draft->route.count; i++) {
        claims[route[i]] = ON_ROUTE;
        draft->roots[route[i]] = i;
        draft->depths[route[i]] = 0;
    }
    draft->tip_count = 0;
}

Side draft_steer(Draft *draft, unsigned sides, Side last)
{
    if ((sides & (sides - 1)) == 0) {
        return lowest_bit(sides);
    }
    const Shape *shape = draft->claims.shape;
    const unsigned along = BIT(shape->backward) | BIT(shape->forward);
    const unsigned habits[] = {[HABIT_STRAIGHT] = BIT(last),
                               [HABIT_TURNING] = ~BIT(last),
                               [HABIT_ALONG] = along,
                               [HABIT_ACROSS] = ~along};
    const unsigned liked = sides & habits[draft->texture.habit];
    return choose_side(&draft->carver,
                       liked && draft_chance(draft, draft->texture.strength) ? liked : sides);
}

SPECIALIZED Cell claim(Draft *draft, Cell cell, Side side, bool square)
{
    const Cell next = grid_step(&draft->claims, cell, side, square);
    draft->claims.cells[next] = (uint8_t)(1 + grid_opposite(&draft->claims, cell, side, square));
    draft->roots[next] = draft->roots[cell];
    draft->depths[next] = draft->depths[cell] + 1;
    draft->tips[draft->tip_count++] = next;
    if (draft->is_final) {
        carve(&draft->carver, cell, side, square);
        if (draft->claims.cells[cell] == ON_ROUTE) {
            tell(&draft->carver, ACT_RETREAT, cell, next, square);
        }
        show_walker(&draft->carver, next, MARK_NONE, square);
    }
    return next;
}

Cell draft_claim(Draft *draft, Cell cell, Side side)
{
    return claim(draft, cell, side, false);
}

SPECIALIZED bool grow(Draft *draft, bool square)
{
    for (uint32_t turn = 0; draft->tip_count > 0; turn++) {
        const uint32_t index = random_below(&draft->carver.random, draft->tip_count);
        Cell cell = draft->tips[index];
        unsigned sides = draft_free_sides(draft, cell, square);
        if ((sides & (sides - 1)) == 0) {
            draft->tips[index] = draft->tips[--draft->tip_count];
        }
        for (Side side = MAX_SIDES; sides;) {
            side = draft_steer(draft, sides, side);
            cell = claim(draft, cell, side, square);
            sides = draft_free_sides(draft, cell, square);
            if (!draft_chance(draft, draft->texture.going_on)) {
                break;
            }
            draft->tip_count -= (sides & (sides - 1)) == 0; /* it will have no way left */
        }
        if (!job_pace(draft->carver.job, turn, turn, draft->carver.floor_count)) {
            return false;
        }
    }
    return true;
}

bool draft_grow(Draft *draft)
{
    return draft->carver.plain ? grow(draft, true) : grow(draft, false);
}
