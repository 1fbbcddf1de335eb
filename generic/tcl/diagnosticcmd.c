/* Diagnostics as Tcl dicts, and the command by which Tcl code makes and words them. */
#include <string.h>

#include "tcl/binding.h"

/* Splits a list of the engine's, or a cell. */
static Tcl_Obj *new_items(Text text, char separator)
{
    Tcl_Obj *items = Tcl_NewObj();
    while (text.length > 0) {
        list_add(items, new_utf8(text_take_field(&text, separator)));
    }
    return items;
}

static void add_tcl_text(Sentence *sentence, Tcl_Obj *text)
{
    Tcl_DString utf8;
    sentence_add(sentence, text_as_utf8(text, &utf8));
    Tcl_DStringFree(&utf8);
}

/* A list of the option and its value, which is also how a script would write them. */
static Tcl_Obj *new_option(Text option, const Text *value)
{
    Tcl_Obj *words = Tcl_NewObj();
    list_add(words, new_utf8(option));
    if (value) {
        const bool is_list = memchr(value->bytes, LIST_SEPARATOR[0], value->length);
        list_add(words, is_list ? new_items(*value, LIST_SEPARATOR[0]) : new_utf8(*value));
    }
    return words;
}

static void spell_for_tcl(void *context, Sentence *sentence, Text option, const Text *value)
{
    Tcl_Obj *words = new_option(option, value);
    add_tcl_text(sentence, words);
    discard(words);
}

Tcl_Obj *new_message(const Diagnostic *diagnostic)
{
    return new_text(diagnostic_text(diagnostic, &(Speller){spell_for_tcl, NULL}).text);
}

Tcl_Obj *new_diagnostic(const Diagnostic *diagnostic)
{
    static const char *const levels[] = {"note", "warning", "error"};
    Tcl_Obj *dict = Tcl_NewObj();
    dict_add(dict, "level", new_text(levels[mg_diagnostic_level(diagnostic)]));
    dict_add(dict, "code", new_text(diagnostic->message->code));
    dict_add(dict, "text", new_message(diagnostic));
    if (diagnostic->line > 0) {
        dict_add(dict, "line", new_count(diagnostic->line));
    }
    ValueName names[MAX_VALUES];
    const size_t count = message_value_names(diagnostic->message, names);
    const char *value = diagnostic->values;
    for (size_t i = 0; i < count; i++, value += strlen(value) + 1) {
        Tcl_DictObjPut(NULL, dict, new_utf8(names[i].name),
                       names[i].kind == '@'   ? new_items(text_of(value), ',')
                       : names[i].kind == '*' ? new_items(text_of(value), LIST_SEPARATOR[0])
                                              : new_text(value));
    }
    return dict;
}

Tcl_Obj *new_diagnostic_entry(const DiagnosticEntry *entry)
{
    Tcl_Obj *dict = new_diagnostic(&entry->diagnostic);
    if (entry->places.count > 0) {
        Tcl_Obj *cells = Tcl_NewObj();
        for (size_t i = 0; i < MIN(entry->places.count, MAX_PLACES); i++) {
            list_add(cells, new_place(entry->places.first[i]));
        }
        dict_add(dict, "cells", cells);
    }
    return dict;
}

Tcl_Obj *new_diagnostics(const Diagnostics *diagnostics)
{
    Tcl_Obj *list = Tcl_NewObj();
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        list_add(list, new_diagnostic_entry(diagnostics_at(diagnostics, i)));
    }
    return list;
}

/* NULL if the dict has no such key. */
static Tcl_Obj *value_at(Tcl_Obj *dict, Text key)
{
    Tcl_Obj *name = new_utf8(key);
    Tcl_Obj *value = NULL;
    Tcl_DictObjGet(NULL, dict, name, &value);
    discard(name);
    return value;
}

Tcl_Obj *new_warning_texts(Tcl_Obj *diagnostics)
{
    Tcl_Obj *texts = Tcl_NewObj();
    Tcl_Obj **dicts = NULL;
    Tcl_Size count = 0;
    Tcl_ListObjGetElements(NULL, diagnostics, &count, &dicts);
    for (Tcl_Size i = 0; i < count; i++) {
        if (!text_is(text_in(value_at(dicts[i], text_of("level"))), "note")) {
            list_add(texts, value_at(dicts[i], text_of("text")));
        }
    }
    return texts;
}

Tcl_Obj *new_messages(const Diagnostics *diagnostics)
{
    Tcl_Obj *dicts = new_diagnostics(diagnostics);
    Tcl_Obj *texts = new_warning_texts(dicts);
    discard(dicts);
    return texts;
}

/* The reverse of new_diagnostic, for one value. */
static Sentence value_as_text(Tcl_Obj *value, char kind)
{
    Sentence text = {""};
    Tcl_Obj **items = &value;
    Tcl_Size count = value != NULL;
    if (value && (kind == '@' || kind == '*')) {
        Tcl_ListObjGetElements(NULL, value, &count, &items);
    }
    for (Tcl_Size i = 0; i < count; i++) {
        add_tcl_text(&text, items[i]);
        sentence_add(&text, text_of(kind == '*' ? LIST_SEPARATOR : i + 1 < count ? "," : ""));
    }
    return text;
}

