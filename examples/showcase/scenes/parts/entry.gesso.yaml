# A line of the main menu.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Entry
  size_delta: [380, 50]
  box: {gradient: {angle: 90, from: "#ffc46b00", via: "#ffc46b38", to: "#ffc46b00"}}
  button:
    colors: {normal_color: "#ffffff00", selected_color: "#ffffff00", pressed_color: [2, 2, 2]}
    navigation: {mode: vertical, wrap_around: true}
  control_look: {focus_ring: Entry/Focus}
  tween:
    - {target: Entry/Label, key: text.color, to: "#fff6dc", duration: 0.15, start_on: [select]}
    - {target: Entry/Label, key: text.color, to: "#cfc6dc", duration: 0.15, start_on: [deselect]}
    - {target: Entry/Label, key: scale, to: 1.1, duration: 0.2, start_on: [select]}
    - {target: Entry/Label, key: scale, to: 1, duration: 0.2, start_on: [deselect]}
  children:
    - name: Focus
      active: false
      size_delta: [380, 46]
      box: {gradient: {angle: 90, from: "#e0602800", via: "#e8863096", to: "#e0602800"}}
      tween: {key: scale, from: [0.6, 1], to: [1, 1], duration: 0.25, ease: out_cubic}
      children:
        - &edge
          name: Edge
          anchored_position: [0, 23]
          size_delta: [380, 1.2]
          box: {gradient: {angle: 90, from: "#ffdf9c00", via: "#ffe9b8", to: "#ffdf9c00"}}
        - {<<: *edge, anchored_position: [0, -23]}
        - &star {name: Star, anchored_position: [-134, 0], size_delta: [18, 18],
                 image: {sprite: star, color: "#ffe2a0"}}
        - {<<: *star, anchored_position: [134, 0]}
    - name: Label
      size_delta: [380, 46]
      text: {font: display, font_size: 23, character_spacing: 14, font_style: upper_case, alignment: capline,
             color: "#cfc6dc"}
