// Linked texts: what does not fit in one goes on in the next.
#include "text/engine.h"
#include "text/label.h"

void gesso__list_linked(const gesso_call *call, bool is_linked)
{
    text_label *label = call->state;
    text_label **place = &call->ui->text->linked;
    if (is_linked == (label->node != 0)) {
        return;
    }
    if (is_linked) {
        label->node = (uint32_t)call->node.id;
        label->next_linked = *place;
        *place = label;
        return;
    }
    while (*place != label) {
        place = &(*place)->next_linked;
    }
    *place = label->next_linked;
    label->node = 0;
}

static component_ref text_of(const gesso_context *ui, const tree_node *node)
{
    return gesso__component_of_type(ui, node, gesso_text_type(), 0);
}

// The node whose text takes this one's overflow, or null.
static const tree_node *next_in_chain(const gesso_context *ui, const tree_node *node)
{
    const gesso_text *text = (const gesso_text *)text_of(ui, node).values;
    const tree_node *next =
        text->overflow_mode == GESSO_TEXT_LINKED ? find_node(ui, text->linked_text_component) : NULL;
    return text_of(ui, next).kind ? next : NULL;
}

// A ring of texts would overwrite the one that it starts from. Of two walkers, the faster meets the slower in one.
static bool leads_to_ring(const gesso_context *ui, const tree_node *node)
{
    const tree_node *slow = node;
    for (uint32_t steps = 0; (node = next_in_chain(ui, node)) != NULL; steps++) {
        if (node == slow) {
            return true;
        }
        slow = steps % 2 ? next_in_chain(ui, slow) : slow;
    }
    return false;
}

// Returns whether the next text changed.
static bool flow(gesso_context *ui, const tree_node *node, const tree_node *next)
{
    gesso_call call = call_of(ui, node, text_of(ui, node));
    text_job job;
    gesso__begin_text_job(&call, &job);
    if (!gesso__place_label(&call, &job)) {
        return false;
    }
    const gesso_text *present = (const gesso_text *)text_of(ui, next).values;
    gesso_text rest = *present;
    rest.text = job.layout->is_cut ? job.settings.values.text : "";
    rest.first_visible_character = job.layout->is_cut ? (int32_t)job.layout->end : 0;
    rest.literal = job.settings.values.literal;
    if (rest.first_visible_character == present->first_visible_character && rest.literal == present->literal &&
        strcmp(rest.text, present->text) == 0) {
        return false;
    }
    ui->text_work += strlen(rest.text);
    ui->failure =
        ui->text_work > MOST_TEXT_WORK ? gesso__too_much_text(ui) : gesso_text_set(ui, handle_of(next), &rest);
    return ui->failure == GESSO_OK;
}

bool gesso__flow_linked_texts(gesso_context *ui)
{
    bool changed = false;
    for (const text_label *label = ui->text->linked; label && ui->failure == GESSO_OK; label = label->next_linked) {
        const tree_node *node = node_at(ui, label->node);
        if (!(node->flags & NODE_GRAPHIC) || !gesso_node_active(ui, handle_of(node)) || leads_to_ring(ui, node)) {
            continue;
        }
        for (const tree_node *next; (next = next_in_chain(ui, node)) != NULL && flow(ui, node, next); node = next) {
            changed = true;
        }
    }
    return changed;
}
