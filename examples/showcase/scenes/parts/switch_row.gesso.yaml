# A setting that is on or off. For one that starts off, make On inactive too.
gesso: 1
include: ../theme.gesso.yaml
root:
  include: row.gesso.yaml
  name: Row
  overrides:
    Control:
      image: {color: "#00000000"}
      toggle: {is_on: true, target_graphic: Row/Control/Track, colors: {highlighted_color: [1.8, 1.8, 1.8]}}
      control_look: {focus_ring: Row/Control/Track/Focus}
      set_active: [{event: value_changed, target: Row/Control/Track/On, to: by_value}]
      children:
        - name: Track
          anchor_min: [1, 0.5]
          anchor_max: [1, 0.5]
          anchored_position: [-34, 0]
          size_delta: [56, 28]
          box: {radius: 14, color: "#07071a", border: {width: 1, color: "#8c88c060"}}
          children:
            - {name: Knob, anchored_position: [-14, 0], size_delta: [20, 20], box: {radius: 10, color: "#77739c"}}
            - name: "On"
              size_delta: [56, 28]
              box: {radius: 14, gradient: {angle: 90, from: "#c8682a", to: "#f3bc60"},
                    shadow: {blur: 10, color: "#ff9c4050"}}
              children:
                - name: Knob
                  size_delta: [22, 22]
                  box: {radius: 11, color: "#fff8e6", shadow: {offset: [0, -1], blur: 4}}
                  tween: {key: anchored_position.x, from: -14, to: 14, duration: 0.16}
            - {include: focus.gesso.yaml, box: {radius: 18}}
