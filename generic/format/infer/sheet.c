/* Numbering the cells of a sheet's rows. */
#include "format/infer/sheet.h"

#include <stdio.h>
#include <string.h>

#include "format/infer/symbolweights.h"

bool sheet_add_row(Sheet *sheet, Line row)
{
    Line *slot = array_extend(sheet->job, &sheet->rows, 1, sizeof row);
    if (slot) {
        *slot = row;
    }
    return slot != NULL;
}

static bool number_cell(Sheet *sheet, const Line *row, const Name *name, uint8_t *tile)
{
    if ((uint8_t)name->text[0] < ' ' || name->text[0] == 0x7F) {
        char digits[3];
        snprintf(digits, sizeof digits, "%02X", (uint8_t)name->text[0]);
        return job_fail_at_line(sheet->job, row->number, "row-control-character", digits);
    }
    const unsigned symbol = alphabet_add(&sheet->alphabet, name);
    *tile = (uint8_t)symbol;
    return symbol < MAX_NAMES ||
           job_fail_at_line(sheet->job, row->number, "too-many-symbols", MAX_NAMES);
}

/* `known` has for each byte that was met before its symbol plus 1, which spares most look-ups. */
static bool number_row(Sheet *sheet, const Line *row, uint8_t *tiles, uint16_t known[256])
{
    Text rest = row->text;
    Name name;
    for (size_t x = 0; x < sheet->indent; x++) {
        cut_take(sheet->cut, &rest, &name);
    }
    const Text marks = text_trim(rest);
    if (sheet->cut == CUT_CHARACTERS && memchr(marks.bytes, '\t', marks.length)) {
        return job_fail_at_line(sheet->job, row->number, "row-tab");
    }
    const size_t width = sheet->width;
    const size_t stride = cut_stride(sheet->cut, rest);
    const size_t quick = stride ? MIN((rest.length + stride - 1) / stride, width) : 0;
    for (size_t x = 0; x < quick; x++) {
        const uint8_t byte = (uint8_t)rest.bytes[x * stride];
        if (RARELY(!known[byte])) {
            cut_take(CUT_CHARACTERS, &(Text){rest.bytes + x * stride, 1}, &name);
            if (!number_cell(sheet, row, &name, &tiles[x])) {
                return false;
            }
            known[byte] = (uint16_t)(tiles[x] + 1);
        }
        tiles[x] = (uint8_t)(known[byte] - 1);
    }
    rest.length *= quick == 0;
    for (size_t x = quick; x < width; x++) {
        if (!cut_take(sheet->cut, &rest, &name)) {
            name = (Name){" "};
        }
        if (!number_cell(sheet, row, &name, &tiles[x])) {
            return false;
        }
    }
    return true;
}

static void count_symbols(Sheet *sheet)
{
    /* In four tables by turns, since a run of one symbol would make each step wait for the last. */
    uint32_t counts[4][MAX_NAMES] = {{0}};
    const size_t cells = sheet->width * sheet->rows.count;
    for (size_t i = 0; i < cells && job_pace(sheet->job, i, 1, 1); i++) {
        counts[i % 4][sheet->tiles[i]]++;
    }
    for (unsigned i = 0; i < MAX_NAMES; i++) {
        sheet->symbols[i] =
            (Symbol){counts[0][i] + counts[1][i] + counts[2][i] + counts[3][i], MEANS_UNKNOWN};
    }
}

static unsigned commonest_wall(const Sheet *sheet)
{
    unsigned best = MAX_NAMES;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        if (wall_custom(sheet_name(sheet, i)) > 0 &&
            (best == MAX_NAMES || sheet->symbols[i].count > sheet->symbols[best].count)) {
            best = i;
        }
    }
    return best;
}

/* Whether a symbol always fills whole groups of `size` characters, as in "██  ██". */
static bool comes_in_groups(const Sheet *sheet, unsigned symbol, size_t size)
{
    const size_t cells = sheet->width * sheet->rows.count;
    bool all = sheet->width % size == 0 && sheet->width >= 3 * size;
    for (size_t i = 0; all && i < cells; i++) {
        all = (sheet->tiles[i] == symbol) == (sheet->tiles[i - i % size] == symbol);
    }
    return all;
}

/* Whether every second column is blank, as in "# #   #". */
static bool is_spaced_out(const Sheet *sheet, unsigned blank)
{
    const size_t blanks = blank < MAX_NAMES ? sheet->symbols[blank].count : 0;
    bool all = sheet->width >= 5 && 5 * blanks < 4 * sheet->width * sheet->rows.count;
    for (size_t y = 0; all && y < sheet->rows.count; y++) {
        for (size_t x = 1; all && x < sheet->width; x += 2) {
            all = sheet->tiles[y * sheet->width + x] == blank;
        }
    }
    return all;
}

