# A thin bar, filled as far as its Fill's anchor.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Meter
  size_delta: [120, 6]
  box: {color: "#04040fb0", radius: 3, border: {width: 1, color: "#ffffff14"}}
  children:
    - name: Fill
      anchor_min: [0, 0]
      anchor_max: [0.68, 1]
      size_delta: [0, 0]
      box: {radius: 3, gradient: {angle: 90, from: "#d9742c", to: "#ffe09a"}, shadow: {blur: 7, color: "#ff9c4060"}}
