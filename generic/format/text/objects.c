/* Gathering what each object says of its cell, and handing the cells on as walls or as tiles. */
#include "format/text/lists.h"

#include <string.h>

#include "format/infer/symbolweights.h"
#include "format/text/wallbits.h"

typedef enum Key {
    KEY_NORTH,
    KEY_EAST,
    KEY_SOUTH,
    KEY_WEST,
    KEY_X,
    KEY_Y,
    KEY_SIDES,
    KEY_TILE,
    KEY_COST,
    KEY_WALL,
    KEY_FLOOR,
    KEY_START,
    KEY_END,
    KEY_INDEX,
    KEY_OTHER
} Key;

static Key key_of(Text name)
{
    static const char *const names[] = {
        [KEY_NORTH] = "north n top up",
        [KEY_EAST] = "east e right",
        [KEY_SOUTH] = "south s bottom down",
        [KEY_WEST] = "west w left",
        [KEY_X] = "x col column",
        [KEY_Y] = "y row",
        [KEY_SIDES] = "walls",
        [KEY_TILE] = "type value kind state tile terrain cell char",
        [KEY_COST] = "cost weight",
        [KEY_WALL] = "wall blocked solid obstacle",
        [KEY_FLOOR] = "walkable passable open",
        [KEY_START] = "start",
        [KEY_END] = "end goal finish exit",
        [KEY_INDEX] = "index idx line rowindex row_index",
    };
    /* As in "isWall", "has_top_wall" and "wallNorth". */
    static const char *const prefixes[] = {"is", "has", "_", "wall", "_"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (name.length > strlen(prefixes[i]) && !text_is(name, "walls")) {
            text_take_prefix(&name, prefixes[i]);
        }
    }
    if (name.length > 4 && text_is((Text){name.bytes + name.length - 4, 4}, "wall")) {
        name.length -= name.bytes[name.length - 5] == '_' ? 5 : 4;
    }
    Key key = 0;
    while (key < KEY_OTHER && !is_listed_word(names[key], name)) {
        key++;
    }
    return key;
}

Text key_without_number(Text key, int64_t *number)
{
    Text stem = key;
    while (stem.length > 0 && is_digit(stem.bytes[stem.length - 1])) {
        stem.length--;
    }
    if (!text_take_integer(&(Text){key.bytes + stem.length, key.length - stem.length}, number)) {
        *number = -1;
    }
    *number = MIN(*number, INT32_MAX);
    return stem;
}

typedef struct Item {
    Text tile, cost;
    int64_t place[2], index;
    uint64_t line;
    uint32_t row;    /* the same for all of one row */
    uint16_t keys;   /* the bits of those that it has */
    uint16_t truths; /* and of those that are true */
} Item;

static bool is_true(Text value)
{
    value = text_trim_space(value);
    return text_is(value, "true") || text_is(value, "1") || text_is(value, "wall");
}

static void take_field(Item *item, const Field *field)
{
    Key key = key_of(field->name);
    Text value = field->value.text;
    if (key == KEY_X || key == KEY_Y || key == KEY_INDEX) {
        /* Under "row", a list or a string may be the row itself. */
        const bool is_cells =
            field->is_list || (value.length > 1 && value.bytes[-1] == '"' &&
                               (text_is(field->name, "row") || text_is(field->name, "line")));
        key = !is_cells && text_take_whole(&value, key == KEY_INDEX ? &item->index
                                                                    : &item->place[key == KEY_Y])
                  ? key
                  : KEY_OTHER;
    } else if (key == KEY_SIDES) {
        key = field->is_list && split_span(',', text_trim_space(value)).all == 4 ? key : KEY_OTHER;
        for (unsigned side = 0; key == KEY_SIDES && side < 4; side++) {
            item->truths |= (uint16_t)(is_true(text_take_field(&value, ',')) << side);
        }
    } else if (field->is_list || memchr(value.bytes, ',', value.length)) {
        key = KEY_OTHER;
    } else if (key == KEY_TILE || key == KEY_COST) {
        *(key == KEY_TILE ? &item->tile : &item->cost) = value;
    } else {
        item->truths |= (uint16_t)(is_true(value) << key);
    }
    item->keys |= (uint16_t)BIT(key);
}

static bool has_sides(const Item *item)
{
    return (item->keys & ALL_WALLS) == ALL_WALLS || item->keys & BIT(KEY_SIDES);
}

static bool is_cell(const Item *item)
{
    return has_sides(item) ||
           item->keys & (BIT(KEY_TILE) | BIT(KEY_COST) | BIT(KEY_WALL) | BIT(KEY_FLOOR));
}

