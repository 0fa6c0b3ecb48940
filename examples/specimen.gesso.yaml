# A type specimen: the text material's effects, and five scripts from 10 to 200 pixels.
# Fonts other than the default are the system's. Try: gesso render examples/specimen.gesso.yaml -o specimen.png
gesso: 1
textures:
  dusk: {file: art/dusk.png}
fonts:
  # Effects reach as far as a font's padding, so the titles' font has more than the default.
  display: {use_builtin_file: true, padding: 12}
materials:
  gold:
    face_dilate: 0.12
    outline_width: 0.1
    outline_color: "#4a2408"
    bevel_type: outer
    bevel: 0.7
    bevel_width: 0.3
    bevel_roundness: 0.6
    light_angle: 5.5
    specular_power: 1.2
    diffuse: 0.25
    ambient: 0.55
    underlay: outer
    underlay_color: "#000000c0"
    underlay_offset_x: 0.2
    underlay_offset_y: -0.35
    underlay_softness: 0.4
  heavy: {face_dilate: 0.2}
  soft: {face_dilate: 0.1, outline_softness: 0.3}
  outline: {face_dilate: 0.2, outline_width: 0.2, outline_color: "#e0406a"}
  hollow: {face_color: "#ffffff00", face_dilate: 0.1, outline_width: 0.08, outline_color: "#8fe3ff"}
  shadow: {face_dilate: 0.1, underlay: outer, underlay_color: "#5a4be0", underlay_offset_x: 0.45, underlay_offset_y: -0.45}
  inset:
    face_color: "#ffb04060"
    face_dilate: 0.3
    underlay: inner
    underlay_color: "#fff0c0"
    underlay_offset_x: 0.3
    underlay_offset_y: -0.3
    underlay_softness: 0.1
  neon: {glow: true, glow_color: "#ff3fb090", glow_outer: 0.9, glow_inner: 0.2, glow_power: 0.5}
  steel: {face_dilate: 0.25, bevel_type: outer, bevel: 0.9, bevel_width: 0.5, light_angle: 5.5, diffuse: 0.4}
  engraved:
    face_dilate: 0.3
    outline_width: 0.2
    outline_color: "#ffd0a0"
    bevel_type: inner
    bevel: 0.6
    bevel_roundness: 1
    light_angle: 5.5
  textured: {face_dilate: 0.3, face_texture: dusk, face_tiling: [1, 0.4], face_offset: [0, 0.25], outline_width: 0.06, outline_color: "#ffffff"}
  trimmed: {face_dilate: 0.2, face_color: "#141828", outline_width: 0.22, outline_color: "#ffffff", outline_texture: dusk,
            outline_tiling: [1, 0.15], outline_offset: [0, 0.38]}
  mobile:
    variant: mobile
    face_dilate: 0.2
    outline_width: 0.18
    outline_color: "#10603a"
    underlay: outer
    underlay_color: "#000000"
    underlay_offset_y: -0.5
    underlay_softness: 0.3
