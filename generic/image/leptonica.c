/* Keeping Leptonica quiet while we call it. */
#include "image/leptonica.h"

#include <allheaders.h>
#include <stdatomic.h>

static atomic_flag is_locked = ATOMIC_FLAG_INIT; /* held for a few instructions, so waiters spin */
static int users;
static l_int32 hosts_severity;

static void add_users(int count)
{
    while (atomic_flag_test_and_set(&is_locked)) {
    }
    if (users == 0) {
        hosts_severity = setMsgSeverity(L_SEVERITY_NONE);
    }
    users += count;
    if (users == 0) {
        setMsgSeverity(hosts_severity);
    }
    atomic_flag_clear(&is_locked);
}

void leptonica_begin(void)
{
    add_users(1);
}

void leptonica_end(void)
{
    add_users(-1);
}