/* A character is about half as wide as high, so many programs print two or three for a cell. */
static size_t characters_in_a_cell(const Sheet *sheet, unsigned blank)
{
    const unsigned wall = commonest_wall(sheet);
    if (sheet->cut != CUT_CHARACTERS || sheet->rows.count < 3) {
        return 1;
    }
    if (is_spaced_out(sheet, blank)) {
        return 2;
    }
    if (wall == MAX_NAMES || usual_meaning(sheet_name(sheet, wall)) == MEANS_WALL) {
        return 1;
    }
    return comes_in_groups(sheet, wall, 2) ? 2 : comes_in_groups(sheet, wall, 3) ? 3 : 1;
}

/* A cell takes the rarest of its characters, which is its marker if it has one. */
static void merge_characters(Sheet *sheet, size_t size, unsigned blank)
{
    const size_t wide = sheet->width;
    sheet->width = (wide + size - 1) / size;
    uint8_t *merged = sheet->tiles;
    for (size_t y = 0; y < sheet->rows.count; y++) {
        for (size_t x = 0; x < wide; x += size) {
            const uint8_t *group = sheet->tiles + y * wide + x;
            uint8_t rarest = group[0];
            for (size_t i = 1; i < size && x + i < wide; i++) {
                if (rarest == blank || (group[i] != blank && sheet->symbols[group[i]].count <
                                                                 sheet->symbols[rarest].count)) {
                    rarest = group[i];
                }
            }
            *merged++ = rarest;
        }
    }
    count_symbols(sheet);
}

bool sheet_number_cells(Sheet *sheet)
{
    Job *job = sheet->job;
    const int32_t height = (int32_t)MIN(sheet->rows.count, MAX_SIDE + 1);
    Grid trial;
    /* Up to three characters may prove to be one cell; the maze itself is checked later. */
    const size_t fewest = sheet->cut == CUT_CHARACTERS ? (sheet->width + 2) / 3 : sheet->width;
    if (!grid_lay_out(job, &trial, &SQUARE, (int64_t)fewest, height)) {
        return false;
    }
    sheet->tiles = memory_take(job, sheet->width, (size_t)height);
    uint16_t known[256] = {0};
    for (int32_t y = 0; sheet->tiles && y < height; y++) {
        if (!number_row(sheet, sheet_row(sheet, (size_t)y), sheet->tiles + (size_t)y * sheet->width,
                        known) ||
            !job_pace_rows(job, y, height, (int32_t)sheet->width)) {
            return false;
        }
    }
    if (!sheet->tiles) {
        return false;
    }
    count_symbols(sheet);
    const unsigned blank = alphabet_find(&sheet->alphabet, &(Name){" "});
    const size_t size = characters_in_a_cell(sheet, blank);
    if (size > 1) {
        merge_characters(sheet, size, blank);
        diagnose(job, &sheet->diagnostics, "wide-cells", size);
    }
    return job->status == STATUS_OK;
}

bool sheet_lay_blocks(const Sheet *sheet, Grid *grid)
{
    uint8_t bytes[MAX_NAMES];
    for (unsigned i = 0; i < MAX_NAMES; i++) {
        bytes[i] = sheet->symbols[i].meaning == MEANS_WALL ? CELL_BLOCK : 0;
    }
    const size_t width = sheet->width;
    for (int32_t y = 0; y < grid->height; y++) {
        const uint8_t *tiles = sheet->tiles + (size_t)y * width;
        uint8_t *cells = grid_row(grid, y);
        for (size_t x = 0; x < width; x++) {
            cells[x] = bytes[tiles[x]];
        }
        if (!job_pace_rows(sheet->job, y, grid->height, grid->width)) {
            return false;
        }
    }
    return grid_open_all(sheet->job, grid);
}

void sheet_walk_border(const Sheet *sheet, void (*visit)(void *context, Place place), void *context)
{
    const int32_t right = (int32_t)sheet->width - 1;
    const int32_t bottom = (int32_t)sheet->rows.count - 1;
    for (int32_t x = 0; x <= right; x++) {
        visit(context, (Place){x, 0});
    }
    for (int32_t y = 1; y <= bottom; y++) {
        visit(context, (Place){right, y});
    }
    for (int32_t x = right - 1; x >= 0 && bottom > 0; x--) {
        visit(context, (Place){x, bottom});
    }
    for (int32_t y = bottom - 1; y > 0 && right > 0; y--) {
        visit(context, (Place){0, y});
    }
}

void sheet_free(Sheet *sheet)
{
    array_free(&sheet->rows);
    diagnostics_free(&sheet->diagnostics);
    memory_free(sheet->tiles);
}