static bool get_message(Call *call, Tcl_Obj *code, const Message **message)
{
    const char *name = code ? Tcl_GetString(code) : "";
    *message = message_find(name);
    return *message || job_fail(&call->context.job, "unknown-code", name);
}

static bool get_diagnostic(Call *call, Tcl_Obj *code, Tcl_Obj *dict, Diagnostic *diagnostic)
{
    const Message *message;
    int64_t line = 0;
    if (!get_message(call, code, &message) || !message ||
        !get_integer(call, value_at(dict, text_of("line")), &line)) {
        return false;
    }
    ValueName names[MAX_VALUES];
    Sentence texts[MAX_VALUES];
    Value values[MAX_VALUES + 1] = {{0}};
    const size_t count = message_value_names(message, names);
    for (size_t i = 0; i < count; i++) {
        texts[i] = value_as_text(value_at(dict, names[i].name), names[i].kind);
        values[i] = value_of_string(texts[i].text);
    }
    *diagnostic = diagnostic_make(message->code, values);
    diagnostic->line = (uint64_t)line;
    return true;
}

/* diagnostic new code ?name value ...?: its dict. `line` and `file` may be among the names. */
static bool new_command(Call *call, Arguments arguments)
{
    Tcl_Obj *values = Tcl_NewListObj(arguments.count - 1, arguments.at + 1);
    Diagnostic diagnostic;
    const bool ok = get_diagnostic(call, arguments.at[0], values, &diagnostic);
    if (ok) {
        Tcl_Obj *dict = new_diagnostic(&diagnostic);
        Tcl_Obj *file = value_at(values, text_of("file"));
        if (file) {
            dict_add(dict, "file", file);
        }
        call_returns(call, dict);
    }
    discard(values);
    return ok;
}

/* diagnostic raise code ?name value ...?: fails as the engine would */
static bool raise_command(Call *call, Arguments arguments)
{
    Tcl_Obj *values = Tcl_NewListObj(arguments.count - 1, arguments.at + 1);
    Diagnostic diagnostic;
    if (get_diagnostic(call, arguments.at[0], values, &diagnostic)) {
        call->error_subject = value_at(values, text_of("file"));
        job_fail_with(&call->context.job, &diagnostic);
    }
    discard(values);
    return false;
}

/* Puts the option into a list, between the pieces of text before and after it. */
static void split_at_option(void *pieces, Sentence *sentence, Text option, const Text *value)
{
    list_add(pieces, new_text(sentence->text));
    list_add(pieces, new_option(option, value));
    sentence->text[0] = '\0';
}

/* diagnostic fill dict pattern: texts, with an option and its value between each two */
static bool fill_command(Call *call, Arguments arguments)
{
    Tcl_Obj *dict = arguments.at[0];
    Diagnostic diagnostic;
    if (!get_diagnostic(call, value_at(dict, text_of("code")), dict, &diagnostic)) {
        return false;
    }
    Sentence pattern = {""};
    Sentence rest = {""};
    Tcl_Obj *pieces = Tcl_NewObj();
    add_tcl_text(&pattern, arguments.at[1]);
    diagnostic_fill(&diagnostic, pattern.text, &(Speller){split_at_option, pieces}, &rest);
    list_add(pieces, new_text(rest.text));
    return call_returns(call, pieces);
}

/* diagnostic row code: its `text`, `remedy`, `doubt`, and the kind of each of its `values` */
static bool row_command(Call *call, Arguments arguments)
{
    const Message *message;
    if (!get_message(call, arguments.at[0], &message) || !message) {
        return false;
    }
    ValueName names[MAX_VALUES];
    const size_t count = message_value_names(message, names);
    Tcl_Obj *values = Tcl_NewObj();
    for (size_t i = 0; i < count; i++) {
        list_add(values, new_utf8(names[i].name));
        list_add(values, new_text((const char[]){names[i].kind, '\0'}));
    }
    Tcl_Obj *row = Tcl_NewObj();
    dict_add(row, "text", new_text(message->text));
    dict_add(row, "remedy", new_text(message->remedy ? message->remedy : ""));
    dict_add(row, "doubt", Tcl_NewBooleanObj(message->level == LEVEL_DOUBT));
    dict_add(row, "values", values);
    return call_returns(call, row);
}

/* diagnostic codes */
static bool codes_command(Call *call, Arguments arguments)
{
    Tcl_Obj *codes = Tcl_NewObj();
    for (const Message *message = MESSAGES; message->code; message++) {
        list_add(codes, new_text(message->code));
    }
    return call_returns(call, codes);
}

const Method DIAGNOSTIC[] = {
    {"codes", codes_command, NULL, 0, 0, 0},
    {"fill", fill_command, "dict pattern", 2, 2, 0},
    {"new", new_command, "code ?name value ...?", 1, ANY_NUMBER, 0},
    {"raise", raise_command, "code ?name value ...?", 1, ANY_NUMBER, 0},
    {"row", row_command, "code", 1, 1, 0},
    {NULL, NULL, NULL, 0, 0, 0},
};
