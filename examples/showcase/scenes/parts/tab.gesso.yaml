# One of a row of tabs.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Tab
  box: {gradient: {from: "#ffffff00", to: "#ffffff14"}}
  toggle: {graphic: Tab/Glow, colors: {normal_color: "#ffffff00", selected_color: "#ffffff00"}}
  control_look: {focus_ring: Tab/Focus}
  children:
    - name: Glow
      anchor_min: [0, 0]
      anchor_max: [1, 1]
      size_delta: [0, 0]
      box: {gradient: {kind: radial, center: [0.5, 0], radius: [0.55, 1], from: "#ffc060e0", via: "#e8782c50",
                       via_at: 0.35,
                       to: "#e8782c00"}}
    - name: Label
      anchor_min: [0, 0]
      anchor_max: [1, 1]
      size_delta: [0, 0]
      text: {font: display, font_size: 17, character_spacing: 8, font_style: upper_case, alignment: capline,
             color: "#f6ecd9"}
    - {include: focus.gesso.yaml, anchor_min: [0.1, 0.2], anchor_max: [0.9, 0.8], box: {radius: 20}}
