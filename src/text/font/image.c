// Pictures made from a glyph's outline.
#include "text/font/image.h"

#include "text/font/file.h"
#include FT_OUTLINE_H

#include "text/font/library.h"

bool gesso__size_image(gesso_context *ui, glyph_image *image, gesso_box box, size_t texel_size)
{
    const float far = 1e6F;
    image->left = (int32_t)clamp_float(floorf(box.min_x), -far, far);
    image->top = (int32_t)clamp_float(ceilf(box.max_y), -far, far);
    float width = ceilf(box.max_x) - (float)image->left;
    float height = (float)image->top - floorf(box.min_y);
    bool fits = width > 0 && height > 0 && width <= LARGEST_IMAGE && height <= LARGEST_IMAGE;
    image->width = fits ? (int32_t)width : 0;
    image->height = fits ? (int32_t)height : 0;
    size_t size = (size_t)image->width * (size_t)image->height * texel_size;
    if (!ARRAY_RESERVE(&ui->allocator, image->texels, size + 1)) {
        return false;
    }
    memset(image->texels.items, 0, size);
    return true;
}

static FT_Outline *outline_of(const font_glyph *glyph)
{
    return &glyph->font->file->face->glyph->outline;
}

static FT_Error load_unscaled(const font_glyph *glyph)
{
    return gesso__load_into_slot(glyph, 0, FT_LOAD_NO_SCALE | FT_LOAD_NO_BITMAP);
}

// Turns an outline into straight edges, in the texels of an image.
typedef struct flattener {
    field_scratch *scratch;
    float scale;
    gesso_vec2 origin, pen;
} flattener;

static gesso_vec2 in_texels(const flattener *state, const FT_Vector *point)
{
    return (gesso_vec2){state->origin.x + (float)point->x * state->scale,
                        state->origin.y - (float)point->y * state->scale};
}

static int add_edge(flattener *state, gesso_vec2 to)
{
    field_edge edge = {state->pen, to};
    state->pen = to;
    return ARRAY_PUSH(state->scratch->allocator, state->scratch->edges, edge) ? 0 : FT_Err_Out_Of_Memory;
}

static int move_to(const FT_Vector *to, void *user)
{
    flattener *state = user;
    state->pen = in_texels(state, to);
    return 0;
}

static int line_to(const FT_Vector *to, void *user)
{
    return add_edge(user, in_texels(user, to));
}

static gesso_vec2 between(gesso_vec2 a, gesso_vec2 b, float t)
{
    return (gesso_vec2){lerp(a.x, b.x, t), lerp(a.y, b.y, t)};
}

static float bend(gesso_vec2 a, gesso_vec2 b, gesso_vec2 c)
{
    gesso_vec2 change = {a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y};
    return sqrtf(change.x * change.x + change.y * change.y);
}

static int add_cubic(flattener *state, gesso_vec2 b, gesso_vec2 c, gesso_vec2 end)
{
    // With n steps a cubic strays at most 3/4 of its largest bend over n squared.
    const float tolerance = 0.03F;
    gesso_vec2 a = state->pen;
    int32_t steps = 1 + (int32_t)min_float(sqrtf(0.75F / tolerance * max_float(bend(a, b, c), bend(b, c, end))), 64);
    int error = 0;
    for (int32_t i = 1; i < steps && !error; i++) {
        float t = (float)i / (float)steps;
        gesso_vec2 middle = between(b, c, t);
        error =
            add_edge(state, between(between(between(a, b, t), middle, t), between(middle, between(c, end, t), t), t));
    }
    return error ? error : add_edge(state, end);
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *user)
{
    flattener *state = user;
    gesso_vec2 pull = in_texels(state, control);
    gesso_vec2 end = in_texels(state, to);
    return add_cubic(state, between(state->pen, pull, 2.0F / 3), between(end, pull, 2.0F / 3), end);
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to, void *user)
{
    return add_cubic(user, in_texels(user, first), in_texels(user, second), in_texels(user, to));
}

static FT_Error make_field(gesso_context *ui, const font_glyph *glyph, const image_recipe *recipe, glyph_image *image)
{
    // The shift keeps the halfway points between a TrueType outline's controls exact.
    static const FT_Outline_Funcs steps = {move_to, line_to, conic_to, cubic_to, 1, 0};
    FT_Error error = load_unscaled(glyph);
    if (error) {
        return error;
    }
    if (!gesso__size_image(ui, image,
                           box_grown(box_scaled(ink_of(&glyph->metrics), recipe->scale), recipe->shift, recipe->shift),
                           1)) {
        return FT_Err_Out_Of_Memory;
    }
    field_scratch *scratch = &ui->fonts->rasterizer->field;
    flattener state = {scratch,
                       recipe->scale * glyph->font->file->to_font_units / 2,
                       {(float)-image->left, (float)image->top},
                       {0, 0}};
    scratch->edges.count = 0;
    error = FT_Outline_Decompose(outline_of(glyph), &steps, &state);
    if (error || image->width == 0) {
        return error;
    }
    float spread = (glyph->font->info.padding + 1) * recipe->scale;
    return gesso__make_field(scratch, image->width, image->height, spread, image->texels.items) ? 0
                                                                                                : FT_Err_Out_Of_Memory;
}

