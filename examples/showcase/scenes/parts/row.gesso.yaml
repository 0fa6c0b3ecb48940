# A line of the settings. Its control goes in Control.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Row
  layout_element: {min_height: 58}
  box: {radius: 6, gradient: {angle: 90, from: "#ffffff10", to: "#ffffff04"}}
  children:
    - name: Label
      anchor_min: [0, 0]
      anchor_max: [0.46, 1]
      size_delta: [0, 0]
      text: {font_size: 18, alignment: capline_left, margin: [18, 0, 0, 0], color: "#f6ecd9"}
    - {name: Control, anchor_min: [0.46, 0.5], anchor_max: [1, 0.5], anchored_position: [-6, 0], size_delta: [-12, 40]}
