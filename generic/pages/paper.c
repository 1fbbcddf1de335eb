/* Laying out text with Pango, which shapes every script and falls back on other fonts. */
#include "pages/paper.h"

#include <pango/pangocairo.h>
#include <stdio.h>

#include "render/cairopen.h"

#define LINE_SPACING 1.12F

static void note_lacking(Paper *paper, uint32_t character)
{
    for (size_t i = 0; i < paper->lacking_count; i++) {
        if (paper->lacking[i] == character) {
            return;
        }
    }
    if (paper->lacking_count < MOST_LACKING) {
        paper->lacking[paper->lacking_count++] = character;
    }
}

/* Pango would draw a box with hairlines for each. */
static void blank_unknown_glyphs(Paper *paper, PangoLayout *layout)
{
    for (const GSList *line = pango_layout_get_lines(layout); line; line = line->next) {
        for (const GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
            for (int i = 0; i < glyphs->num_glyphs; i++) {
                PangoGlyph *glyph = &glyphs->glyphs[i].glyph;
                if (*glyph & PANGO_GLYPH_UNKNOWN_FLAG) {
                    note_lacking(paper, *glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
                    *glyph = PANGO_GLYPH_EMPTY;
                }
            }
        }
    }
}

typedef struct FittedText {
    PangoLayout *layout; /* owned */
    PangoRectangle extents;
    double scale; /* points a unit of Pango's */
} FittedText;

static FittedText lay_out_paragraph(Paper *paper, const Paragraph *paragraph)
{
    const Point room = box_size(paragraph->box);
    FittedText set = {
        layout_cache_lay_out(&paper->cache, paper->font, paragraph->is_bold, paragraph->text),
        {0},
        paragraph->size / LAYOUT_SIZE / PANGO_SCALE};
    pango_layout_set_alignment(set.layout, paragraph->alignment.x == 0.5 ? PANGO_ALIGN_CENTER
                                                                         : PANGO_ALIGN_LEFT);
    /* A ligature would spoil an id that is copied from the page. Those that a script needs stay. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
    pango_layout_set_attributes(set.layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_line_spacing(set.layout, LINE_SPACING);
    for (int tries = 0; tries < 100; tries++) {
        pango_layout_set_width(set.layout, (int)fmin(room.x / set.scale, INT32_MAX / 4));
        pango_layout_get_extents(set.layout, NULL, &set.extents);
        const bool is_one_line = pango_layout_get_line_count(set.layout) == 1;
        if (set.extents.width * set.scale <= room.x &&
            (is_one_line || set.extents.height * set.scale <= room.y)) {
            break;
        }
        set.scale *= 0.94;
    }
    return set;
}

double paragraph_width(Paper *paper, const Paragraph *paragraph)
{
    const FittedText set = lay_out_paragraph(paper, paragraph);
    g_object_unref(set.layout);
    return set.extents.width * set.scale;
}

void print_paragraph(Paper *paper, const Paragraph *paragraph)
{
    cairo_t *cairo = paper->cairo;
    const FittedText set = lay_out_paragraph(paper, paragraph);
    const Point room = box_size(paragraph->box);
    const Point middle = point_between(paragraph->box.low, paragraph->box.high, 0.5);
    const Point spare = {room.x - set.extents.width * set.scale,
                         room.y - set.extents.height * set.scale};
    blank_unknown_glyphs(paper, set.layout);
    cairo_save(cairo);
    cairo_translate(cairo, middle.x, middle.y);
    cairo_rotate(cairo, paragraph->angle);
    cairo_translate(cairo,
                    spare.x * paragraph->alignment.x - room.x / 2 - set.extents.x * set.scale,
                    spare.y * paragraph->alignment.y - room.y / 2 - set.extents.y * set.scale);
    cairo_scale(cairo, set.scale * PANGO_SCALE, set.scale * PANGO_SCALE);
    cairo_move_to(cairo, 0, 0);
    use_cairo_color(cairo, paragraph->color);
    pango_cairo_show_layout(cairo, set.layout);
    cairo_new_path(cairo);
    cairo_restore(cairo);
    g_object_unref(set.layout);
}

void print_panel(Paper *paper, Box box, double radius, Color color)
{
    const double xs[] = {box.high.x - radius, box.low.x + radius};
    const double ys[] = {box.high.y - radius, box.low.y + radius};
    for (unsigned corner = 0; corner < 4; corner++) {
        cairo_arc(paper->cairo, xs[(corner + 1) / 2 % 2], ys[corner / 2], radius,
                  corner * FULL_TURN / 4, (corner + 1) * FULL_TURN / 4);
    }
    use_cairo_color(paper->cairo, color);
    cairo_fill(paper->cairo);
}

bool paper_close(Paper *paper, Diagnostics *diagnostics)
{
    char list[16 * MOST_LACKING] = "";
    for (size_t i = 0, used = 0; i < paper->lacking_count; i++) {
        used += (size_t)snprintf(list + used, sizeof list - used, "U+%04X" LIST_SEPARATOR,
                                 (unsigned)paper->lacking[i]);
    }
    layout_cache_free(&paper->cache);
    return !diagnostics || paper->lacking_count == 0 ||
           diagnose(paper->job, diagnostics, "characters-not-in-fonts", list);
}

void list_fonts(void (*take)(void *context, const char *family), void *context)
{
    PangoFontFamily **families = NULL;
    int count = 0;
    pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
    for (int i = 0; i < count; i++) {
        take(context, pango_font_family_get_name(families[i]));
    }
    g_free((void *)families);
}
