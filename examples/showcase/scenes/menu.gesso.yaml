# The main menu.
gesso: 1
include: theme.gesso.yaml
root:
  name: Menu
  <<: &fill {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0]}
  focus_scope: {first_selected: Menu/Safe/Column/Entries/Continue}
  tween: {key: canvas_group.alpha, from: 0, to: 1, duration: 0.4}
  children:
    - name: Lights # Laid over the valley's own, and cropped as it is.
      pivot: [0.71, 0.5]
      aspect_ratio_fitter: {aspect_mode: envelope_parent, aspect_ratio: 1.7778}
      children:
        - &light
          name: Beacon
          anchor_min: [0.6806, 0.787]
          anchor_max: [0.6806, 0.787]
          size_delta: [190, 190]
          image: {sprite: rays, color: "#ffb05890", raycast_target: false}
          canvas_renderer: {blend: additive}
          tween: {key: image.color.a, to: 0.2, duration: 2.2, ease: in_out_sine, back_and_forth: true, repeat: -1}
        - {<<: *light, name: Lantern, anchor_min: [0.5456, 0.259], anchor_max: [0.5456, 0.259], size_delta: [80, 80]}
    - name: Shade
      <<: *fill
      anchor_max: [0.56, 1]
      portrait: {hidden: true}
      box: {gradient: {angle: 90, from: "#05061480", via: "#0708198c", via_at: 0.42, to: "#07081900"}}
    - name: Low shade
      <<: *fill
      anchor_min: [0, -0.2]
      anchor_max: [1, 0.16]
      portrait: {anchor_min: [0, 0], anchor_max: [1, 0.58]}
      box: {gradient: {from: "#05061400", via: "#050614b0", via_at: 0.36, to: "#050614e8"}}
    - name: Embers
      <<: *fill
      children:
        - {include: &ember parts/ember.gesso.yaml, anchor_min: [0.55, 0.3], anchor_max: [0.55, 0.3], scale: [0.7, 0.7]}
        - {include: *ember, anchor_min: [0.44, 0.2], anchor_max: [0.44, 0.2], rotation: 20}
        - {include: *ember, anchor_min: [0.59, 0.22], anchor_max: [0.59, 0.22], scale: [0.5, 0.5], rotation: -15}
        - {include: *ember, anchor_min: [0.47, 0.36], anchor_max: [0.47, 0.36], scale: [-0.55, 0.55]}
        - {include: *ember, anchor_min: [0.36, 0.1], anchor_max: [0.36, 0.1], scale: [1.3, 1.3], rotation: -10}
        - {include: *ember, anchor_min: [0.09, 0.16], anchor_max: [0.09, 0.16], scale: [-0.9, 0.9]}
        - {include: *ember, anchor_min: [0.93, 0.4], anchor_max: [0.93, 0.4], scale: [0.8, 0.8], rotation: 25}
    - name: Safe
      safe_area: {}
      children:
        - name: Column
          anchor_min: [0, 0.5]
          anchor_max: [0, 0.5]
          anchored_position: [322, 0]
          portrait: {anchor_min: [0.5, 0], anchor_max: [0.5, 0], anchored_position: [0, 220]}
          children:
            - name: Logo
              anchored_position: [0, 132]
              portrait: {anchored_position: [0, 136], scale: [0.8, 0.8]}
              children:
                - name: Halo
                  anchored_position: [0, 100]
                  size_delta: [270, 270]
                  portrait: {hidden: true}
                  image: {sprite: rays, color: "#ff8a3068", raycast_target: false}
                  canvas_renderer: {blend: additive}
                - {name: Crest, anchored_position: [0, 100], size_delta: [124, 124], portrait: {hidden: true},
                   image: {sprite: crest}}
                - name: Title
                  size_delta: [600, 70]
                  text: {text: L<size=58>ANTERNFAL</size>L, font: display, font_size: 76, character_spacing: 4,
                         alignment: capline}
                  gradient: {from: "#fffdf0", via: "#ffdd94", to: "#d4832f", from_at: 0.2, via_at: 0.58, to_at: 0.92}
                - name: Subtitle
                  anchored_position: [0, -52]
                  size_delta: [600, 24]
                  text: {text: THE LAST LIGHT OF VEYRA, font: strong, font_size: 15, character_spacing: 42,
                         alignment: capline, color: "#f0d9b4"}
                - {include: parts/rule.gesso.yaml, anchored_position: [0, -84], size_delta: [440, 20]}
            - name: Entries
              anchored_position: [0, -112]
              size_delta: [380, 250]
              portrait: {anchored_position: [0, -72]}
              vertical_layout_group: {}
              children:
                - include: &entry parts/entry.gesso.yaml
                  name: Continue
                  overrides: {Label: {text: {text: Continue}}}
                  set_active: {target: Menu/Safe/Notice}
                - {include: *entry, name: Inventory, overrides: {Label: {text: {text: Inventory}}}}
                - include: *entry
                  name: Chat
                  overrides: {Label: {text: {text: Guild Hall}}}
                  set_active: {target: Menu/Safe/Column/Entries/Chat/Unread, to: "off"}
                  children:
                    - name: Unread
                      anchored_position: [104, 1]
                      size_delta: [19, 19]
                      box: {radius: 10, gradient: {from: "#ff7a5c", to: "#cc2c3c"},
                            shadow: {blur: 8, color: "#ff503c80"}}
                      children:
                        - {name: Count, size_delta: [19, 19],
                           text: {text: "3", font: strong, font_size: 12, alignment: capline}}
                - {include: *entry, name: Settings, overrides: {Label: {text: {text: Settings}}}}
                - {include: *entry, name: Quit, overrides: {Label: {text: {text: Quit}}}}

        - name: Player
          anchor_min: [1, 1]
          anchor_max: [1, 1]
          anchored_position: [-144, -58]
          size_delta: [208, 52]
          portrait: {anchor_min: [0, 1], anchor_max: [0, 1], anchored_position: [104, -32], scale: [0.8, 0.8]}
          box: {color: "#0a0a1cb0", radius: 26, border: {width: 1, color: "#f3c97738"}}
          children:
            - {include: parts/avatar.gesso.yaml, anchored_position: [-80, 0], size_delta: [64, 64]}
            - name: Name
              anchored_position: [2, 7]
              size_delta: [78, 24]
              text: {text: Wren, font: strong, font_size: 17, color: "#f6ecd9", literal: true, overflow_mode: ellipsis,
                     text_wrapping_mode: no_wrap}
            - name: Level
              anchored_position: [60, 5]
              size_delta: [46, 20]
              text: {text: LV 27, font: strong, font_size: 13, alignment: top_right, color: "#f3c977"}
            - {include: parts/meter.gesso.yaml, anchored_position: [23, -12]}
        - include: parts/purse.gesso.yaml
          anchor_min: [1, 1]
          anchor_max: [1, 1]
          anchored_position: [-92, -112]
          portrait: {anchored_position: [-66, -32]}

        - include: parts/panel.gesso.yaml
          name: Quest
          anchor_min: [1, 0]
          anchor_max: [1, 0]
          anchored_position: [-218, 106]
          size_delta: [356, 124]
          portrait: {hidden: true}
          children:
            - {include: parts/item.gesso.yaml, anchored_position: [-118, 0],
               overrides: {Icon: {image: {sprite: lantern}}}}
            - include: parts/heading.gesso.yaml
              anchored_position: [82, -31]
              text: {text: Chapter IV, font_size: 11}
            - name: Title
              anchored_position: [50, 8]
              size_delta: [236, 28]
              text: {text: Relight the Citadel, font: display, font_size: 22, alignment: left, color: "#fff6e0"}
            - name: Goal
              anchored_position: [40, -17]
              size_delta: [216, 18]
              text: {text: Beacons lit<pos=86%><b><style=gold>5 / 7</style></b>, font_size: 14, color: "#b9b5d4"}
            - {include: parts/meter.gesso.yaml, anchored_position: [40, -33], size_delta: [216, 6]}

        - include: parts/hint.gesso.yaml
          anchor_min: [0, 0]
          anchor_max: [0, 0]
          anchored_position: [98, 32]
          portrait: {hidden: true}
        - name: Credit
          anchor_min: [1, 0]
          anchor_max: [1, 0]
          anchored_position: [-140, 22]
          size_delta: [200, 20]
          portrait: {hidden: true}
          text: {text: Made with Gesso, font_size: 12, character_spacing: 6, alignment: right, color: "#a9a6c8c0"}
        - name: Notice
          active: false
          anchor_min: [0.5, 1]
          anchor_max: [0.5, 1]
          anchored_position: [0, -96]
          size_delta: [380, 44]
          box: {color: "#0a0a1ce8", radius: 22, border: {width: 1, color: "#f3c97790"}, raycast_target: false}
          tween: {key: canvas_group.alpha, from: 0, to: 1, duration: 1.6, ease: out_expo, back_and_forth: true}
          set_active: {event: tween_finished, target: Menu/Safe/Notice, to: "off"}
          children:
            - name: Words
              size_delta: [380, 44]
              text: {text: The rest of the game is yours to make., font_size: 17, alignment: capline, color: "#f6ecd9"}
