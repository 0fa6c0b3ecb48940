/// The draw list: all that a renderer needs, as plain data.
///
/// Positions here are pixels of the target from its TOP-left corner, so pixel (i, j) has its centre at
/// (i + 0.5, j + 0.5). A pixel is covered when its centre is inside a triangle, with the top-left rule on edges.
/// Its colour is texture x vertex colour x clip factor, blended source-over with premultiplied alpha.
/// Distance-field text and boxes are painted otherwise: see gesso_draw_material and gesso_draw_box. Small plain text
/// is ordinary quads. An item may then have a gradient, be turned grey, and be added or multiplied, in that order.
#ifndef GESSO_DRAW_LIST_H
#define GESSO_DRAW_LIST_H

#include <gesso/base.h>
#include <gesso/texture.h>

#ifdef __cplusplus
extern "C" {
#endif

/// One slot of the texture table. Slot 0 is always one white texel.
/// A renderer keeps its own copy of each slot, and compares `id` and `version` to learn what happened:
/// another id means that the old texture was destroyed, and if it is not 0, that this one was created.
typedef struct gesso_draw_texture {
    uint32_t id;             ///< 0 for an empty slot.
    uint32_t version;        ///< Goes up by one in each frame that changes its texels.
    gesso_pixel_box changed; ///< The texels that differ from those of version - 1.
    int32_t width, height;   ///< Of `pixels`. A plain colour is 1 by 1.
    int32_t format;          ///< A gesso_texture_format. Premultiply before filtering.
    int32_t wrap_u, wrap_v;  ///< Each a gesso_wrap.
    int32_t filter;          ///< A gesso_filter.
    bool mipmaps;
    bool srgb;             ///< In linear colour, decode texels before premultiplying them.
    const uint8_t *pixels; ///< Top row (v = 1) first, with no gaps. Always there, so a copy can be made again.
    uint64_t host_handle;  ///< If not 0, the host's own texture, for a renderer that can use it.
} gesso_draw_texture;

typedef enum gesso_clip_kind {
    /// With p = the pixel's centre through `map`, and on each axis d = min(p - box min, box max - p), the factor is
    /// clamp(d.x slope.x, 0, 1) clamp(d.y slope.y, 0, 1).
    GESSO_CLIP_RECT,
    /// The factor is 1 where any triangle of the shape's items has an alpha of its item's `cutoff` or more, else 0.
    /// That alpha is texture x vertex alpha (tinted) x the factor of link `shape_clip` alone. The items' own `clip`
    /// plays no part. A box has a rule of its own: see gesso_draw_box.
    GESSO_CLIP_SHAPE,
} gesso_clip_kind;

typedef enum gesso_clip_flag {
    /// On a rect link: the chain's factor so far is the least of its two axes' and its parent's, in place of their
    /// product. Its parent is 0 or another such link.
    GESSO_CLIP_BY_MINIMUM = 1,
    GESSO_CLIP_SOFT = 2,   ///< On a shape link: the factor is that alpha itself, with overlaps blended source-over.
    GESSO_CLIP_INVERT = 4, ///< On a shape link: the factor is 1 minus what it would be.
} gesso_clip_flag;

/// One link of a chain of clips. The factors of a link and all its parents multiply. Link 0 is no clip.
typedef struct gesso_draw_clip {
    int32_t kind;           ///< A gesso_clip_kind.
    uint32_t parent;        ///< Always less than this link's own index.
    gesso_pixel_box bounds; ///< Outside this, the factor of the whole chain is 0.
    /// A row at a time: (x w, y w, w) = map (pixel x, pixel y, 1). The factor is 0 where w is not positive.
    float map[9];
    gesso_box box;
    gesso_vec2 slope;
    uint32_t first_item, item_count; ///< The shape. These items come before all that the link clips.
    uint32_t shape_clip;             ///< A rect link, or 0.
    uint32_t flags;                  ///< gesso_clip_flag bits.
} gesso_draw_clip;

typedef enum gesso_paint_flag {
    GESSO_PAINT_MOBILE = 1,
    GESSO_PAINT_OUTLINE = 2, ///< Read by the mobile variant only.
    GESSO_PAINT_OUTER_UNDERLAY = 4,
    GESSO_PAINT_INNER_UNDERLAY = 8,
    GESSO_PAINT_GLOW = 16,        ///< Never with the mobile variant,
    GESSO_PAINT_BEVEL = 32,       ///< nor this.
    GESSO_PAINT_INNER_BEVEL = 64, ///< Only with GESSO_PAINT_BEVEL.
    GESSO_PAINT_ALPHA_CLIP = 128,
} gesso_paint_flag;

/// A picture on the face or outline of text. It is sampled at (face u, face v) x tiling + offset.
typedef struct gesso_draw_pattern {
    uint32_t texture; ///< An index into the list's textures; 0 is white.
    gesso_vec2 tiling, offset;
} gesso_draw_pattern;

/// How an item whose texture is a distance field is painted. Entry 0 of the table stands for no field, and is not read.
///
/// A glyph is bold if its vertices' u1 is below -0.5. Then face u is u1 + 2, and else u1; face v is v1. Both run
/// from 0 to 1, and are the same all over a glyph unless the material has a texture.
/// Colours are sRGB with straight alpha, and are decoded in linear colour as a vertex's is. sat() clamps to 0..1,
/// pre() premultiplies, G is `gradient_scale`, and V is the tinted vertex colour.
///
///     c = the texture's alpha, bilinear with no mipmaps: 0.5 on the contour, rising inward by 1 / (2 G) a texel
///     e = half a pixel, in texels: e.x = length(du/dx, du/dy) / 2, and e.y likewise of v
///     S = slope / length(e.x / scale.x, e.y / scale.y) x lerp(1 - perspective_filter, 1, facing)
///     W = bold ? weight_bold : weight_normal
///     d = (0.5 - W - c) S + 0.5
///
/// where `facing` is the item's. Seen squarely, S = sqrt(2) x slope x pixels a texel. The full variant, in order:
///
///  1. Without an outer underlay, draw nothing if c < (1 - reach) / 2 - 0.5 / S - W.
///  2. O = outline_width S and B = softness S. The face is face_color x V.rgb x its pattern, the outline is
///     outline_color x its pattern, and R = lerp(pre(face), pre(outline), sat(d + O/2) sqrt(min(1, O)))
///     x (1 - sat((d - O/2 + B/2) / (1 + B))).
///  3. Bevel. A sample c' has t = sat((c' + W + bevel_offset - 0.5) / bevel_width + 0.5), which an inner bevel folds to
///     1 - |2t - 1|, and the height bevel_height x min(lerp(t, sin(t pi/2), bevel_roundness), 1 - bevel_clamp). Sample
///     half a texel to each side: a = left - right, b = upper - lower, n = (a, b, -1) / sqrt((1 + a a)(1 + b b)).
///     With a bump texture, subtract (2 rgb - 1 of it, at the face's pattern coordinates) x lerp(bump_face,
///     bump_outline, sat(d + O/2)). Normalise n. Then R.rgb = (R.rgb + specular_color.rgb x specular_power x
///     max(0, n.light)^reflectivity x R.a) x (1 - diffuse n.light) x lerp(ambient, 1, n.z n.z).
///  4. Underlay. c' is sampled at (u, v) less `underlay_offset`, and U = sat((c' - 0.5 + W + underlay_dilate / 2) x
///     S / (1 + underlay_softness S) + 0.5). Outer: R += pre(underlay_color) U (1 - R.a).
///     Inner: R += pre(underlay_color) (1 - U) sat(1 - d) (1 - R.a).
///  5. Glow. x = d - glow_offset S / 2, and t = (x >= 0 ? glow_outer : glow_inner) S / 2. R.rgb += glow_color.rgb x
///     sat(2 glow_color.a (1 - sat(|x| / (1 + t))^glow_power) sqrt(min(1, t))).
///  6. R x= the clip factor. With GESSO_PAINT_ALPHA_CLIP, draw nothing if R.a < 0.001. Then R x= V.a.
///
/// The mobile variant has S' = S / (1 + softness S), x = (c - 0.5 + W) S' + 0.5 and F = pre(face). With an outline,
/// h = outline_width S' / 2 and R = lerp(lerp(F, pre(outline), sqrt(min(1, 2h))), F, sat(x - h)) sat(x + h);
/// without, h = 0 and R = F sat(x). Then come step 4, with sat(x - h) for sat(1 - d), the clip factor, V.a, and last
/// the alpha clip.
///
/// Where a glyph lies in the atlas depends on what was drawn before, but only by whole texels. For pixels that do not,
/// take the whole texels out of a quad's coordinates before interpolating them.
///
/// As the shape of a clip, such an item's alpha is the R.a that the alpha clip would see.
typedef struct gesso_draw_material {
    uint32_t flags;       ///< gesso_paint_flag bits.
    float gradient_scale; ///< In texels of the item's texture.
    float slope;          ///< G x (1 + sharpness).
    gesso_vec2 scale;
    float perspective_filter;
    float weight_normal, weight_bold; ///< With the face's dilation counted in.
    float reach;
    float outline_width, softness;
    gesso_color face_color, outline_color;
    gesso_draw_pattern face, outline;

    gesso_color underlay_color;
    gesso_vec2 underlay_offset; ///< In texels, along u and v.
    float underlay_dilate, underlay_softness;

    gesso_color glow_color;
    float glow_offset, glow_inner, glow_outer, glow_power;

    float bevel_offset, bevel_width, bevel_height, bevel_clamp, bevel_roundness;
    gesso_vec3 light; ///< Of length 1.
    gesso_color specular_color;
    float specular_power, reflectivity, diffuse, ambient;
    uint32_t bump_texture; ///< An index into the list's textures; 0 is none.
    float bump_face, bump_outline;
} gesso_draw_material;

/// A colour for each point p. With q = p - origin, t is q.x axis.x + q.y axis.y, or if `is_radial` the length of
/// (q.x axis.x, q.y axis.y). With the colours decoded as a vertex's are and premultiplied, it is
///
///     c0 + (c1 - c0) sat((t - starts.x) slopes.x) + (c2 - c1) sat((t - starts.y) slopes.y)
///
/// Gesso's renderers dither red, green and blue by less than half a byte's step.
typedef struct gesso_draw_gradient {
    gesso_color32 colors[3];
    uint32_t is_radial;
    gesso_vec2 origin, axis;
    gesso_vec2 starts, slopes;
} gesso_draw_gradient;

/// A rounded rectangle whose centre is (0, 0).
typedef struct gesso_draw_outline {
    gesso_vec2 half_size;
    float radii[4]; ///< Lower left, lower right, upper left, upper right. None is more than half the shorter side.
} gesso_draw_outline;

/// How a box is painted. Its texture is white, and its vertices' (u, v) is the point p, from the box's centre.
/// A pixel spans w.x = length(du/dx, du/dy) of u, and w.y likewise of v. For an outline with the half size h, and the
/// radius r in p's quarter, let q = |p| - h + r. It covers
///
///     a = sat(0.5 + (h - |p|) / w) - sat(0.5 - (h + |p|) / w) on each axis, and C = a.x a.y
///     where q.x > 0 and q.y > 0: C = min(C, sat(0.5 + (r - length(q)) length(q) / length(q w)))
///
/// A corner is squashed if w.y > 1.3 w.x and 0.47 w.y w.y > r w.x. Then, with s = max(min(q.x, r - a.x w.x / 2), 0),
/// C is a.x times the a.y of the half size h.y - r + sqrt(r r - s s). The same holds with the axes swapped.
///
/// O is the C of `outline`, and I, at most O, that of one whose half size and radii are less by `border_width`, down
/// to 0. With the q and r of `shadow` at p - shadow_offset, and all colours decoded and premultiplied,
///
///     d = length(max(q, 0)) + min(max(q.x, q.y), 0) - r
///     t = sat(0.5 - d / max(shadow_width, 1.5 w.x, 1.5 w.y)), and S = t t t (t (6 t - 15) + 10)
///     R = fill(p) (O - (O - I) border_color.a) + border_color (O - I) + shadow_color S (1 - O)
///
/// R takes the texel's place. The vertex's tinted red, green and blue are held to 16 x 255, not 255; the product's are
/// held to its alpha.
///
/// As the shape of a clip it has no shadow. Unless the link is GESSO_CLIP_SOFT, its factor is O, which keeps the edge
/// smooth, times that of `shape_clip`; or 0 if its tinted vertex alpha is below the cutoff.
typedef struct gesso_draw_box {
    gesso_draw_outline outline, shadow;
    gesso_draw_gradient fill;
    gesso_vec2 shadow_offset;
    float shadow_width, border_width;
    gesso_color32 shadow_color, border_color;
} gesso_draw_box;

typedef enum gesso_style_flag { GESSO_STYLE_BOX = 1, GESSO_STYLE_GRADIENT = 2 } gesso_style_flag;

/// What a graphic has beyond its triangles. It is written when its items' geometry is, and lasts as long.
/// Entry 0 of the table stands for none, and is not read.
typedef struct gesso_draw_style {
    uint32_t flags; ///< gesso_style_flag bits, which say which of the others count.
    gesso_draw_box box;
    /// Multiplies the premultiplied colour, also in a clip's shape. Its p is the vertices' (x, y), before the offset.
    gesso_draw_gradient gradient;
} gesso_draw_style;

/// Below, S is an item's premultiplied colour, D is the target's, and luma(c) = 0.2126 c.r + 0.7152 c.g + 0.0722 c.b.
typedef enum gesso_item_flag {
    GESSO_ITEM_HIDDEN = 1,       ///< Only the shape of a clip: do not draw it.
    GESSO_ITEM_NEW_GEOMETRY = 2, ///< Its vertices and indices were written in this frame.
    GESSO_ITEM_CHANGED = 4,      ///< It may look different from the frame before.
    GESSO_ITEM_ADDITIVE = 8,     ///< Blend it with an alpha of 0: D.rgb += S.rgb.
    /// With L = max(S.a - S.rgb, 0): D.rgb x= 1 - L, and D.a += luma(L) (1 - D.a). Never with GESSO_ITEM_ADDITIVE.
    GESSO_ITEM_MULTIPLY = 16,
} gesso_item_flag;

/// One graphic's triangles that share a texture and a material.
typedef struct gesso_draw_item {
    gesso_node node;
    uint32_t first_vertex, vertex_count;
    /// Indices count from `first_vertex`. With an `index_count` of 0, each four vertices are a quad that is upright in
    /// the item's space and of one colour: lower left, upper left, upper right, lower right, with u following x and v
    /// following y, and with the triangles (0, 1, 2) and (2, 3, 0).
    uint32_t first_index, index_count;
    uint32_t transform, clip, texture; ///< Indices into the list's tables.
    uint32_t flags;                    ///< gesso_item_flag bits.
    gesso_vec2 offset;                 ///< Add to each vertex's position, before the transform.
    gesso_color tint;                  ///< Multiply each vertex's colour by it, then round and clamp to a byte again.
    gesso_pixel_box bounds;            ///< Draw nothing outside this. It is never empty, and lies within the screen.
    uint32_t material;                 ///< An index into the list's materials; 0 for a plain texture.
    float facing; ///< With a material: the cosine of the angle at which a perspective camera sees it, else 1.
    float cutoff; ///< As part of a clip's shape: the least alpha that covers a pixel.
    /// If not 0, the host's own number for a material with which it may draw the item in place of all the above.
    uint32_t host_material;
    uint32_t style;  ///< An index into the list's styles; 0 for none. A box has no `material`.
    float grayscale; ///< 0 to 1: how far S.rgb moves toward luma(S).
} gesso_draw_item;

/// Everything in view, whole in every frame. Geometry keeps its place in the pools for as long as it is in view and
/// unchanged, so a renderer that saw frame - 1 need copy only that of the items with GESSO_ITEM_NEW_GEOMETRY.
typedef struct gesso_draw_list {
    uint64_t source;       ///< Tells the lists of different contexts apart.
    uint64_t frame;        ///< Goes up by one each time that the list is rebuilt. An idle update leaves it.
    int32_t width, height; ///< Of the screen.
    int32_t color_space;   ///< A gesso_color_space.

    const gesso_draw_item *items; ///< Back to front.
    /// Each takes (x, y, 0, 1) to (X w, Y w, Z, w): (X, Y) is the position in pixels, and attributes are interpolated
    /// in perspective. Only what has 0 <= Z <= w is drawn; with no camera Z is 0 and w is 1.
    const gesso_mat4 *transforms;
    const gesso_draw_clip *clips;
    const gesso_draw_texture *textures;
    const gesso_draw_material *materials;
    const gesso_draw_style *styles;
    const gesso_vertex *vertices;
    const uint32_t *indices;
    uint32_t item_count, transform_count, clip_count, texture_count, material_count, style_count;
    uint32_t vertex_count, index_count;

    /// Boxes, which do not overlap, outside which the picture is that of frame - 1.
    const gesso_pixel_box *damage;
    uint32_t damage_count;
} gesso_draw_list;

/// The list as of the last gesso_update(). Draw it before changing textures or updating again.
GESSO_API const gesso_draw_list *gesso_get_draw_list(const gesso_context *ui);

#ifdef __cplusplus
}
#endif
#endif
