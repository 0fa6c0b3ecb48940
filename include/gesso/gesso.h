/// All of Gesso.
#ifndef GESSO_H
#define GESSO_H

#include <gesso/base.h>
#include <gesso/batch.h>
#include <gesso/box.h>
#include <gesso/canvas.h>
#include <gesso/clip.h>
#include <gesso/component.h>
#include <gesso/context.h>
#include <gesso/control.h>
#include <gesso/diff.h>
#include <gesso/draw_list.h>
#include <gesso/dropdown.h>
#include <gesso/effect.h>
#include <gesso/event.h>
#include <gesso/file.h>
#include <gesso/font.h>
#include <gesso/gl.h>
#include <gesso/graphic.h>
#include <gesso/hit.h>
#include <gesso/input.h>
#include <gesso/input_field.h>
#include <gesso/layout.h>
#include <gesso/lint.h>
#include <gesso/list.h>
#include <gesso/material.h>
#include <gesso/mesh.h>
#include <gesso/node.h>
#include <gesso/picture.h>
#include <gesso/profile.h>
#include <gesso/property.h>
#include <gesso/replay.h>
#include <gesso/reveal.h>
#include <gesso/review.h>
#include <gesso/save.h>
#include <gesso/schema.h>
#include <gesso/skin.h>
#include <gesso/soft.h>
#include <gesso/text.h>
#include <gesso/text_assets.h>
#include <gesso/texture.h>
#include <gesso/transform.h>
#include <gesso/tween.h>
#include <gesso/widget.h>

#endif
