#include "tree/pattern.h"

typedef enum word_rule { WORD_EXACT, WORD_FINITE, WORD_ANY } word_rule;

static word_rule rule_of_row(const gesso_property *row)
{
    if (row->min < row->max || row->offset % 4 != 0) {
        return WORD_EXACT;
    }
    if (gesso_property_number_count(row->type) > 0) {
        return WORD_FINITE;
    }
    return row->type == GESSO_PROPERTY_INT || row->type >= GESSO_PROPERTY_NODE ? WORD_ANY : WORD_EXACT;
}

static word_rule rule_of_word(const component_kind *kind, size_t word)
{
    if (word >= kind->type->size / 4) {
        return WORD_ANY;
    }
    word_rule rule = word == 0 ? WORD_EXACT : WORD_ANY; // The marker.
    const gesso_property *row = kind->type->properties;
    for (uint64_t left = kind->properties_in_word[word]; left; left >>= 1, row++) {
        if (left & 1 && rule_of_row(row) < rule) {
            rule = rule_of_row(row);
        }
    }
    return rule;
}

// Adding 1 to a float's exponent carries into the sign only if the float is not finite.
static struct_pattern *new_pattern(gesso_context *ui, const component_kind *kind)
{
    size_t size = kind->type->size;
    struct_pattern *pattern =
        gesso__alloc_zeroed(&ui->allocator, 1, sizeof *pattern + block_count(size) * sizeof(word_tests));
    for (size_t block = 0; pattern && block < block_count(size); block++) {
        // By rule: keep, add and test.
        static const uint32_t TESTS[][3] = {[WORD_EXACT] = {UINT32_MAX, 0, UINT32_MAX},
                                            [WORD_FINITE] = {0x7F800000, 0x00800000, 0x80000000},
                                            [WORD_ANY] = {0}};
        uint32_t words[3][BLOCK_WORDS];
        for (size_t i = 0; i < BLOCK_WORDS; i++) {
            word_rule rule = rule_of_word(kind, block_start(size, block) / 4 + i);
            for (size_t part = 0; part < 3; part++) {
                words[part][i] = TESTS[rule][part];
            }
        }
        memcpy(&pattern->blocks[block], words, sizeof words);
    }
    return pattern;
}

bool gesso__learn_pattern(gesso_context *ui, component_kind *kind, const void *values, uint32_t roles)
{
    const gesso_component_type *type = kind->type;
    struct_pattern *pattern = kind->pattern = kind->pattern ? kind->pattern : new_pattern(ui, kind);
    if (!pattern) {
        return false;
    }
    for (size_t block = 0; block < block_count(type->size); block++) {
        word_tests *tests = &pattern->blocks[block];
        word_block is_exact = -(tests->keep & 1);
        tests->add = (tests->add & ~is_exact) | (-read_block(values, type->size, block) & is_exact);
    }
    const uint32_t quiet_roles = NODE_GRAPHIC | NODE_OVERHANGS | NODE_UNMASKABLE | NODE_GROUP | NODE_LINE_GROUP |
                                 NODE_FOLLOWS_WIDTH | NODE_TINTED;
    pattern->roles = roles;
    // Only layout and drawing need to hear that such a one has been added.
    bool is_quiet = !((roles | kind->roles) & ~quiet_roles) && !type->handle && !type->changed;
    kind->claims = is_quiet ? kind->claims & ~CLAIMS_NODE : kind->claims | CLAIMS_NODE;
    return true;
}