root:
  name: Canvas
  canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [1920, 1080], screen_match_mode: expand}
  image: {color: "#12141f"}
  children:
    - name: Page
      size_delta: [1800, 1000]
      children:
        - name: Title
          <<: &corner {anchor_min: [0, 1], anchor_max: [0, 1], pivot: [0, 1]}
          size_delta: [720, 220]
          text:
            text: Gesso
            font: display
            font_size: 200
            font_style: bold
            character_spacing: -1
            material: gold
            enable_vertex_gradient: true
            color_gradient: {top_left: "#fff2b0", top_right: "#fff2b0", bottom_left: "#f09020", bottom_right: "#f09020"}
        - name: Scripts
          <<: *corner
          anchored_position: [740, -10]
          size_delta: [1060, 210]
          text: {text: "永 <color=#ffc46b>حرف</color> <color=#8fe3ff>अक्षर</color> 🎨", font_size: 150, alignment: midline_right,
                 text_wrapping_mode: no_wrap}

        - name: Effects
          <<: *corner
          anchored_position: [0, -250]
          size_delta: [1800, 384]
          grid_layout_group: {cell_size: [290, 120], spacing: [12, 12]}
          children:
            - &card
              name: Plain
              image: {color: "#1e2234"}
              children:
                - &word
                  name: Word
                  size_delta: [290, 120]
                  text: &sample {text: Plain, font: display, font_size: 66, character_spacing: 4, alignment: center, text_wrapping_mode: no_wrap}
            - {<<: *card, name: Dilate, children: [{<<: *word, text: {<<: *sample, text: Dilate, material: heavy}}]}
            - {<<: *card, name: Soft, children: [{<<: *word, text: {<<: *sample, text: Soft, material: soft}}]}
            - {<<: *card, name: Outline, children: [{<<: *word, text: {<<: *sample, text: Outline, material: outline}}]}
            - {<<: *card, name: Hollow, children: [{<<: *word, text: {<<: *sample, text: Hollow, material: hollow}}]}
            - {<<: *card, name: Shadow, children: [{<<: *word, text: {<<: *sample, text: Shadow, material: shadow}}]}
            - {<<: *card, name: Inner, children: [{<<: *word, text: {<<: *sample, text: Inner, material: inset}}]}
            - {<<: *card, name: Glow, children: [{<<: *word, text: {<<: *sample, text: Glow, material: neon}}]}
            - {<<: *card, name: Bevel, children: [{<<: *word, text: {<<: *sample, text: Bevel, material: steel, color: "#b8c8e0"}}]}
            - {<<: *card, name: Ridge, children: [{<<: *word, text: {<<: *sample, text: Ridge, material: engraved, color: "#a04828"}}]}
            - {<<: *card, name: Texture, children: [{<<: *word, text: {<<: *sample, text: Texture, material: textured}}]}
            - {<<: *card, name: Border, children: [{<<: *word, text: {<<: *sample, text: Border, material: trimmed}}]}
            - {<<: *card, name: Mobile, children: [{<<: *word, text: {<<: *sample, text: Mobile, material: mobile, color: "#c8ffd8"}}]}
            - {<<: *card, name: Italic, children: [{<<: *word, text: {<<: *sample, text: Italic, material: outline, font_style: italic}}]}
            - <<: *card
              name: Gradient
              children:
                - <<: *word
                  text:
                    <<: *sample
                    text: Corners
                    material: heavy
                    enable_vertex_gradient: true
                    color_gradient: {top_left: "#ff5f8f", top_right: "#ffd860", bottom_left: "#7a6bff", bottom_right: "#40e0c0"}
            - {<<: *card, name: Turned, children: [{<<: *word, rotation: 10, text: {<<: *sample, text: Turned, material: shadow}}]}
            - <<: *card
              name: Faded
              children:
                - name: Window
                  size_delta: [270, 120]
                  rect_mask_2d: {softness: [160, 0]}
                  children: [{<<: *word, text: {<<: *sample, text: Soft clip, material: neon}}]
            - <<: *card
              name: Mask
              children:
                - <<: *word
                  text: {<<: *sample, text: Mask, font_size: 88, material: heavy}
                  mask: {show_mask_graphic: false}
                  children: [{name: Picture, size_delta: [290, 120], raw_image: {texture: dusk, uv_rect: [0, 0.36, 1, 0.25]}}]

        - name: Sizes
          <<: *corner
          anchored_position: [0, -670]
          size_delta: [1800, 340]
          vertical_layout_group: {child_force_expand_height: false, child_control_width: true, child_control_height: true}
          children:
            - text: &line
                text: "The quick brown fox, <b>bold</b> and <i>italic</i> · 天地玄黄，宇宙洪荒 · مرحبا بالعالم · नमस्ते दुनिया · 🦊🎮🌍"
                font_size: 10
                color: "#e4e8f4"
                text_wrapping_mode: no_wrap
            - text: {<<: *line, font_size: 12}
            - text: {<<: *line, font_size: 14}
            - text: {<<: *line, font_size: 18}
            - text: {<<: *line, font_size: 24}
            - text: {<<: *line, font_size: 32}
            - text: {<<: *line, font_size: 40}
            - text: {<<: *line, font_size: 72, material: outline, text: "Game over · 游戏结束 · انتهت اللعبة · खेल खत्म · 🏆"}
