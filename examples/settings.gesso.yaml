# A settings menu made of the default skin's widgets. Try: gesso view examples/settings.gesso.yaml
gesso: 1
textures:
  dusk: {file: art/dusk.png}
  shapes: {file: art/shapes.png}
sprites:
  glow: {texture: shapes, rect: [256, 128, 128, 128], border: [62, 62, 62, 62]}
root:
  name: Canvas
  canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [1280, 720], screen_match_mode: expand}
  event_system: {first_selected_game_object: Canvas/Settings/Pages/Options/Viewport/Content/Resolution/Dropdown}
  theme:
    panel_color: "#1b1936"
    control_color: "#37335c"
    field_color: "#100e22"
    border_color: "#56508a"
    accent_color: "#f0a040"
    text_color: "#f4f0ff"
    faint_text_color: "#9a94bf"
    focus_color: "#ffdca6"
  children:
    - name: Backdrop
      raw_image: {texture: dusk, color: "#a8a0c0"}
      aspect_ratio_fitter: {aspect_mode: envelope_parent, aspect_ratio: 1.7778}

    - {name: Shadow, anchored_position: [0, -8], size_delta: [1150, 710],
       image: {sprite: glow, type: sliced, color: "#000000c0"}}
    - name: Settings
      skin: panel
      size_delta: [1080, 640]
      content_size_fitter: {enabled: false}
      vertical_layout_group: {padding: {left: 34, right: 34, top: 26, bottom: 28}, spacing: 14}
      children:
        - {name: Edge, anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0], layout_element: {ignore_layout: true},
           image: {sprite: skin/border, type: sliced, pixels_per_unit_multiplier: 0.667, color: "#ffffff1c",
                   raycast_target: false}}
        - name: Title
          skin: label
          label: Settings
          text: {font_size: 34, font_style: bold, margin: [6, 0, 0, 0]}
          layout_element: {min_height: 44}
        - &rule {name: Rule, image: {color: "#ffffff1c"}, layout_element: {min_height: 1}}

        - name: Pages
          layout_element: {preferred_height: 0, flexible_height: 1}
          horizontal_layout_group: {spacing: 36, child_force_expand_width: false, padding: {right: 6}}
          children:
            - name: Options
              skin: scroll_rect
              layout_element: {flexible_width: 1}
              scroll_rect: {vertical_scrollbar_spacing: 12}
              children:
                - &heading
                  name: Display
                  skin: label
                  label: Display
                  text: {font_size: 14, font_style: [bold, upper_case], character_spacing: 6, color: "#f0a040"}
                  layout_element: {min_height: 28}
                - &row
                  name: Resolution
                  horizontal_layout_group: {child_alignment: middle_left, child_force_expand_width: false,
                                            child_force_expand_height: false}
                  layout_element: {min_height: 40}
                  children:
                    - &caption {name: Label, skin: label, label: Resolution, layout_element: {flexible_width: 1}}
                    - &choice
                      name: Dropdown
                      skin: dropdown
                      layout_element: &wide {preferred_width: 320}
                      dropdown:
                        value: 7
                        options: [1024 × 768, 1280 × 720, 1280 × 800, 1366 × 768, 1440 × 900, 1600 × 900, 1680 × 1050,
                                  1920 × 1080, 1920 × 1200, 2560 × 1440, 3440 × 1440, 3840 × 2160]
                - <<: *row
                  name: Window
                  children:
                    - {<<: *caption, label: Window mode}
                    - {<<: *choice, dropdown: {options: [Full screen, Borderless, Windowed], value: 1}}
                - <<: *row
                  name: Brightness
                  children:
                    - {<<: *caption, label: Brightness}
                    - &level {name: Slider, skin: slider, layout_element: *wide, slider: {value: 0.5}}
                - <<: *row
                  name: Sync
                  children:
                    - {<<: *caption, label: Vertical sync}
                    - &switch {name: Toggle, skin: toggle, label: Wait for the display, layout_element: *wide,
                               toggle: {is_on: true}}
                - <<: *row
                  name: Range
                  children:
                    - {<<: *caption, label: High dynamic range, text: {color: "#9a94bf"}}
                    - {<<: *switch, label: Not on this display, toggle: {interactable: false}}

                - {<<: *heading, name: Audio, label: Audio}
                - <<: *row
                  name: Volume
                  children: [{<<: *caption, label: Master volume}, {<<: *level, slider: {value: 0.8}}]
                - <<: *row
                  name: Music
                  children: [{<<: *caption, label: Music}, {<<: *level, slider: {value: 0.35}}]
                - <<: *row
                  name: Effects
                  children: [{<<: *caption, label: Effects}, {<<: *level, slider: {value: 0.65}}]
                - <<: *row
                  name: Subtitles
                  children:
                    - {<<: *caption, label: Subtitles}
                    - {<<: *switch, label: Show in cutscenes, toggle: {is_on: false}}
                - <<: *row
                  name: Language
                  children:
                    - {<<: *caption, label: Spoken language}
                    - {<<: *choice, dropdown: {options: [English, Deutsch, Español, Français, Ελληνικά, Українська]}}

            - name: Profile
              layout_element: {preferred_width: 320, flexible_width: 0}
              vertical_layout_group: {spacing: 8, padding: {top: 6}, child_force_expand_height: false}
              children:
                - {<<: *heading, name: Player, label: Player}
                - {name: Name, skin: input_field, label: Your name, input_field: {text: Wren, character_limit: 24}}
                - {name: Password, skin: input_field, label: Lobby password,
                   input_field: {content_type: password, asterisk_char: •}}
                - {name: Motto, skin: input_field, label: A few words for your banner,
                   input_field: {line_type: multi_line_newline, character_limit: 280}}
                - {<<: *heading, name: Challenge, label: Difficulty}
                - name: Difficulty
                  vertical_layout_group: {spacing: 8, child_force_expand_height: false}
                  children:
                    - {name: Story, skin: radio, label: Story}
                    - {name: Adventure, skin: radio, label: Adventure, toggle: {is_on: true}}
                    - {name: Legend, skin: radio, label: Legend}

        - *rule
        - name: Footer
          horizontal_layout_group: {spacing: 14, child_force_expand_width: false, child_force_expand_height: false,
                                    child_alignment: middle_right, padding: {left: 6, right: 6, top: 6}}
          children:
            - {name: Reset, skin: button, label: Restore defaults}
            - {name: Saved, active: false, skin: label, label: Your settings are saved,
               text: {color: "#9a94bf", font_size: 16}}
            - {name: Gap, layout_element: {flexible_width: 1}}
            - {name: Back, skin: button, label: Back, layout_element: {min_width: 140}}
            - name: Apply
              skin: button
              label: <b>Apply</b>
              theme: {control_color: "#f0a040", text_color: "#2a1730"}
              layout_element: {min_width: 140}
              set_active: {target: Canvas/Settings/Footer/Saved}
