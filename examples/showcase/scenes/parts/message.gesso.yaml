# A row of the chat.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Message
  horizontal_layout_group: {spacing: 12, padding: {left: 6, right: 6}, child_force_expand_width: false,
                            child_force_expand_height: false}
  selectable: {target_graphic: Message/Bubble, colors: {highlighted_color: [1.2, 1.2, 1.2]}}
  control_look: {focus_ring: Message/Bubble/Focus}
  children:
    - {include: avatar.gesso.yaml, layout_element: {min_width: 46, min_height: 46}}
    - name: Bubble
      box: {color: "#2b2a52", radius: 14, corners: [3, -1, -1, -1], gradient: {to: "#d0d0d8"},
            border: {width: 1, color: "#ffffff14"}}
      layout_element: {max_width: 540}
      vertical_layout_group: {spacing: 1, padding: {left: 14, right: 16, top: 7, bottom: 8},
                              child_force_expand_width: false}
      children:
        - {name: Sender, text: {text: Wren, font: strong, font_size: 13, color: "#f3c977"}}
        - {name: Words, text: {text: Hello, font_size: 17, color: "#f6f0e6", literal: true}}
        - {include: focus.gesso.yaml, box: {radius: 17, corners: [6, -1, -1, -1]}}