/* Whether an object is a table's row, with keys like "0", "1", ... or "A", "B", ... */
static bool has_columns(const Field *fields, size_t count)
{
    bool all = count > 1;
    for (size_t i = 0; all && i < count; i++) {
        const Text key = fields[i].name;
        int64_t first;
        int64_t number;
        key_without_number(fields[0].name, &first);
        key_without_number(key, &number);
        all = !fields[i].is_list &&
              (number >= 0 ? first <= 1 && number == first + (int64_t)i
                           : key.length == 1 && (size_t)lower_case(key.bytes[0]) == 'a' + i);
    }
    return all;
}

static bool add_item(Job *job, Array *items, Item item)
{
    Item *slot = is_cell(&item) ? array_extend(job, items, 1, sizeof item) : NULL;
    if (slot) {
        *slot = item;
    }
    return job->status == STATUS_OK;
}

/* Objects without both x and y are placed by their order, so a number of theirs must agree. */
static void check_order(Job *job, const Item *item, Item before[3])
{
    static const Key keys[] = {KEY_X, KEY_Y, KEY_INDEX};
    const unsigned both = BIT(KEY_X) | BIT(KEY_Y);
    const int64_t numbers[] = {item->place[0], item->place[1], item->index};
    for (size_t i = 0; i < COUNT_OF(keys) && (item->keys & both) != both; i++) {
        if (item->keys & BIT(keys[i])) {
            if (before[i].row == item->row && numbers[i] < before[i].index) {
                job_fail_at_line(job, item->line, "list-out-of-order", numbers[i], before[i].index);
            }
            before[i] = (Item){.row = item->row, .index = numbers[i]};
        }
    }
}

static bool gather_items(Job *job, const Brackets *brackets, Array *items)
{
    const Field *fields = brackets->fields.items;
    Item before[3] = {0};
    for (size_t first = 0, end = 0, turn = 0;
         first < brackets->fields.count && job->status == STATUS_OK; first = end) {
        while (end < brackets->fields.count && fields[end].item == fields[first].item) {
            end++;
        }
        /* A row's number may stand before its columns. */
        const size_t column = first + (!has_columns(fields + first, end - first));
        const bool is_row = column == first || has_columns(fields + column, end - column);
        Item item = {.line = fields[first].value.number, .row = fields[first].list};
        for (size_t i = first; i < end && fields[i].item > 0 && job_pace(job, turn++, 1, 1); i++) {
            if (is_row && i >= column) {
                add_item(job, items,
                         (Item){.tile = fields[i].value.text,
                                .line = item.line,
                                .row = fields[i].item,
                                .keys = BIT(KEY_TILE)});
            } else {
                take_field(&item, &fields[i]);
            }
        }
        check_order(job, &item, before);
        add_item(job, items, item);
    }
    return job->status == STATUS_OK;
}

/* Places each by its own x and y if all have them, or else by its list, or by the stated width. */
static Place lay_out(Item *items, size_t count, const Pair *size)
{
    const unsigned both = BIT(KEY_X) | BIT(KEY_Y);
    bool are_placed = true;
    size_t width = 0;
    for (size_t i = 0; i < count; i++) {
        are_placed = are_placed && (items[i].keys & both) == both;
        width += items[i].row == items[0].row;
    }
    const bool is_flat = width == count;
    width = is_flat && size->order == ORDER_X_FIRST && size->numbers[0] > 0
                ? (size_t)size->numbers[0]
                : width;
    int64_t least[2] = {1, 1}; /* they may count from 1 */
    for (size_t i = 0; i < count; i++) {
        if (!are_placed && !is_flat &&
            (i % width > 0) != (i > 0 && items[i].row == items[i - 1].row)) {
            return (Place){0, 0};
        }
        for (size_t axis = 0; axis < 2; axis++) {
            int64_t *number = &items[i].place[axis];
            *number = are_placed ? CLAMP(*number, -MAX_SIDE, MAX_SIDE)
                                 : (int64_t)MIN(axis ? i / width : i % width, MAX_SIDE);
            least[axis] = MIN(least[axis], *number);
        }
    }
    Place extent = {0, 0};
    for (size_t i = 0; i < count; i++) {
        extent.x = MAX(extent.x, (int32_t)(items[i].place[0] -= least[0]) + 1);
        extent.y = MAX(extent.y, (int32_t)(items[i].place[1] -= least[1]) + 1);
    }
    return extent;
}

