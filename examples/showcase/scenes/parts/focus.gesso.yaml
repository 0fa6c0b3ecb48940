# The ring round the selected control.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Focus
  active: false
  anchor_min: [0, 0]
  anchor_max: [1, 1]
  size_delta: [8, 8]
  layout_element: {ignore_layout: true}
  box: {color: "#00000000", radius: 10, border: {width: 2, color: "#fff1c9"}, shadow: {blur: 14, color: "#ffb648c0"},
        raycast_target: false}
  tween: {key: size_delta, from: [20, 20], to: [8, 8], duration: 0.14}
