/* Lists of notes and warnings. */
#include "base/diagnostics.h"

#include <string.h>

bool diagnostics_add(Job *job, Diagnostics *diagnostics, const Places *places, uint64_t line,
                     const char *code, const Value *values)
{
    Remark *remark = array_extend(job, &diagnostics->list, 1, sizeof *remark);
    if (remark) {
        *remark = (Remark){.diagnostic = diagnostic_make(code, values)};
        remark->diagnostic.line = line;
        remark->places = places ? *places : (Places){0};
    }
    return remark != NULL;
}

bool diagnostics_append(Job *job, Diagnostics *diagnostics, const Diagnostics *more)
{
    const size_t count = more->list.count;
    Remark *added = count ? array_extend(job, &diagnostics->list, count, sizeof *added) : NULL;
    if (added) {
        memcpy(added, more->list.items, count * sizeof *added);
    }
    return added || count == 0;
}

const Remark *diagnostics_find(const Diagnostics *diagnostics, const char *code)
{
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        if (diagnostic_is(&diagnostics_at(diagnostics, i)->diagnostic, code)) {
            return diagnostics_at(diagnostics, i);
        }
    }
    return NULL;
}

bool diagnostics_copy(Job *job, Diagnostics *copy, const Diagnostics *diagnostics)
{
    const size_t count = diagnostics->list.count;
    Remark *items =
        count > 0 ? memory_copy(job, diagnostics->list.items, count, sizeof *items) : NULL;
    copy->list = items ? (Array){items, count, count} : (Array){0};
    return copy->list.count == count;
}

void diagnostics_free(Diagnostics *diagnostics)
{
    array_free(&diagnostics->list);
}
