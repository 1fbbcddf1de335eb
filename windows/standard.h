/* The standard channels as they are on POSIX: plain bytes, which a console takes as UTF-8. */
#ifndef MAZEGEN_STANDARD_H
#define MAZEGEN_STANDARD_H

#include <tcl.h>
#include <windows.h>

/* Call it before any of them is used. A console answers to -mode, as a terminal does. */
void standard_channels_open(void);

#endif
