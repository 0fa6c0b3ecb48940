# Smoked glass with gilded corners.
gesso: 1
include: ../theme.gesso.yaml
root:
  box:
    radius: 6
    gradient: {from: "#191838e4", to: "#0a0b1ce8"}
    border: {width: 1, color: "#f3c97738"}
    shadow: {offset: [0, -10], blur: 32, color: "#02020a90"}
  children:
    - name: Frame
      anchor_min: [0, 0]
      anchor_max: [1, 1]
      size_delta: [-4, -4]
      image: {sprite: frame, type: sliced, pixels_per_unit_multiplier: 3.4, fill_center: false, color: "#f3c977a0",
              raycast_target: false}
