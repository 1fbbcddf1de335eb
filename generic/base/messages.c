/* The table of all that the engine can say. `Message` in diagnostic.h explains a row. */
#include <string.h>

#include "base/diagnostic.h"

#define NOTE LEVEL_NOTE, STATUS_OK
#define WARNING LEVEL_WARNING, STATUS_OK
#define DOUBT LEVEL_DOUBT, STATUS_FORMAT
#define FAILS(status) LEVEL_ERROR, STATUS_##status

/* A row without a remedy ends early. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

const Message MESSAGES[] = {
#include "base/messages/arguments.def"
#include "base/messages/configs.def"
#include "base/messages/edit.def"
#include "base/messages/generate.def"
#include "base/messages/maps.def"
#include "base/messages/maze.def"
#include "base/messages/output.def"
#include "base/messages/pictures.def"
#include "base/messages/programs.def"
#include "base/messages/system.def"
#include "base/messages/text.def"
    {NULL},
};

const Message *message_find(const char *code)
{
    const Message *message = MESSAGES;
    while (message->code && strcmp(message->code, code) != 0) {
        message++;
    }
    return message->code ? message : NULL;
}
