#!/usr/bin/env python3
"""Load a scene, draw it and save it, through ctypes: render.py libgesso.so SCENE OUT.png"""
import sys
from ctypes import CDLL, Structure, byref, c_bool, c_char_p, c_float, c_int32, c_size_t, c_uint8, c_uint32, c_void_p
from os import fsencode

WIDTH, HEIGHT = 1280, 720


class Target(Structure):  # gesso_soft_target
    _fields_ = [("marker", c_uint32), ("pixels", c_void_p), ("width", c_int32), ("height", c_int32),
                ("stride", c_size_t), ("order", c_int32), ("background", c_float * 4),
                ("draw_over", c_bool), ("straight_alpha", c_bool), ("only_damage", c_bool)]


class Picture(Structure):  # gesso_picture
    _fields_ = [("width", c_int32), ("height", c_int32), ("pixels", c_void_p)]


class Handle(c_void_p):
    """Unlike a plain c_void_p, a result of this type stays a pointer when it is passed back."""


library, scene, output = sys.argv[1:]
gesso = CDLL(library)
gesso.gesso_create.restype = gesso.gesso_soft_create.restype = gesso.gesso_get_draw_list.restype = Handle
gesso.gesso_error.restype = gesso.gesso_soft_error.restype = c_char_p
gesso.gesso_soft_target_default.restype = Target

ui = gesso.gesso_create(None)
soft = gesso.gesso_soft_create(None)
pixels = (c_uint8 * (WIDTH * HEIGHT * 4))()
target = gesso.gesso_soft_target_default(pixels, WIDTH, HEIGHT)
target.straight_alpha = True

# GESSO_OK is 0.
if (gesso.gesso_resize(ui, WIDTH, HEIGHT) or gesso.gesso_load(ui, fsencode(scene), None, None)
        or gesso.gesso_update(ui, c_float(0))
        or gesso.gesso_soft_render(soft, gesso.gesso_get_draw_list(ui), byref(target))
        or gesso.gesso_picture_save_png(ui, byref(Picture(WIDTH, HEIGHT, target.pixels)), fsencode(output))):
    sys.exit((gesso.gesso_error(ui) or gesso.gesso_soft_error(soft)).decode())
gesso.gesso_soft_destroy(soft)
gesso.gesso_destroy(ui)
