// The form in which a node keeps its offers.
#ifndef GESSO_TREE_OFFERS_H
#define GESSO_TREE_OFFERS_H

#include <gesso/component.h>

#include "base/inline.h"
#include "base/scalar.h"

// Of a node that asks for nothing.
#define BLANK_OFFER ((gesso_offer){0, 0, 0, -1})

// Raises a blank offer to what is asked, and puts the three sizes in order. A negative size, or NaN, asks for nothing.
ALWAYS_INLINE void fill_offer(gesso_offer *offer, gesso_offer asked)
{
    float min = max_float(asked.min, offer->min);
    float preferred = max_float(asked.preferred, min);
    if (asked.max >= 0) {
        offer->max = max_float(min, asked.max);
        preferred = min_float(preferred, offer->max);
    }
    offer->min = min;
    offer->preferred = preferred;
    offer->flexible = max_float(asked.flexible, offer->flexible);
}

#endif
