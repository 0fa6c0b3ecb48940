# A setting from 0 to 100.
gesso: 1
include: ../theme.gesso.yaml
root:
  include: row.gesso.yaml
  name: Row
  overrides:
    Control:
      image: {color: "#00000000"}
      slider:
        max_value: 100
        fill_rect: Row/Control/Track/Fill
        handle_rect: Row/Control/Track/Handle
        target_graphic: Row/Control/Track/Handle
        colors: {highlighted_color: [1.2, 1.2, 1.2]}
      control_look: {focus_ring: Row/Control/Focus}
      children:
        - include: meter.gesso.yaml
          name: Track
          anchor_min: [0, 0.5]
          anchor_max: [1, 0.5]
          anchored_position: [-18, 0]
          size_delta: [-64, 6]
          children:
            - name: Handle
              size_delta: [20, 14]
              box: {radius: 10, gradient: {from: "#fff8e0", to: "#e0a850"}, border: {width: 1, color: "#fff8e0"},
                    shadow: {offset: [0, -2], blur: 6, color: "#000000c0"}}
        - name: Value
          anchor_min: [1, 0]
          anchor_max: [1, 1]
          anchored_position: [-26, 0]
          size_delta: [36, 0]
          text: {text: "50", font: strong, font_size: 17, alignment: capline_right, color: "#f3c977"}
        - include: focus.gesso.yaml
