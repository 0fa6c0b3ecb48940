# The settings, on three tabs.
gesso: 1
include: theme.gesso.yaml
root:
  include: parts/page.gesso.yaml
  name: Settings
  focus_scope: {first_selected: Settings/Body/Panel/Tabs/Display}
  overrides:
    Title: {text: {text: Settings}}
    Body:
      children:
        - include: parts/panel.gesso.yaml
          name: Panel
          anchor_min: [0, 0]
          anchor_max: [1, 1]
          anchored_position: [-210, 0]
          size_delta: [-420, 0]
          portrait: {anchor_min: [0, 1], anchored_position: [0, -256], size_delta: [0, 512]}
          children:
            - name: Tabs
              anchor_min: [0, 1]
              anchor_max: [1, 1]
              anchored_position: [0, -46]
              size_delta: [-72, 52]
              portrait: {size_delta: [-32, 52]}
              horizontal_layout_group: {}
              toggle_group: {}
              children:
                - include: parts/tab.gesso.yaml
                  name: Display
                  toggle: {group: &tabs Settings/Body/Panel/Tabs, is_on: true}
                  set_active: {<<: &while_on {event: value_changed, to: by_value}, target: Settings/Body/Panel/Display}
                  overrides: {Label: {text: {text: Display}}}
                - include: parts/tab.gesso.yaml
                  name: Audio
                  toggle: {group: *tabs}
                  set_active: {<<: *while_on, target: Settings/Body/Panel/Audio}
                  overrides: {Label: {text: {text: Audio}}}
                - include: parts/tab.gesso.yaml
                  name: Profile
                  toggle: {group: *tabs}
                  set_active: {<<: *while_on, target: Settings/Body/Panel/Profile}
                  overrides: {Label: {text: {text: Profile}}}
                - name: Line
                  anchor_min: [0, 0]
                  anchor_max: [1, 0]
                  size_delta: [0, 1]
                  layout_element: {ignore_layout: true}
                  box: {color: "#f3c97770"}

            - name: Display
              <<: &sheet
                anchor_min: [0, 0]
                anchor_max: [1, 1]
                anchored_position: [0, -34]
                size_delta: [-72, -120]
                portrait: {size_delta: [-32, -120]}
                vertical_layout_group: {spacing: 9, child_force_expand_height: false}
                tween: {key: canvas_group.alpha, from: 0, to: 1}
              children:
                - include: &row parts/row.gesso.yaml
                  name: Window
                  overrides:
                    Label: {text: {text: Window mode}}
                    Control:
                      children:
                        - &choice
                          name: Choice
                          skin: dropdown
                          anchor_min: [0, 0]
                          anchor_max: [1, 1]
                          size_delta: [0, 0]
                          dropdown: {options: [Full screen, Borderless, Windowed], value: 2}
                - include: *row
                  name: Quality
                  overrides:
                    Label: {text: {text: Quality}}
                    Control: {children: [{<<: *choice, dropdown: {options: [Low, Medium, High, Cinematic], value: 2}}]}
                - include: &slider parts/slider_row.gesso.yaml
                  name: Brightness
                  overrides: {Label: {text: {text: Brightness}}, Control: {slider: {value: 50}}}
                - include: *slider
                  name: Shake
                  overrides: {Label: {text: {text: Camera shake}}, Control: {slider: {value: 80}}}
                - {include: &switch parts/switch_row.gesso.yaml, name: Embers,
                   overrides: {Label: {text: {text: Drifting embers}}}}
                - include: *switch
                  name: Blur
                  overrides:
                    <<: &off {Control: {toggle: {is_on: false}}, Control/Track/On: {active: false}}
                    Label: {text: {text: Motion blur}}

            - name: Audio
              <<: *sheet
              active: false
              children:
                - {include: *slider, name: Master,
                   overrides: {Label: {text: {text: Master}}, Control: {slider: {value: 90}}}}
                - {include: *slider, name: Music,
                   overrides: {Label: {text: {text: Music}}, Control: {slider: {value: 60}}}}
                - {include: *slider, name: Effects,
                   overrides: {Label: {text: {text: Effects}}, Control: {slider: {value: 70}}}}
                - include: *row
                  name: Voices
                  overrides:
                    Label: {text: {text: Voices}}
                    Control: {children: [{<<: *choice,
                                          dropdown: {options: [English, Deutsch, Español, Français, 日本語]}}]}
                - {include: *switch, name: Subtitles, overrides: {Label: {text: {text: Subtitles}}}}
                - {include: *switch, name: Mono, overrides: {<<: *off, Label: {text: {text: Mono sound}}}}

            - name: Profile
              <<: *sheet
              active: false
              children:
                - include: *row
                  name: Name
                  overrides:
                    Label: {text: {text: Name}}
                    Control:
                      children:
                        - {name: Field, skin: input_field, label: Your name, anchor_min: [0, 0], anchor_max: [1, 1],
                           size_delta: [0, 0], input_field: {text: Wren, character_limit: 12}}
                - name: Faces
                  layout_element: {min_height: 158}
                  box: {radius: 6, gradient: {angle: 90, from: "#ffffff10", to: "#ffffff04"}}
                  toggle_group: {}
                  children:
                    - {include: parts/heading.gesso.yaml, anchored_position: [0, -24], size_delta: [-36, 20],
                       text: {text: Portrait}}
                    - name: Row
                      anchored_position: [0, -10]
                      size_delta: [348, 52]
                      scale: [1.6, 1.6]
                      portrait: {scale: [0.98, 0.98]}
                      grid_layout_group: {cell_size: [50, 50], spacing: [9, 0]}
                      children:
                        - {include: &face parts/face.gesso.yaml, name: ranger,
                           toggle: {group: &faces Settings/Body/Panel/Profile/Faces, is_on: true}}
                        - {include: *face, name: knight, toggle: {group: *faces},
                           overrides: {Disc/Face: {image: {sprite: knight}}}}
                        - {include: *face, name: wizard, toggle: {group: *faces},
                           overrides: {Disc/Face: {image: {sprite: wizard}}}}
                        - {include: *face, name: fox, toggle: {group: *faces},
                           overrides: {Disc/Face: {image: {sprite: fox}}}}
                        - {include: *face, name: wraith, toggle: {group: *faces},
                           overrides: {Disc/Face: {image: {sprite: wraith}}}}
                        - {include: *face, name: owl, toggle: {group: *faces},
                           overrides: {Disc/Face: {image: {sprite: owl}}}}
                - {include: *switch, name: Online, overrides: {Label: {text: {text: Appear online}}}}
                - {include: *switch, name: Invitations, overrides: {<<: *off, Label: {text: {text: Party invitations}}}}

        - include: parts/panel.gesso.yaml
          name: Preview
          anchored_position: [390, 0]
          size_delta: [404, 548]
          portrait: {anchor_min: [0, 0], anchor_max: [1, 1], anchored_position: [0, -260], size_delta: [0, -520]}
          children:
            - name: Arch
              anchored_position: [0, 56]
              size_delta: [336, 368]
              portrait: {anchored_position: [-84, 0], scale: [0.48, 0.48]}
              box: {corners: [168, 168, 8, 8], gradient: {from: "#ffe9b0", to: "#a8702c"},
                    shadow: {blur: 30, color: "#ff804040"}}
              children:
                - name: Window
                  size_delta: [330, 362]
                  box: {corners: [165, 165, 5, 5]}
                  mask: {show_mask_graphic: false}
                  children:
                    - {name: Valley, anchored_position: [-102, 4], size_delta: [720, 405], raw_image: {texture: valley}}
            - {include: parts/rule.gesso.yaml, anchored_position: [0, -160], portrait: {hidden: true}}
            - name: Motto
              anchored_position: [0, -206]
              size_delta: [300, 56]
              portrait: {anchored_position: [94, 0], size_delta: [160, 100]}
              text: {text: "Keep one light burning, and the way home is never lost.",
                     font: display, font_size: 19, alignment: center, color: "#e8dcc8"}
