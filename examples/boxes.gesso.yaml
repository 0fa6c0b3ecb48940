# Boxes, gradients, blending and greyscale. Try: gesso render examples/boxes.gesso.yaml -o boxes.png
gesso: 1
textures:
  dusk: {file: art/dusk.png}
  shapes: {file: art/shapes.png}
sprites:
  panel: {texture: shapes, rect: [0, 128, 128, 128], border: [32, 32, 32, 32]}
  star: {texture: shapes, rect: [128, 0, 128, 128]}
materials:
  outline: {face_dilate: 0.2, outline_width: 0.2, outline_color: "#301040"}
root:
  name: Canvas
  canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [1280, 720], screen_match_mode: expand}
  box: {gradient: {kind: radial, from: "#39435c", to: "#1c2130", radius: [0.7, 0.7]}}
  grid_layout_group: {cell_size: [160, 120], spacing: [46, 52], child_alignment: middle_center}
  children:
    - {name: Plain, box: {color: "#4f7cff", radius: 16}}
    - {name: Corners, box: {color: "#ffb347", corners: [48, 8, 48, 0], border: {width: 4, color: "#ffffff"}}}
    - name: Pill and circle
      children:
        - {name: Pill, size_delta: [160, 40], anchored_position: [0, 40], box: {color: "#3ecf8e", radius: 999}}
        - {name: Ring, size_delta: [68, 68], anchored_position: [-44, -26],
           box: {color: "#00000000", radius: 999, border: {width: 6, color: "#ff5c8a"}}}
        - {name: Dot, size_delta: [68, 68], anchored_position: [44, -26],
           box: {radius: 999, gradient: {kind: radial, from: "#ffffff", to: "#5a3cff", center: [0.35, 0.7], radius: [0.8, 0.8]}}}
    - {name: Card, box: {color: "#f4f6fb", radius: 12, shadow: {color: "#000000c0", offset: [0, -8], blur: 20}}}
    - {name: Glow, box: {color: "#101522", radius: 24, border: {width: 2, color: "#40e0ff"}, shadow: {color: "#40e0ff", blur: 18, spread: 1}}}
    - {name: Glass, box: {color: "#ffffff20", radius: 20, border: {width: 1, color: "#ffffff50"}, shadow: {offset: [0, -4], blur: 14}}}

    - {name: Three stops, box: {radius: 16, gradient: {from: "#ff5c8a", via: "#ffb347", to: "#3ecf8e", angle: 120}}}
    - name: Gradient border
      box: {color: "#303030", radius: 16, border: {width: 5, color: "#ffffff"}}
      gradient: {from: "#40e0ff", to: "#ff40d0", angle: 90}
    - {name: Hard shadow, box: {color: "#ffe066", radius: 6, border: {width: 3}, shadow: {color: "#ff5c8a", offset: [8, -8]}}}
    - {name: Turned, rotation: 17, box: &fancy {radius: 18, gradient: {from: "#8f6bff", to: "#3a1fb0"},
                                                border: {width: 3, color: "#e0d8ff"}, shadow: {offset: [0, -6], blur: 12}}}
    - name: Scaled
      children:
        - {name: Stretched, size_delta: [40, 120], scale: [4, 0.5], anchored_position: [0, 28], box: *fancy}
        - {name: Tiny, size_delta: [400, 160], scale: [0.2, 0.2], anchored_position: [-40.3, -40.6], box: *fancy}
        - {name: Hairline, size_delta: [70, 0.5], rotation: 25, anchored_position: [44, -40], box: {}}
    - name: Faded
      canvas_group: {alpha: 0.5}
      box: *fancy

    - name: Mask
      box: {color: "#000000", radius: 40, shadow: {color: "#000000c0", blur: 16}}
      mask: {}
      children: [&picture {name: Picture, size_delta: [200, 150], raw_image: {texture: dusk}}]
    - {name: Turned mask, rotation: -12, box: {radius: 999}, mask: {show_mask_graphic: false}, children: [*picture]}
    - {name: Faded picture, raw_image: {texture: dusk}, gradient: {kind: radial, from_at: 0.5, to: "#ffffff00"}}
    - {name: Sliced, image: {sprite: panel, type: sliced}, gradient: {from: "#ffe066", to: "#ff5c8a"}}
    - {name: Hexagon, hexagon: {ratio: 0.25}, gradient: {kind: radial, from: "#ffffff", via: "#40e0ff", to: "#2040a0"}}
    - name: Text
      text: {text: "<b><material=outline>GOLD</material></b>\n<size=16>and small print</size>", font_size: 52, alignment: center}
      gradient: {from: "#fff6c0", to: "#ff8020", from_at: 0.2, to_at: 0.7}

    - name: Additive
      raw_image: {texture: dusk}
      children:
        - {name: Red, anchored_position: [-24, 12], size_delta: [76, 76], box: {color: "#c00000", radius: 99}, canvas_renderer: &add {blend: additive}}
        - {name: Green, anchored_position: [24, 12], size_delta: [76, 76], box: {color: "#00c000", radius: 99}, canvas_renderer: *add}
        - {name: Star, anchored_position: [0, -24], size_delta: [90, 90], image: {sprite: star, color: "#0040ff"}, canvas_renderer: *add}
    - name: Multiply
      box: {radius: 8}
      children:
        - {name: Cyan, anchored_position: [-24, 12], size_delta: [76, 76], box: {color: "#00ffff", radius: 99}, canvas_renderer: &times {blend: multiply}}
        - {name: Yellow, anchored_position: [24, 12], size_delta: [76, 76], box: {color: "#ffff00", radius: 99}, canvas_renderer: *times}
        - {name: Word, anchored_position: [0, -16], size_delta: [160, 60], text: {text: "<b>Ink</b>", font_size: 60, color: "#ff00ff", alignment: center}, canvas_renderer: *times}
    - name: Under a clip
      soft_clip: {softness: [400, 400]}
      children:
        - *picture
        - {name: Shade, size_delta: [200, 50], anchored_position: [0, 30], image: {color: "#40ff40"}, canvas_renderer: *times}
        - {name: Light, size_delta: [200, 50], anchored_position: [0, -30], image: {color: "#804000"}, canvas_renderer: *add}
    - {name: Half grey, raw_image: {texture: dusk}, canvas_renderer: {grayscale: 0.5}}
    - name: Enabled
      box: &button {radius: 14, gradient: {from: "#56e0a0", to: "#149a60"}, border: {width: 2, color: "#c0ffe0"}}
      children: &label
        - {name: Star, size_delta: [56, 56], anchored_position: [0, 20], image: {sprite: star, color: "#ffe066"}}
        - {name: Label, size_delta: [160, 40], anchored_position: [0, -30], text: {text: Play, font_size: 28, alignment: center}}
    - {name: Grey subtree, canvas_group: {grayscale: 1}, box: *button, children: *label}
