#include "text/font/file.h"

#include FT_COLOR_H
#include FT_MODULE_H

#include "text/font/library.h"

enum { SPARE_BYTES = 4096 };

static bool keep_spares(rasterizer *shared)
{
    for (; shared->spare_count < COUNT_OF(shared->spares); shared->spare_count++) {
        shared->spares[shared->spare_count] = gesso__alloc(shared->allocator, SPARE_BYTES, 1);
        if (!shared->spares[shared->spare_count]) {
            return false;
        }
    }
    return true;
}

static void *reallocate(FT_Memory memory, long old_size, long size, void *block)
{
    (void)old_size;
    rasterizer *shared = memory->user;
    void *resized = gesso__realloc(shared->allocator, block, (size_t)size, 1);
    if (!resized && !block && size <= SPARE_BYTES && shared->spare_count > 0) {
        return shared->spares[--shared->spare_count];
    }
    shared->ran_out = shared->ran_out || !resized;
    return resized;
}

static void *allocate(FT_Memory memory, long size)
{
    return reallocate(memory, 0, size, NULL);
}

static void release(FT_Memory memory, void *block)
{
    gesso__free(((rasterizer *)memory->user)->allocator, block);
}

void gesso__rasterizer_destroy(gesso_context *ui, rasterizer *shared)
{
    if (shared) {
        FT_Done_Library(shared->freetype);
        while (shared->spare_count > 0) {
            gesso__free(&ui->allocator, shared->spares[--shared->spare_count]);
        }
        hb_buffer_destroy(shared->pair);
        gesso__field_scratch_free(&shared->field);
        gesso__free(&ui->allocator, shared);
    }
}

static rasterizer *rasterizer_of(gesso_context *ui)
{
    if (ui->fonts->rasterizer) {
        return ui->fonts->rasterizer;
    }
    rasterizer *shared = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *shared);
    if (!shared) {
        return NULL;
    }
    shared->memory = (struct FT_MemoryRec_){shared, allocate, release, reallocate};
    shared->allocator = shared->field.allocator = &ui->allocator;
    shared->pair = hb_buffer_create();
    if (FT_New_Library(&shared->memory, &shared->freetype) == 0) {
        FT_Add_Default_Modules(shared->freetype);
    }
    if (!shared->freetype || shared->ran_out) {
        gesso__rasterizer_destroy(ui, shared);
        return NULL;
    }
    ui->fonts->rasterizer = shared;
    return shared;
}

// A big-endian number of the file, or 0 past its end.
static uint64_t number_at(const gesso_font_info *info, uint64_t at, uint32_t bytes)
{
    uint64_t number = 0;
    for (uint32_t i = 0; i < bytes && at + bytes <= info->size; i++) {
        number = number << 8 | ((const uint8_t *)info->bytes)[at + i];
    }
    return number;
}

// The libraries pass over a table that the file has lost, and its glyphs would then be blank without a word.
static const char *check_directory(const gesso_font_info *info)
{
    static const char cut[] = "is cut short; copy or download it again";
    uint64_t kind = number_at(info, 0, 4);
    if (kind == HB_TAG('w', 'O', 'F', 'F') || kind == HB_TAG('w', 'O', 'F', '2')) {
        return "is a WOFF file; convert it to TTF or OTF";
    }
    bool is_collection = kind == HB_TAG('t', 't', 'c', 'f');
    if (!is_collection && kind != 0x10000 && kind != HB_TAG('O', 'T', 'T', 'O') && kind != HB_TAG('t', 'r', 'u', 'e')) {
        return info->size ? "is not a TTF, OTF or TTC file" : "is an empty file";
    }
    if (info->size < 16 || info->size > INT32_MAX) {
        return info->size < 16 ? cut : "is larger than the limit of 2 GiB";
    }
    if (info->face_index < 0 || (uint64_t)info->face_index >= (is_collection ? number_at(info, 8, 4) : 1)) {
        return "has no face of that index";
    }
    uint64_t start = is_collection ? number_at(info, 12 + 4 * (uint64_t)info->face_index, 4) : 0;
    uint64_t end = start + 12 + 16 * number_at(info, start + 4, 2);
    for (uint64_t row = start + 12; row < end; row += 16) {
        if (number_at(info, row + 8, 4) + number_at(info, row + 12, 4) > info->size) {
            return cut;
        }
    }
    return end > info->size ? cut : NULL;
}

