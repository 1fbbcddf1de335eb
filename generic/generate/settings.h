/* The options of a recipe that are one number each. A row gives both a Tcl option and an id's key.
 */
#ifndef MAZEGEN_SETTINGS_H
#define MAZEGEN_SETTINGS_H

#include "generate/generate.h"

typedef enum SettingKind {
    SETTING_COUNT,  /* from `least` to `most` */
    SETTING_SHARE,  /* from 0 to WHOLE */
    SETTING_SWITCH, /* 0 or 1 */
    SETTING_CHOICE, /* an index into `choices` */
} SettingKind;

typedef struct Setting {
    const char *option; /* its key in an id is this without the dash */
    const char *what;   /* in a message */
    size_t field;       /* the offset of a uint32_t in Recipe */
    SettingKind kind;
    uint32_t usual, least, most;
    const char *const *choices; /* ends with NULL */
    size_t row_size; /* if not 0, `choices` is a table of rows this long that begin with a name */
    bool is_for_open_grid; /* and so not for a generator */
    bool is_for_any_grid;
} Setting;

enum { MAX_SETTINGS = 24 };
extern const Setting SETTINGS[MAX_SETTINGS + 1]; /* in an id's order; ends with a NULL option */

static inline size_t setting_row_size(const Setting *setting)
{
    return setting->row_size ? setting->row_size : sizeof *setting->choices;
}

static inline const char *setting_choice(const Setting *setting, uint32_t index)
{
    return *(const char *const *)((const char *)setting->choices +
                                  index * setting_row_size(setting));
}

static inline uint32_t setting_get(const Setting *setting, const Recipe *recipe)
{
    return *(const uint32_t *)((const char *)recipe + setting->field);
}

static inline void setting_set(const Setting *setting, Recipe *recipe, uint32_t value)
{
    *(uint32_t *)((char *)recipe + setting->field) = value;
}

#endif
