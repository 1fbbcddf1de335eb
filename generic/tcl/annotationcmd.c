/* A teacher's scene as a dict. */
#include "tcl/binding.h"

static bool add_field(Call *call, Annotations *annotations, Tcl_Obj *key, Tcl_Obj *value)
{
    Text surplus = text_in(key);
    if (annotations_take_key(&surplus).length == 0 || surplus.length > 0) {
        return job_fail(&call->context.job, "bad-scene-key", text_excerpt(text_in(key)).text);
    }
    Tcl_DString utf8;
    Text rest = text_as_utf8(value, &utf8);
    bool ok = true;
    while (ok && rest.length > 0) {
        ok = annotations_add_line(&call->context.job, annotations, text_in(key),
                                  text_take_field(&rest, '\n'));
    }
    Tcl_DStringFree(&utf8);
    return ok;
}

static bool set_annotations(Call *call, Tcl_Obj *value)
{
    Arguments items = {0};
    Annotations annotations = {0};
    bool ok = maze_may_change(call) && get_list(call, value, &items) &&
              (items.count % 2 == 0 || job_fail(&call->context.job, "scene-key-without-text"));
    for (int i = 0; ok && i < items.count; i += 2) {
        ok = add_field(call, &annotations, items.at[i], items.at[i + 1]);
    }
    annotations_free(ok ? &call->maze->annotations : &annotations);
    if (ok) {
        call->maze->annotations = annotations;
    }
    return ok;
}

static Tcl_Obj *new_annotations(const Annotations *annotations)
{
    Tcl_Obj *fields = Tcl_NewDictObj();
    for (Text rest = annotations_text(annotations); rest.length > 0;) {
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
    return (arguments.count == 0 || set_annotations(call, arguments.at[0])) &&
           call_returns(call, new_annotations(&call->maze->annotations));
}
