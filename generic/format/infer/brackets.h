/*
 * The lists and named values of a text in brackets. JSON, Python, NumPy, C and MATLAB differ only
 * in what this passes over, so no parser for any one of them would do.
 */
#ifndef MAZEGEN_BRACKETS_H
#define MAZEGEN_BRACKETS_H

#include "format/infer/textfile.h"

/* A name with a word, a string, or the inside of a list that holds no list. */
typedef struct Field {
    Text name;
    Line value;
    bool is_list;
    uint32_t list, item; /* number the list of objects and the object that it lies in; 0 for none */
} Field;

/* Lists or strings that stand side by side in one list. */
typedef struct Table {
    Text name;           /* may be empty */
    size_t first, count; /* in `rows` */
    size_t bytes;
    bool is_of_strings;
} Table;

typedef struct Brackets {
    Array fields; /* of Field */
    Array tables; /* of Table */
    Array rows;   /* of Line: the inside of each list or string */
} Brackets;

/* The results point into the file, whose comments become blanks. Call brackets_free in any case. */
bool brackets_scan(Brackets *brackets, TextFile *file);
void brackets_free(Brackets *brackets);

/* The first with that name, or NULL. */
const Field *brackets_field(const Brackets *brackets, const char *name);
const Table *brackets_table(const Brackets *brackets, const char *name);

static inline const Line *brackets_row(const Brackets *brackets, const Table *table, size_t index)
{
    return (const Line *)brackets->rows.items + table->first + index;
}

/* How many bytes of a file's head lie within brackets that hold lists or strings. */
size_t brackets_score(Text head);

#endif
