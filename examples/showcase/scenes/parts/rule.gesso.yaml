# A line that fades at both ends, with a flourish in the middle.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Rule
  size_delta: [300, 20]
  children:
    - &line
      name: Left
      anchor_min: [0, 0.5]
      anchor_max: [0.5, 0.5]
      anchored_position: [-18, 0]
      size_delta: [-36, 1.2]
      box: {gradient: {angle: 90, from: "#f3c97700", to: "#f3c977"}, raycast_target: false}
    - {<<: *line, name: Right, anchor_min: [0.5, 0.5], anchor_max: [1, 0.5], anchored_position: [18, 0], rotation: 180}
    - {name: Flourish, size_delta: [80, 80], image: {sprite: flourish, color: "#f3c977", raycast_target: false}}
