#include "peer_imgui.h"

#include <imgui.h>

static const ImVec2 SCREEN(1920, 1080);
static const ImDrawList *last_frame;

void imgui_create(void)
{
    ImGui::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    io.DisplaySize = SCREEN;
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.Fonts->Build();
    ImGuiStyle &style = ImGui::GetStyle();
    style.WindowPadding = ImVec2(0, 0);
    style.WindowBorderSize = 0;
    style.ItemSpacing = ImVec2(4, 2);
}

void imgui_destroy(void)
{
    ImGui::DestroyContext();
}

static ImDrawList *begin_frame()
{
    ImGui::NewFrame();
    ImGui::SetNextWindowPos(ImVec2(0, 0));
    ImGui::SetNextWindowSize(SCREEN);
    ImGui::Begin("Screen", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground);
    return ImGui::GetWindowDrawList();
}

static void end_frame()
{
    last_frame = ImGui::GetWindowDrawList();
    ImGui::End();
    ImGui::Render();
}

static void submit_box(ImDrawList *list, ImVec2 size, ImU32 color)
{
    ImGui::Dummy(size);
    if (ImGui::IsItemVisible()) {
        list->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color);
    }
}

static uint32_t first_row_in_view(const imgui_row *rows, uint32_t count, float scrolled)
{
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = (low + count) / 2;
        if (rows[middle].top + rows[middle].height > scrolled) {
            count = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

void imgui_submit_rows(const imgui_row *rows, uint32_t count, float scrolled, bool only_visible)
{
    ImDrawList *list = begin_frame();
    for (uint32_t i = only_visible ? first_row_in_view(rows, count, scrolled) : 0; i < count; i++) {
        float top = rows[i].top - scrolled;
        if (only_visible && top >= SCREEN.y) {
            break;
        }
        ImGui::SetCursorScreenPos(ImVec2(0, top));
        submit_box(list, ImVec2(SCREEN.x, rows[i].height), IM_COL32(0x30, 0x38, 0x48, 255));
        ImGui::SetCursorScreenPos(ImVec2(4, top + 4));
        for (const gesso_vec2 &leaf : rows[i].leaves) {
            submit_box(list, ImVec2(leaf.x, leaf.y), IM_COL32(0x60, 0x80, 0xc0, 255));
            ImGui::SameLine();
        }
        ImGui::NewLine();
    }
    end_frame();
}

void imgui_submit_images(const imgui_image *images, uint32_t count, gesso_vec2 shift, float size, bool as_items)
{
    ImDrawList *list = begin_frame();
    ImTextureID texture = ImGui::GetIO().Fonts->TexID;
    for (const imgui_image *each = images; each < images + count; each++) {
        ImVec2 corner(each->corner.x + shift.x, each->corner.y + shift.y);
        ImVec2 uv_min(each->uv.min_x, each->uv.min_y);
        ImVec2 uv_max(each->uv.max_x, each->uv.max_y);
        if (as_items) {
            ImGui::SetCursorScreenPos(corner);
            ImGui::Image(texture, ImVec2(size, size), uv_min, uv_max);
        } else {
            list->AddImage(texture, corner, ImVec2(corner.x + size, corner.y + size), uv_min, uv_max);
        }
    }
    end_frame();
}

uint32_t imgui_quad_count(void)
{
    return static_cast<uint32_t>(last_frame->VtxBuffer.Size / 4);
}

gesso_box imgui_quad(uint32_t index)
{
    const ImDrawVert *corners = &last_frame->VtxBuffer[static_cast<int>(4 * index)];
    return {corners[0].pos.x, corners[0].pos.y, corners[2].pos.x, corners[2].pos.y};
}
