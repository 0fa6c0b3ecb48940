// The host's framebuffer, and the renderer's own: pages of coverage layers, and a working copy in which to blend when
// the host's is in the other colour space.
#include "render/gl/renderer.h"

static const float NOTHING[4] = {0};

static int attachment_value(const gl_api *api, uint32_t attachment, uint32_t name)
{
    int value = 0;
    api->GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, &value);
    return value;
}

// Asking anything else of an attachment that is not there is an error.
static int bits_of(const gl_api *api, uint32_t attachment, uint32_t size_name)
{
    bool is_there = attachment_value(api, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE;
    return is_there ? attachment_value(api, attachment, size_name) : 0;
}

// Copying from a framebuffer can demand its very format.
static gl_format color_format(const gl_api *api, uint32_t attachment, bool is_float, bool is_srgb)
{
    int red = attachment_value(api, attachment, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE);
    bool has_alpha = attachment_value(api, attachment, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) > 0;
    if (is_float) {
        return red < 16 ? (gl_format){GL_R11F_G11F_B10F, GL_RGB, GL_FLOAT}
                        : (gl_format){red > 16 ? GL_RGBA32F : GL_RGBA16F, GL_RGBA, GL_FLOAT};
    }
    if (red > 8) {
        return red > 10 ? (gl_format){GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT}
                        : (gl_format){GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV};
    }
    if (is_srgb || has_alpha) {
        return (gl_format){is_srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
    }
    return (gl_format){red == 5 && !(api->traits & TRAIT_DESKTOP) ? GL_RGB565 : GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE};
}

static gl_format depth_format(const gl_api *api, bool is_window)
{
    uint32_t attachment = is_window ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
    int bits = bits_of(api, attachment, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
    if (bits == 0) {
        return (gl_format){0};
    }
    if (bits_of(api, is_window ? GL_STENCIL : attachment, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0) {
        return bits > 24 ? (gl_format){GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV}
                         : (gl_format){GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8};
    }
    if (attachment_value(api, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT) {
        return (gl_format){GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};
    }
    int fixed = bits > 24 ? GL_DEPTH_COMPONENT32 : GL_DEPTH_COMPONENT24;
    return (gl_format){bits > 16 ? fixed : GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
}

static uint32_t color_attachment(const gl_api *api, const gl_surface *surface)
{
    if (surface->framebuffer || !(api->traits & TRAIT_DESKTOP)) {
        return surface->draw_buffer;
    }
    return bits_of(api, GL_BACK_LEFT, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE) > 0 ? GL_BACK_LEFT : GL_FRONT_LEFT;
}

gesso_result gesso__gl_examine_surface(gesso_gl *gl)
{
    const gl_api *api = &gl->api;
    gl_surface *surface = &gl->surface;
    *surface = (gl_surface){.framebuffer = (uint32_t)gl->host.draw_framebuffer,
                            .draw_buffer = (uint32_t)gl_integer(api, GL_DRAW_BUFFER0)};
    uint32_t attachment = color_attachment(api, surface);
    if (api->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE || attachment == GL_NONE ||
        bits_of(api, attachment, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE) == 0) {
        return gesso__gl_fail(gl, GESSO_ERROR_BAD_ARGUMENT,
                              "the bound framebuffer is incomplete or has no colour; bind the one to draw to");
    }
    bool is_srgb = attachment_value(api, attachment, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
    bool is_float = attachment_value(api, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    int32_t encoding = gl->target.encoding;
    bool blends_linear = encoding == GESSO_GL_ENCODING_AUTO ? is_float : encoding == GESSO_GL_ENCODING_LINEAR;
    if (is_srgb) {
        blends_linear = is_linear(gl) || !(api->traits & TRAIT_SRGB_SWITCH);
    }
    surface->converts = blends_linear != is_linear(gl);
    if (surface->converts) {
        surface->color = color_format(api, attachment, is_float, is_srgb);
        surface->depth = gl->target.depth_test ? depth_format(api, surface->framebuffer == 0) : (gl_format){0};
    }
    return GESSO_OK;
}

static gesso_result check_framebuffer(gesso_gl *gl)
{
    if (gl->api.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return gesso__gl_fail(
            gl, GESSO_ERROR_LIMIT,
            "OpenGL could not make a texture the size of the screen to draw to; use a smaller screen");
    }
    return GESSO_OK;
}

// Binds the renderer's one framebuffer, with this depth buffer or none.
static void bind_own_framebuffer(const gesso_gl *gl, uint32_t depth)
{
    gl->api.BindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->objects.framebuffer);
    gl->api.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
}

static gesso_result reserve_pages(gesso_gl *gl)
{
    const gl_api *api = &gl->api;
    gl_image *pages = &gl->objects.pages;
    uint32_t count = gl->plan.page_count;
    if (count > (uint32_t)api->max_pages) {
        return gesso__gl_fail(
            gl, GESSO_ERROR_LIMIT,
            "the frame's masks fill more screens than this OpenGL has layers in a texture; use fewer");
    }
    if (pages->width == gl->list->width && pages->height == gl->list->height && count <= gl->objects.page_capacity) {
        return GESSO_OK;
    }
    if (!pages->name) {
        api->GenTextures(1, &pages->name);
    }
    api->BindTexture(GL_TEXTURE_2D_ARRAY, pages->name);
    api->TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    api->TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_R8, gl->list->width, gl->list->height, (int)count, 0, GL_RED,
                    GL_UNSIGNED_BYTE, NULL);
    *pages = (gl_image){pages->name, gl->list->width, gl->list->height, GL_R8};
    gl->objects.page_capacity = count;
    return GESSO_OK;
}

gesso_result gesso__gl_start_page(gesso_gl *gl, uint32_t page)
{
    const gl_api *api = &gl->api;
    api->ActiveTexture(GL_TEXTURE0 + UNIT_PAGES);
    gesso_result result = reserve_pages(gl);
    if (result != GESSO_OK) {
        return result;
    }
    api->BindTexture(GL_TEXTURE_2D_ARRAY, 0); // What is drawn to must not be readable meanwhile.
    bind_own_framebuffer(gl, 0);
    api->FramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, gl->objects.pages.name, 0, (int)page);
    api->Viewport(0, 0, gl->list->width, gl->list->height);
    api->Scissor(0, 0, gl->list->width, gl->list->height);
    result = check_framebuffer(gl);
    if (result == GESSO_OK) {
        api->ClearBufferfv(GL_COLOR, 0, NOTHING);
    }
    return result;
}

void gesso__gl_scissor(const gesso_gl *gl, gesso_pixel_box box)
{
    int32_t lowest = gl->target.flip_y ? box.top : gl->list->height - box.bottom;
    gl->api.Scissor(gl->target.x + box.left, gl->target.y + lowest, max_int(box.right - box.left, 0),
                    max_int(box.bottom - box.top, 0));
}

// Copies keep the host's coordinates, since copying from a multisampled framebuffer can demand that too.
static uint32_t sized_image(gesso_gl *gl, gl_image *image, gl_format format)
{
    int32_t width = max_int(gl->target.x + gl->list->width, 1);
    int32_t height = max_int(gl->target.y + gl->list->height, 1);
    if (image->width != width || image->height != height || image->internal != format.internal) {
        gesso__gl_define_texture(&gl->api, &image->name, width, height, format);
        *image = (gl_image){image->name, width, height, format.internal};
    }
    return image->name;
}

// From the host's framebuffer to the renderer's, under the scissor.
static void copy_from_host(const gesso_gl *gl, uint32_t what)
{
    const gl_api *api = &gl->api;
    const gl_image *size = &gl->objects.work;
    api->BindFramebuffer(GL_READ_FRAMEBUFFER, gl->surface.framebuffer);
    uint32_t read_buffer = (uint32_t)gl_integer(api, GL_READ_BUFFER);
    api->ReadBuffer(gl->surface.draw_buffer);
    api->BlitFramebuffer(0, 0, size->width, size->height, 0, 0, size->width, size->height, what, GL_NEAREST);
    api->ReadBuffer(read_buffer);
}

static gesso_result attach_color(gesso_gl *gl, uint32_t texture)
{
    gl->api.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    gesso__gl_scissor(gl, gl->drawn);
    return check_framebuffer(gl);
}

static gesso_result copy_backdrop(gesso_gl *gl)
{
    gl->api.ActiveTexture(GL_TEXTURE0);
    gesso_result result = attach_color(gl, sized_image(gl, &gl->objects.backdrop, gl->surface.color));
    if (result == GESSO_OK) {
        copy_from_host(gl, GL_COLOR_BUFFER_BIT);
    }
    return result;
}

// Draws to the bound framebuffer from the backdrop, and from the working copy unless that is 0.
static gesso_result convert(gesso_gl *gl, uint32_t work, int mode)
{
    const gl_api *api = &gl->api;
    const gl_program *program = gesso__gl_use_program(gl, PROGRAM_CONVERT);
    if (!program) {
        return GESSO_ERROR_LIMIT;
    }
    const uint32_t inputs[2] = {work, gl->objects.backdrop.name};
    for (uint32_t i = 0; i < 2; i++) {
        api->ActiveTexture(GL_TEXTURE0 + i);
        api->BindTexture(GL_TEXTURE_2D, inputs[i]);
        api->BindSampler(i, 0);
    }
    mode |= is_linear(gl) ? MODE_LINEAR : 0;
    api->Uniform1iv(program->mode, 1, &mode);
    api->Viewport(gl->target.x, gl->target.y, gl->list->width, gl->list->height);
    if (api->traits & TRAIT_SRGB_SWITCH) {
        gl_switch(api, GL_FRAMEBUFFER_SRGB, is_linear(gl));
    }
    api->Disable(GL_BLEND);
    api->Disable(GL_DEPTH_TEST);
    api->DrawArrays(GL_TRIANGLES, 0, 3);
    gl->stats.draw_calls++;
    gl->stats.converted = true;
    return GESSO_OK;
}

// It starts clear, unless something is to multiply the host's pixels.
gesso_result gesso__gl_start_working_copy(gesso_gl *gl)
{
    gl_format format = {is_linear(gl) ? GL_SRGB8_ALPHA8 : GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
    if (gl->api.traits & TRAIT_HALF_TARGETS && !gl->adds) { // Floats would let added light pass 1.
        format = (gl_format){GL_RGBA16F, GL_RGBA, GL_FLOAT};
    }
    gl->api.ActiveTexture(GL_TEXTURE0);
    uint32_t depth = gl->surface.depth.internal ? sized_image(gl, &gl->objects.work_depth, gl->surface.depth) : 0;
    uint32_t work = sized_image(gl, &gl->objects.work, format);
    bind_own_framebuffer(gl, depth);
    gesso_result result = gl->multiplies ? copy_backdrop(gl) : GESSO_OK;
    result = result == GESSO_OK ? attach_color(gl, work) : result;
    gl->api.BindTexture(GL_TEXTURE_2D, 0);
    if (result != GESSO_OK) {
        return result;
    }
    gl->api.ClearBufferfv(GL_COLOR, 0, NOTHING);
    if (depth) {
        gl->api.DepthMask(true);
        copy_from_host(gl, GL_DEPTH_BUFFER_BIT);
    }
    return gl->multiplies ? convert(gl, 0, MODE_COPY_IN) : GESSO_OK;
}

gesso_result gesso__gl_finish_working_copy(gesso_gl *gl)
{
    gesso_result result = gl->multiplies ? GESSO_OK : copy_backdrop(gl);
    gl->api.BindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->surface.framebuffer);
    return result == GESSO_OK ? convert(gl, gl->objects.work.name, gl->multiplies ? MODE_COPY_OUT : 0) : result;
}
