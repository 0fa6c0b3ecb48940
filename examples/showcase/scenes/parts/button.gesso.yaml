# A dark button. gold_button is the one that a screen most wants pressed.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Button
  size_delta: [150, 44]
  box:
    radius: 6
    gradient: {from: "#38355f", to: "#201f40"}
    border: {width: 1, color: "#f3c97750"}
    shadow: {offset: [0, -3], blur: 8}
  button:
    colors: {highlighted_color: [1.25, 1.2, 1.15], selected_color: [1.1, 1.1, 1.1], pressed_color: "#b8b0b0"}
  control_look: {focus_ring: Button/Focus}
  tween:
    - {key: scale, to: 0.95, duration: 0.06, start_on: [pointer_down]}
    - {key: scale, to: 1, duration: 0.25, ease: out_back, start_on: [pointer_up]}
  children:
    - name: Label
      anchor_min: [0, 0]
      anchor_max: [1, 1]
      size_delta: [0, 0]
      text: {font: strong, font_size: 15, character_spacing: 8, font_style: upper_case, alignment: capline,
             color: "#f6ecd9"}
    - include: focus.gesso.yaml
