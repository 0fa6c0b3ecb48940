# A gamepad's button, and what it does.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Hint
  horizontal_layout_group: {spacing: 8, child_alignment: middle_left, child_force_expand_width: false,
                            child_force_expand_height: false}
  children:
    - name: Key
      layout_element: {min_width: 22, min_height: 22}
      box: {radius: 11, color: "#0a0a1cc0", border: {width: 1.5, color: "#f6ecd990"}}
      children:
        - name: Letter
          size_delta: [22, 22]
          text: {text: A, font: strong, font_size: 12, alignment: capline, color: "#8fe0a0"}
    - {name: Label, text: {text: Select, font_size: 15, color: "#d8d2e4", text_wrapping_mode: no_wrap}}
