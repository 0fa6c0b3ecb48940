// A dropdown's open list.
#ifndef GESSO_WIDGET_DROPDOWN_LIST_H
#define GESSO_WIDGET_DROPDOWN_LIST_H

#include <gesso/gesso.h>

typedef struct dropdown_state {
    gesso_control_state control;
    int32_t value;      // As last acted on.
    gesso_node list;    // It stays while it fades out.
    gesso_node blocker; // It exists only while the list is open.
    float alpha;
    const gesso_option *options; // As last seen, to tell when they change.
    bool is_stale;               // They have changed since the list was made.
    bool follows_moves;          // The selection was last changed by a move, not by the pointer.
} dropdown_state;

// Makes the state's list and blocker, and gives the item of the current option. After a failure they may be half made.
gesso_result gesso__build_list(const gesso_call *call, gesso_node *current);

// Shows an option, which may be null for none. Each node may be missing, or lack its component.
gesso_result gesso__show_option(gesso_context *ui, const gesso_option *option, gesso_node text, gesso_node image);

// Takes the option at `index`, if that is not negative, and closes the list.
void gesso__choose_option(gesso_context *ui, gesso_node dropdown, int32_t index);

#endif
