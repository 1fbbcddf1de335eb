/*
 * Leptonica prints its errors, and has one switch for that in the whole process. It is off only
 * while some thread is between these two calls, and then gets the host's setting back.
 */
#ifndef MAZEGEN_LEPTONICA_H
#define MAZEGEN_LEPTONICA_H

void leptonica_begin(void);
void leptonica_end(void);

#endif
