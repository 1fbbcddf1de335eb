/* The shapes that there are. */
#ifndef MAZEGEN_SHAPES_H
#define MAZEGEN_SHAPES_H

#include "base/text.h"
#include "grid/shape.h"

extern const Shape *const SHAPES[]; /* ends with NULL */

/* NULL if there is none. */
static inline const Shape *shape_named(Text name)
{
    const Shape *const *shape = SHAPES;
    while (*shape && !text_is(name, (*shape)->name)) {
        shape++;
    }
    return *shape;
}

/* Writes the names of the shapes that have all of `traits`, as "a, b, or c". */
static inline void shapes_list(char *list, size_t size, unsigned traits)
{
    size_t count = 0;
    for (size_t i = 0; SHAPES[i]; i++) {
        count += shape_has(SHAPES[i], traits);
    }
    list[0] = '\0';
    for (size_t i = 0, listed = 0; SHAPES[i]; i++) {
        if (shape_has(SHAPES[i], traits)) {
            text_list_choice(list, size, SHAPES[i]->name, listed++, count);
        }
    }
}

#endif
