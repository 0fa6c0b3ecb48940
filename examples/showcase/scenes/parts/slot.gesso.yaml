# A place for one item. One that is named after a kind of item takes only that kind.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Slot
  size_delta: [70, 70]
  box: {radius: 7, gradient: {from: "#050510d0", to: "#1a1a38c0"}, border: {width: 1, color: "#8c88c030"}}
  selectable:
    colors: {highlighted_color: [2, 2, 2], pressed_color: [1.5, 1.5, 1.5]}
  control_look: {focus_ring: Slot/Focus}
  children:
    - {name: Sign, size_delta: [14, 14], image: {sprite: star, color: "#8c88c028"}, canvas_renderer: {grayscale: 1}}
    - {name: Holder, anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
    - {include: focus.gesso.yaml, box: {radius: 11}}
