# A dialog over the menu.
gesso: 1
include: theme.gesso.yaml
root:
  name: Leave
  anchor_min: [0, 0]
  anchor_max: [1, 1]
  size_delta: [0, 0]
  image: {color: "#04040fc0"}
  focus_scope: {first_selected: Leave/Panel/Stay}
  set_active: {event: cancel, target: Leave, to: "off"}
  tween: {key: canvas_group.alpha, from: 0, to: 1, duration: 0.18}
  children:
    - include: parts/panel.gesso.yaml
      name: Panel
      size_delta: [392, 232]
      tween: {key: scale, from: 0.85, to: 1, duration: 0.3, ease: out_back}
      children:
        - {name: Crest, anchored_position: [0, 116], size_delta: [84, 84], image: {sprite: crest}}
        - name: Title
          anchored_position: [0, 48]
          size_delta: [340, 36]
          text: {text: Leave the valley?, font: display, font_size: 28, alignment: center, color: "#fff1c9"}
        - name: Words
          anchored_position: [0, 8]
          size_delta: [340, 24]
          text: {text: Your lantern will be kept burning., font_size: 17, alignment: center, color: "#b9b5d4"}
        - include: parts/button.gesso.yaml
          name: Quit
          anchored_position: [-84, -58]
          overrides: {Label: {text: {text: Quit}}}
        - include: parts/gold_button.gesso.yaml
          name: Stay
          anchored_position: [84, -58]
          set_active: {target: Leave, to: "off"}
          overrides: {Label: {text: {text: Stay}}}