// FreeType counts pixels in 64ths, and factors in 65536ths.
static FT_Pos sixty_fourths(float pixels)
{
    return (FT_Pos)clamp_float(round_half_up(pixels * 64), -1e8F, 1e8F);
}

static FT_Fixed factor(float value)
{
    return sixty_fourths(value * 1024);
}

static FT_Error place_unhinted(const font_glyph *glyph, const image_recipe *recipe)
{
    // The outline is thickened at several times its size, where a 64th is fine enough.
    const float fine = 16;
    FT_Error error = load_unscaled(glyph);
    if (error) {
        return error;
    }
    FT_Outline *outline = outline_of(glyph);
    FT_Fixed enlarge = factor(recipe->scale * glyph->font->file->to_font_units * 64 * fine);
    FT_Outline_Transform(outline, &(FT_Matrix){enlarge, 0, 0, enlarge});
    FT_Pos growth = sixty_fourths(recipe->growth * recipe->scale * fine);
    FT_Outline_Embolden(outline, 2 * growth);
    float middle = (glyph->metrics.bearing_y - glyph->metrics.height / 2) * recipe->scale * fine;
    FT_Outline_Translate(outline, -growth, -growth + sixty_fourths(middle / recipe->squash - middle));
    FT_Outline_Transform(outline,
                         &(FT_Matrix){factor(recipe->stretch / fine), factor(recipe->slant * recipe->squash / fine), 0,
                                      factor(recipe->squash / fine)});
    FT_Outline_Translate(outline, sixty_fourths(recipe->shift), 0);
    return 0;
}

static FT_Error place_hinted(const font_glyph *glyph, const image_recipe *recipe)
{
    int32_t size = (int32_t)round_half_up(recipe->scale * glyph->font->info.face.point_size);
    int32_t hinting = glyph->font->info.legacy_hinting ? FT_LOAD_DEFAULT : FT_LOAD_NO_HINTING;
    FT_Error error = gesso__load_into_slot(glyph, max_int(size, 1), FT_LOAD_NO_BITMAP | hinting);
    if (error) {
        return error;
    }
    // Only whole pixels are added to the height, which keeps the hinted edges sharp.
    float growth = recipe->growth * recipe->scale;
    FT_Outline_EmboldenXY(outline_of(glyph), sixty_fourths(growth), sixty_fourths(floorf(growth)));
    FT_Outline_Transform(outline_of(glyph), &(FT_Matrix){factor(1), factor(recipe->slant), 0, factor(1)});
    return 0;
}

static gesso_box box_of_outline(const FT_Outline *outline)
{
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    return box_scaled((gesso_box){(float)box.xMin, (float)box.yMin, (float)box.xMax, (float)box.yMax}, 1.0F / 64);
}

bool gesso__hinted_ink(const font_glyph *glyph, const image_recipe *recipe, gesso_box *ink)
{
    FT_Error error = place_hinted(glyph, recipe);
    *ink = error ? (gesso_box){0} : box_of_outline(outline_of(glyph));
    return error != FT_Err_Out_Of_Memory;
}

static FT_Error make_coverage(gesso_context *ui, const font_glyph *glyph, const image_recipe *recipe,
                              glyph_image *image)
{
    FT_Error error = recipe->kind == IMAGE_HINTED ? place_hinted(glyph, recipe) : place_unhinted(glyph, recipe);
    if (error) {
        return error;
    }
    FT_Outline *outline = outline_of(glyph);
    if (!gesso__size_image(ui, image, box_of_outline(outline), 1)) {
        return FT_Err_Out_Of_Memory;
    }
    FT_Outline_Translate(outline, -64L * image->left, -64L * (image->top - image->height));
    FT_Bitmap bitmap = {.rows = (unsigned)image->height,
                        .width = (unsigned)image->width,
                        .pitch = image->width,
                        .buffer = image->texels.items,
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    return FT_Outline_Get_Bitmap(ui->fonts->rasterizer->freetype, outline, &bitmap);
}

bool gesso__make_image(gesso_context *ui, const font_glyph *glyph, const image_recipe *recipe, glyph_image *image)
{
    image->width = image->height = 0;
    if (recipe->kind == IMAGE_COLOR) {
        return gesso__color_image(ui, glyph, recipe, image);
    }
    if (!has_outline(glyph)) {
        return recipe->kind != IMAGE_COVERAGE || gesso__coverage_of_field(ui, glyph, recipe, image);
    }
    FT_Error error =
        recipe->kind == IMAGE_FIELD ? make_field(ui, glyph, recipe, image) : make_coverage(ui, glyph, recipe, image);
    if (error) {
        image->width = image->height = 0;
    }
    return error != FT_Err_Out_Of_Memory;
}
