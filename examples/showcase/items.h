#ifndef SHOWCASE_ITEMS_H
#define SHOWCASE_ITEMS_H

typedef enum rarity { COMMON, FINE, RARE, EPIC, LEGENDARY } rarity;

enum { ITEM_COUNT = 16, STAT_COUNT = 3 };

typedef struct item {
    const char *name, *sprite, *kind;
    const char *place; // The slot that it starts in, below the screen's body.
    rarity rarity;
    int count;             // 0 for one that does not stack.
    int stats[STAT_COUNT]; // Might, guard and spirit.
    float cooldown;        // Seconds between uses. 0 for one that is not used up.
    const char *lore;
} item;

extern const item ITEMS[ITEM_COUNT];

#endif
