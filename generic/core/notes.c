/* Lists of warnings. */
#include "core/notes.h"

#include <stdarg.h>
#include <stdio.h>

bool notes_add(Job *job, Notes *notes, const char *kind, const Places *places, const char *format,
               ...)
{
    Note *note = array_extend(job, &notes->list, 1, sizeof *note);
    if (!note) {
        return false;
    }
    *note = (Note){.kind = kind};
    if (places) {
        note->places = *places;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note->message, sizeof note->message, format, arguments);
    va_end(arguments);
    return true;
}

bool notes_copy(Job *job, Notes *copy, const Notes *notes)
{
    const size_t count = notes->list.count;
    Note *items = count > 0 ? memory_copy(job, notes->list.items, count, sizeof *items) : NULL;
    copy->list = items ? (Array){items, count, count} : (Array){0};
    return copy->list.count == count;
}

void notes_free(Notes *notes)
{
    array_free(&notes->list);
}
