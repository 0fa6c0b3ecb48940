# An amount of one currency.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Purse
  size_delta: [104, 30]
  box: {color: "#0a0a1cb0", radius: 15, border: {width: 1, color: "#f3c97738"}}
  children:
    - {name: Icon, anchored_position: [-36, 0], size_delta: [26, 26], image: {sprite: coin}}
    - name: Amount
      anchored_position: [8, 0]
      size_delta: [64, 30]
      text: {text: "12,480", font: strong, font_size: 16, alignment: capline_right, color: "#f6ecd9"}