/* The items in row order, or NULL unless they name each cell of a grid once. */
static Item *sort_items(Job *job, const Item *items, size_t count, Place size)
{
    Item *sorted = MIN(size.x, size.y) > 1 && (uint64_t)size.x * (uint64_t)size.y == count
                       ? memory_take(job, count, sizeof *sorted)
                       : NULL;
    for (size_t i = 0; sorted && i < count; i++) {
        Item *slot = &sorted[items[i].place[1] * size.x + items[i].place[0]];
        if (slot->keys || has_sides(&items[i]) != has_sides(items)) {
            memory_free(sorted);
            return NULL;
        }
        *slot = items[i];
    }
    return sorted;
}

static Text tile_of(const Item *item)
{
    const bool is_wall =
        item->truths & BIT(KEY_WALL) || item->keys & ~item->truths & BIT(KEY_FLOOR);
    if (is_wall || item->truths & (BIT(KEY_START) | BIT(KEY_END))) {
        return text_of(is_wall ? "wall" : item->truths & BIT(KEY_START) ? "start" : "end");
    }
    Name name = {{0}};
    split_next(',', &(Text){item->tile.bytes, item->tile.length}, &name);
    const Text tile = text_of(name.text);
    const bool is_ground = wall_weight(tile) <= 0 && !marker_weight(tile, MEANS_START) &&
                           !marker_weight(tile, MEANS_END);
    return item->cost.length > 0 && is_ground ? item->cost
           : item->tile.length > 0            ? item->tile
                                              : text_of("floor");
}

static Maze *read_as_tiles(SymbolMatrix *matrix, const Item *items, Place size,
                           Inference *inference)
{
    const size_t count = (size_t)size.x * (size_t)size.y;
    size_t bytes = count;
    for (size_t i = 0; i < count && job_pace(matrix->job, i, 1, 1); i++) {
        bytes += tile_of(&items[i]).length;
    }
    char *text = matrix->job->status == STATUS_OK ? memory_take(matrix->job, bytes, 1) : NULL;
    char *at = text;
    for (const Item *item = items; text && item < items + count && job_tick(matrix->job, 1, 1);) {
        Line row = {{at, 0}, item->line};
        for (int32_t x = 0; x < size.x; x++) {
            const Text tile = tile_of(item++);
            at = (char *)memcpy(at, tile.bytes, tile.length) + tile.length;
            *at++ = ',';
        }
        row.text.length = (size_t)(at - 1 - row.text.bytes);
        matrix_add_row(matrix, row);
    }
    matrix->split = ',';
    matrix->width = (size_t)size.x;
    Maze *maze = matrix->job->status == STATUS_OK ? rows_to_maze(matrix, inference) : NULL;
    memory_free(text);
    return maze;
}

static Maze *read_as_walls(SymbolMatrix *matrix, const Item *items, Place size)
{
    Job *job = matrix->job;
    WallBits grid = {memory_take(job, (size_t)size.x, (size_t)size.y),
                     (size_t)size.x,
                     (size_t)size.y,
                     {WALL_N, WALL_E, WALL_S, WALL_W},
                     false};
    for (size_t i = 0; grid.cells && i < grid.width * grid.height; i++) {
        grid.cells[i] = items[i].truths & ALL_WALLS;
        const Text tile = tile_of(&items[i]);
        if (text_is(tile, "start") || text_is(tile, "end") || text_is(tile, "goal")) {
            const Pair cell = {
                {items[i].place[0], items[i].place[1]}, ORDER_X_FIRST, items[i].line};
            matrix->metadata.cells[!text_is(tile, "start")] = cell;
        }
    }
    const bool is_clear = grid.cells &&
                          (!(items->keys & BIT(KEY_SIDES)) || wall_bits_find_order(job, &grid)) &&
                          wall_bits_find_sense(&grid);
    Maze *maze =
        (is_clear || job_fail(job, "cell-sides-unclear")) &&
                metadata_check_size(job, &matrix->metadata, size.x, size.y, &matrix->diagnostics)
            ? wall_bits_to_maze(matrix, &grid)
            : NULL;
    memory_free(grid.cells);
    return maze;
}

Maze *objects_read(SymbolMatrix *matrix, const Brackets *brackets, Inference *inference)
{
    Array items = {0};
    const Place size = gather_items(matrix->job, brackets, &items) && items.count > 0
                           ? lay_out(items.items, items.count, &matrix->metadata.size)
                           : (Place){0, 0};
    Item *sorted = sort_items(matrix->job, items.items, items.count, size);
    array_free(&items);
    Maze *maze = NULL;
    if (sorted) {
        maze = has_sides(sorted) ? read_as_walls(matrix, sorted, size)
                                 : read_as_tiles(matrix, sorted, size, inference);
    }
    memory_free(sorted);
    return maze;
}
