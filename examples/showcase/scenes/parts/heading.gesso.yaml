# Small gold capitals over a group, along the top of the parent.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Heading
  anchor_min: [0, 1]
  anchor_max: [1, 1]
  anchored_position: [0, -34]
  size_delta: [-56, 20]
  text: {font: strong, font_size: 13, character_spacing: 18, font_style: upper_case, alignment: left, color: "#f3c977",
         raycast_target: false}
