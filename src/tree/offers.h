// The form in which a node keeps its offers.
#ifndef GESSO_TREE_OFFERS_H
#define GESSO_TREE_OFFERS_H

#include <gesso/component.h>

#include "base/inline.h"
#include "base/scalar.h"

// Of a node that asks for nothing.
#define BLANK_OFFER \
    {               \
        0, 0, 0, -1 \
    }

// Makes what is not asked for 0, or no maximum, and puts the three sizes in order.
ALWAYS_INLINE gesso_offer tidy_offer(gesso_offer asked)
{
    gesso_offer offer = {max_float(asked.min, 0), max_float(asked.preferred, 0), max_float(asked.flexible, 0), -1};
    if (asked.max >= 0) {
        offer.max = max_float(offer.min, asked.max);
        offer.preferred = min_float(offer.preferred, offer.max);
    }
    offer.preferred = max_float(offer.min, offer.preferred);
    return offer;
}

#endif
