# A portrait to choose. It is named after its sprite.
gesso: 1
include: ../theme.gesso.yaml
root:
  include: avatar.gesso.yaml
  name: Face
  toggle: {graphic: Face/Chosen, colors: {highlighted_color: [1.4, 1.4, 1.4]}}
  control_look: {focus_ring: Face/Focus}
  children:
    - {include: focus.gesso.yaml, box: {radius: 999}}
    - {name: Chosen, anchored_position: [0, -25], size_delta: [18, 18], image: {sprite: star, color: "#fff1c9"}}
