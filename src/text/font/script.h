// The writing system that a character belongs to.
#ifndef GESSO_TEXT_FONT_SCRIPT_H
#define GESSO_TEXT_FONT_SCRIPT_H

#include <hb.h>

// HB_SCRIPT_COMMON for what takes the script of its neighbours.
static inline hb_script_t script_of(uint32_t code)
{
    if (code < 0x80) {
        return (code | 0x20) - 'a' < 26 ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON;
    }
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
    return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
}

#endif