static bool open_shaper(font_file *file, const gesso_font_info *info)
{
    hb_blob_t *blob = hb_blob_create(info->bytes, (unsigned)info->size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, (unsigned)info->face_index);
    file->shaper = hb_font_create(face);
    file->to_font_units = info->face.point_size / (float)hb_face_get_upem(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return file->shaper != hb_font_get_empty();
}

static gesso_box ink_in_file(const font_file *file, uint32_t index)
{
    hb_glyph_extents_t extents;
    if (!hb_font_get_glyph_extents(file->shaper, index, &extents) || extents.width == 0 || extents.height == 0) {
        return BOX_EMPTY;
    }
    float unit = file->to_font_units;
    float left = (float)extents.x_bearing;
    float top = (float)extents.y_bearing;
    return box_with_point(box_with_point(BOX_EMPTY, left * unit, top * unit), (left + (float)extents.width) * unit,
                          (top + (float)extents.height) * unit);
}

void gesso__measure_file_glyph(font_glyph *glyph)
{
    const font_file *file = glyph->font->file;
    gesso_box ink = ink_in_file(file, glyph->file_index);
    glyph->is_color = glyph->font->has_color && FT_HAS_FIXED_SIZES(file->face);
    FT_LayerIterator layers = {0};
    for (FT_UInt layer, color; FT_Get_Color_Glyph_Layer(file->face, glyph->file_index, &layer, &color, &layers);) {
        ink = box_union(ink, ink_in_file(file, layer));
        glyph->is_color = true;
    }
    ink = box_is_empty(ink) ? (gesso_box){0} : ink;
    glyph->design_advance = (float)hb_font_get_glyph_h_advance(file->shaper, glyph->file_index) * file->to_font_units;
    glyph->metrics = (gesso_glyph_metrics){ink.max_x - ink.min_x, ink.max_y - ink.min_y, ink.min_x, ink.max_y,
                                           glyph->design_advance};
}

// The character's metrics, or else the guess.
static gesso_glyph_metrics sample(font_asset *font, uint32_t code, gesso_glyph_metrics guess)
{
    font_glyph glyph = {.font = font, .metrics = guess};
    if (hb_font_get_nominal_glyph(font->file->shaper, code, &glyph.file_index)) {
        gesso__measure_file_glyph(&glyph);
    }
    return glyph.metrics;
}

static void measure_face(font_asset *font)
{
    const font_file *file = font->file;
    gesso_face_metrics *face = &font->info.face;
    float unit = file->to_font_units;
    float em = face->point_size;
    hb_font_extents_t extents;
    hb_font_get_extents_for_direction(file->shaper, HB_DIRECTION_LTR, &extents);
    face->ascent = face->superscript_offset = (float)extents.ascender * unit;
    face->descent = face->subscript_offset = (float)extents.descender * unit;
    face->line_height = face->ascent - face->descent + (float)extents.line_gap * unit;
    face->superscript_size = face->subscript_size = 0.5F;
    face->cap_line = sample(font, 'H', (gesso_glyph_metrics){.bearing_y = 0.7F * em}).bearing_y;
    face->mean_line = sample(font, 'x', (gesso_glyph_metrics){.bearing_y = 0.5F * em}).bearing_y;
    face->tab_width = sample(font, ' ', (gesso_glyph_metrics){.advance = 0.25F * em}).advance;
    face->strikethrough_offset = face->mean_line / 2.5F;
    bool has_underline = file->face->underline_thickness > 0;
    face->underline_offset = has_underline ? (float)file->face->underline_position * unit : -0.12F * em;
    face->underline_thickness = has_underline ? (float)file->face->underline_thickness * unit : 0.06F * em;
}

static FT_Int largest_strike(FT_Face face)
{
    FT_Int largest = 0;
    for (FT_Int i = 1; i < face->num_fixed_sizes; i++) {
        largest = face->available_sizes[i].y_ppem > face->available_sizes[largest].y_ppem ? i : largest;
    }
    return largest;
}

static FT_Error open_face(rasterizer *shared, const gesso_font_info *info, FT_Face *face)
{
    shared->ran_out = false;
    FT_Error error = FT_New_Memory_Face(shared->freetype, info->bytes, (FT_Long)info->size, info->face_index, face);
    if (!error && FT_HAS_COLOR(*face) && FT_HAS_FIXED_SIZES(*face)) {
        error = FT_Select_Size(*face, largest_strike(*face));
    }
    return shared->ran_out ? FT_Err_Out_Of_Memory : error;
}

static bool replace_face(rasterizer *shared, font_asset *font)
{
    FT_Face fresh = NULL;
    if (open_face(shared, &font->info, &fresh) != 0) {
        FT_Done_Face(fresh);
        return false;
    }
    FT_Done_Face(font->file->face);
    font->file->face = fresh;
    font->file->pixel_size = 0;
    return true;
}

FT_Error gesso__load_into_slot(const font_glyph *glyph, int32_t size, int32_t flags)
{
    font_file *file = glyph->font->file;
    rasterizer *shared = file->rasterizer;
    if ((file->is_spoiled && !replace_face(shared, glyph->font)) || (size != 0 && !keep_spares(shared))) {
        return FT_Err_Out_Of_Memory;
    }
    shared->ran_out = false;
    FT_Error error = 0;
    if (size != 0 && size != file->pixel_size) {
        error = FT_Set_Pixel_Sizes(file->face, 0, (FT_UInt)size);
        file->pixel_size = error ? 0 : size;
    }
    error = error ? error : FT_Load_Glyph(file->face, glyph->file_index, flags);
    file->is_spoiled = shared->ran_out;
    return shared->ran_out ? FT_Err_Out_Of_Memory : error;
}

bool gesso__open_font_file(gesso_context *ui, font_asset *font, const char **problem)
{
    const gesso_font_info *info = &font->info;
    *problem = check_directory(info);
    rasterizer *shared = *problem ? NULL : rasterizer_of(ui);
    font_file *file = font->file = shared ? gesso__alloc_zeroed(&ui->allocator, 1, sizeof *file) : NULL;
    if (!file) {
        return false;
    }
    file->rasterizer = shared;
    if (open_face(shared, info, &file->face) != 0) {
        *problem = shared->ran_out ? NULL : "is damaged: its tables cannot be read";
        return false;
    }
    font->info.is_bold = (file->face->style_flags & FT_STYLE_FLAG_BOLD) != 0;
    font->info.is_italic = (file->face->style_flags & FT_STYLE_FLAG_ITALIC) != 0;
    font->has_color = FT_HAS_COLOR(file->face);
    if (!FT_IS_SCALABLE(file->face) && !(font->has_color && FT_HAS_FIXED_SIZES(file->face))) {
        *problem = "has neither outlines nor colour pictures";
        return false;
    }
    if (!open_shaper(file, info)) {
        return false;
    }
    if (info->face.line_height == 0) {
        measure_face(font);
    }
    return true;
}

void gesso__close_font_file(gesso_context *ui, font_file *file)
{
    if (file) {
        hb_font_destroy(file->shaper);
        FT_Done_Face(file->face);
        gesso__free(&ui->allocator, file);
    }
}

struct hb_font_t *gesso__shaping_font(gesso_context *ui, font_asset *font, float *to_font_units)
{
    (void)ui;
    *to_font_units = font->file ? font->file->to_font_units : 0;
    return font->file ? font->file->shaper : NULL;
}
