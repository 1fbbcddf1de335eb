/* A teacher's scene as a dict. */
#include "tcl/binding.h"

static bool add_field(Call *call, Lesson *lesson, Tcl_Obj *key, Tcl_Obj *value)
{
    Text surplus = text_in(key);
    if (lesson_take_key(&surplus).length == 0 || surplus.length > 0) {
        return job_fail(&call->context.job, "bad-scene-key", text_excerpt(text_in(key)).text);
    }
    Tcl_DString utf8;
    Text rest = text_as_utf8(value, &utf8);
    bool ok = true;
    while (ok && rest.length > 0) {
        ok =
            lesson_add_line(&call->context.job, lesson, text_in(key), text_take_field(&rest, '\n'));
    }
    Tcl_DStringFree(&utf8);
    return ok;
}

static bool set_lesson(Call *call, Tcl_Obj *value)
{
    Arguments items = {0};
    Lesson lesson = {0};
    bool ok = maze_may_change(call) && get_list(call, value, &items) &&
              (items.count % 2 == 0 || job_fail(&call->context.job, "scene-key-without-text"));
    for (int i = 0; ok && i < items.count; i += 2) {
        ok = add_field(call, &lesson, items.at[i], items.at[i + 1]);
    }
    lesson_free(ok ? &call->maze->lesson : &lesson);
    if (ok) {
        call->maze->lesson = lesson;
    }
    return ok;
}

static Tcl_Obj *new_lesson(const Lesson *lesson)
{
    Tcl_Obj *fields = Tcl_NewDictObj();
    for (Text rest = lesson_text(lesson); rest.length > 0;) {
        Text line = text_take_field(&rest, '\n');
        Tcl_Obj *key = new_utf8(text_take_field(&line, ' '));
        Tcl_Obj *text = new_utf8(line);
        Tcl_Obj *earlier = NULL;
        Tcl_DictObjGet(NULL, fields, key, &earlier);
        if (earlier) {
            Tcl_AppendToObj(earlier, "\n", 1);
            Tcl_AppendObjToObj(earlier, text);
            discard(key);
            discard(text);
        } else {
            Tcl_DictObjPut(NULL, fields, key, text);
        }
    }
    return fields;
}

/* $maze scene ?dict? */
bool scene_method(Call *call, Arguments arguments)
{
    return (arguments.count == 0 || set_lesson(call, arguments.at[0])) &&
           call_returns(call, new_lesson(&call->maze->lesson));
}
