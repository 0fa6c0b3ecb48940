# An item. Its own box is white, to be tinted with the colour of its rarity.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Item
  size_delta: [70, 70]
  box:
    radius: 7
    gradient: {kind: radial, center: [0.5, 0.1], radius: [0.9, 1], from: "#a0a0a0", via: "#404048", to: "#16161e"}
    border: {width: 1.5, color: "#e0e0e0"}
    shadow: {blur: 10, color: "#ffffff48"}
  canvas_renderer: {color: "#ffa63d"}
  tween:
    - {target: Item/Icon, key: scale, to: 1.12, duration: 0.12, start_on: [pointer_enter]}
    - {target: Item/Icon, key: scale, to: 1, duration: 0.2, start_on: [pointer_exit]}
  children:
    - {name: Icon, size_delta: [64, 64], image: {sprite: sword}}
    - name: Corners
      size_delta: [67, 67]
      box: {radius: 5.5}
      mask: {show_mask_graphic: false}
      children:
        - name: Cooldown
          size_delta: [67, 67]
          image: {sprite: white, type: filled, fill_origin: 2, fill_clockwise: false, fill_amount: 0,
                  color: "#03030cb0"}
        - name: Needle
          active: false
          pivot: [0.5, 0]
          size_delta: [1.6, 48]
          box: {color: "#fff1c9", radius: 1, shadow: {blur: 5, color: "#ffc060"}}
          gradient: {from: "#ffffff00", to: "#ffffff", from_at: 0.25, to_at: 0.85} # So that it spares the count.
          set_active: {event: tween_finished, target: Item/Corners/Needle, to: "off"}
    - name: Count
      size_delta: [58, 62]
      text: {font: strong, material: engraved, font_size: 15, alignment: bottom_right, color: "#fff6e0"}
