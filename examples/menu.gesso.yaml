# A main menu. Try: gesso render examples/menu.gesso.yaml --size 2560x1080 -o wide.png
gesso: 1
textures:
  shapes: {file: art/shapes.png}
  dusk: {file: art/dusk.png}
sprites:
  panel: {texture: shapes, rect: [0, 128, 128, 128], border: [32, 32, 32, 32], pixels_per_unit: 200}
  frame: {texture: shapes, rect: [128, 128, 128, 128], border: [32, 32, 32, 32], pixels_per_unit: 200}
  glow: {texture: shapes, rect: [256, 128, 128, 128], border: [62, 62, 62, 62]}
  disc: {texture: shapes, rect: [384, 128, 128, 128]}
  ring: {texture: shapes, rect: [0, 0, 128, 128]}
  star: {texture: shapes, rect: [128, 0, 128, 128]}
  bolt: {texture: shapes, rect: [256, 0, 128, 128]}
  gem: {texture: shapes, rect: [384, 0, 128, 128]}
root:
  name: Canvas
  canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [1280, 720], screen_match_mode: expand}
  children:
    - name: Backdrop
      raw_image: {texture: dusk}
      aspect_ratio_fitter: {aspect_mode: envelope_parent, aspect_ratio: 1.7778}

    - name: Menu
      anchor_min: [0, 0.5]
      anchor_max: [0, 0.5]
      pivot: [0, 0.5]
      anchored_position: [80, 0]
      size_delta: [340, 0]
      vertical_layout_group: {spacing: 14, child_control_height: false}
      content_size_fitter: {vertical_fit: preferred_size}
      children:
        - {name: Title, size_delta: [0, 120], text: {text: Duskfall, font_size: 82, font_style: bold, color: "#ffe4b2"}}
        - &entry
          name: Continue
          size_delta: [0, 60]
          image: {sprite: panel, type: sliced, color: "#ffc46b"}
          effects:
            - shadow: {effect_color: "#00000050", effect_distance: [0, -4]}
          children:
            - &icon {name: Icon, anchor_min: [0, 0.5], anchor_max: [0, 0.5], anchored_position: [36, 0], size_delta: [30, 30],
                     image: {sprite: bolt, color: "#3a2040"}}
            - &label {name: Label, anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [-132, 0], text: {text: Continue, font_size: 24, font_style: bold, alignment: left, color: "#3a2040"}}
        - <<: *entry
          name: Quests
          image: &dark {sprite: panel, type: sliced, color: "#14122ed8"}
          children:
            - {<<: *icon, image: {sprite: star, color: "#ffc46b"}}
            - {<<: *label, text: {text: Quests, font_size: 24, alignment: left}}
        - <<: *entry
          name: Market
          image: *dark
          children:
            - {<<: *icon, image: {sprite: gem, color: "#7fe3ff"}}
            - {<<: *label, text: {text: Market, font_size: 24, alignment: left}}

    - name: Hero
      anchor_min: [1, 0.5]
      anchor_max: [1, 0.5]
      pivot: [1, 0.5]
      anchored_position: [-80, 0]
      size_delta: [396, 500]
      children:
        - {name: Shadow, anchor_min: [0, 0], anchor_max: [1, 1], anchored_position: [0, -12], size_delta: [70, 70],
           image: {sprite: glow, type: sliced, color: "#000000a0"}}
        - &fill {name: Card, anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [0, 0], image: *dark}
        - {<<: *fill, name: Edge, image: {sprite: frame, type: sliced, color: "#ffffff28"}}
        - name: Portrait
          anchored_position: [-122, 174]
          size_delta: [92, 92]
          image: {sprite: disc}
          mask: {show_mask_graphic: false}
          children:
            - {name: Picture, raw_image: {texture: dusk, uv_rect: [0.39, 0.33, 0.16, 0.284]}}
        - {name: Track, anchored_position: [-122, 174], size_delta: [102, 102], image: {sprite: ring, color: "#45406e"}}
        - {name: Level, anchored_position: [-122, 174], size_delta: [102, 102],
           image: {sprite: ring, type: filled, fill_origin: 2, fill_amount: 0.7, color: "#ffc46b"}}
        - {name: Name, anchored_position: [62, 190], size_delta: [224, 60], text: {text: "<b>Wren</b>\n<size=15><color=#b9b3e0>Level 12 wayfinder", font_size: 28}}
        - name: Health
          anchored_position: [62, 144]
          size_delta: [224, 14]
          image: {sprite: panel, type: sliced, pixels_per_unit_multiplier: 2.2, color: "#45406e"}
          children:
            - {<<: *fill, name: Fill, anchor_max: [0.8, 1],
               image: {sprite: panel, type: sliced, pixels_per_unit_multiplier: 2.2, color: "#ff7a8a"}}
        - name: Bag
          anchor_min: [0, 0]
          anchor_max: [1, 1]
          offset_min: [0, 4]
          offset_max: [0, -140]
          rect_mask_2d: {softness: [0, 48]}
          grid_layout_group: {cell_size: [78, 78], spacing: [12, 12], padding: {top: 24}, child_alignment: upper_center}
          children:
            - &stars
              name: Slot
              image: {sprite: panel, type: sliced, color: "#ffffff14"}
              children: [&item {name: Item, size_delta: [50, 50], image: {sprite: star, color: "#ffc46b"}}]
            - &gems {<<: *stars, children: [{<<: *item, image: {sprite: gem, color: "#7fe3ff"}}]}
            - <<: *stars
              children:
                - {<<: *item, image: {sprite: bolt, color: "#c9a0ff"}}
                - {<<: *fill, name: Cooldown, image: {sprite: disc, type: filled, fill_origin: 2, fill_amount: 0.6,
                                                      fill_clockwise: false, color: "#0a0820a0"}, size_delta: [-10, -10]}
            - &rubies {<<: *stars, children: [{<<: *item, rotation: 15, image: {sprite: gem, color: "#ff7a8a"}}]}
            - &bolts {<<: *stars, children: [{<<: *item, image: {sprite: bolt, color: "#9dffb0"}}]}
            - *rubies
            - *stars
            - *gems
            - *gems
            - *bolts
            - &empty {<<: *stars, children: []}
            - *stars
            - *rubies
            - *empty
            - *bolts
            - *empty
