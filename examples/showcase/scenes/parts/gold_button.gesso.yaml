# The button that a screen most wants pressed.
gesso: 1
include: ../theme.gesso.yaml
root:
  include: button.gesso.yaml
  box:
    gradient: {from: "#ffe3a0", via: "#eab052", to: "#c47a2c"}
    border: {color: "#fff3cfb0"}
    shadow: {offset: [0, -2], blur: 14, color: "#f0902850"}
  overrides:
    Label: {text: {color: "#331a08"}}
