/* The table of all that the engine can say. `Message` in diagnostic.h explains a row. */
#include <string.h>

#include "core/diagnostic.h"

#define NOTE LEVEL_NOTE, STATUS_OK
#define WARNING LEVEL_WARNING, STATUS_OK
#define DOUBT LEVEL_DOUBT, STATUS_FORMAT
#define FAILS(status) LEVEL_ERROR, STATUS_##status

/* A row without a remedy ends early. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

const Message MESSAGES[] = {
#include "core/messages/arguments.def"
#include "core/messages/configs.def"
#include "core/messages/edit.def"
#include "core/messages/generate.def"
#include "core/messages/maps.def"
#include "core/messages/maze.def"
#include "core/messages/output.def"
#include "core/messages/pictures.def"
#include "core/messages/programs.def"
#include "core/messages/system.def"
#include "core/messages/text.def"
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
