# A portrait cut to a circle, in a gold ring.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Avatar
  size_delta: [48, 48]
  box:
    radius: 999
    gradient: {from: "#ffe9b0", via: "#c98f3c", to: "#6b4018", angle: 160}
    shadow: {offset: [0, -2], blur: 8}
  children:
    - name: Disc
      anchor_min: [0.04, 0.04]
      anchor_max: [0.96, 0.96]
      size_delta: [0, 0]
      box: {radius: 999}
      mask: {show_mask_graphic: false}
      children:
        - {name: Face, anchor_min: [-0.04, -0.05], anchor_max: [1.04, 1.03], size_delta: [0, 0],
           image: {sprite: ranger}}
