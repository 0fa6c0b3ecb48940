# A named number, with a bar.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Stat
  size_delta: [244, 36]
  children:
    - {name: Label, size_delta: [244, 36], text: {font_size: 15, color: "#b9b5d4"}}
    - {name: Value, size_delta: [244, 36], text: {font: strong, font_size: 16, alignment: top_right, color: "#f6ecd9"}}
    - {include: meter.gesso.yaml, anchored_position: [0, -10], size_delta: [244, 6]}
