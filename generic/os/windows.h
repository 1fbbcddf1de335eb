/* What the two halves of system.h share on Windows. */
#ifndef MAZEGEN_WINDOWS_H
#define MAZEGEN_WINDOWS_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "os/system.h"

/* Passes the system's last error on to errno, and returns false. */
bool windows_fail(void);

#endif
