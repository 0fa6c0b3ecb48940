# Soft and inverted masks, made of boxes and text.
gesso: 1
root:
  name: Masks
  canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [760, 480], screen_match_mode: expand}
  box: {color: "#1c2130"}
  grid_layout_group: {cell_size: [200, 180], spacing: [40, 40], child_alignment: middle_center}
  children:
    - name: Hard
      box: {radius: 999}
      mask: {show_mask_graphic: false}
      children: [&sheet {name: Sheet, size_delta: [220, 200], box: {gradient: {from: "#ffb347", to: "#ff5c8a"}}}]
    - name: Soft
      box: {radius: 999}
      mask: &soft {soft: true, show_mask_graphic: false}
      children: [*sheet]
    - name: Inverted
      box: {radius: 999}
      mask: &hole {soft: true, invert: true, show_mask_graphic: false}
      children: [*sheet]
    - name: Text as the mask
      text: &word {text: "<b>Gesso</b>", font_size: 56, alignment: center}
      mask: *soft
      children: [*sheet]
    - name: Text cut out of a fade
      box: {radius: 40, gradient: {from: "#ffffff", to: "#ffffff00", angle: 90}}
      mask: *soft
      children: [{name: Word, size_delta: [200, 180], text: *word, mask: *hole, children: [*sheet]}]
    - name: Shown and faded
      canvas_group: {alpha: 0.7}
      box: {color: "#4f7cff", radius: 60}
      mask: {soft: true}
      children: [{name: Word, size_delta: [400, 100], rotation: 40, text: {<<: *word, font_size: 90}}]
