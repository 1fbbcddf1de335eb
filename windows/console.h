/* A console as a terminal is elsewhere: a channel of UTF-8 bytes that answers to -mode. */
#ifndef MAZEGEN_CONSOLE_H
#define MAZEGEN_CONSOLE_H

#include <tcl.h>
#include <windows.h>

/* Replaces those standard channels that are consoles. Call it before any of them is used. */
void console_adopt(void);

#endif
