# Every kind of clip, alone and combined, on images and text. Try: gesso render examples/clips.gesso.yaml -o clips.png
gesso: 1
textures:
  dusk: {file: art/dusk.png}
  shapes: {file: art/shapes.png}
sprites:
  panel: {texture: shapes, rect: [0, 128, 128, 128], border: [32, 32, 32, 32]}
  disc: {texture: shapes, rect: [384, 128, 128, 128]}
  star: {texture: shapes, rect: [128, 0, 128, 128]}
materials:
  outline: {face_dilate: 0.2, outline_width: 0.2, outline_color: "#e0406a"}
root:
  name: Canvas
  canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [1280, 720], screen_match_mode: expand}
  image: {color: "#10141c"}
  grid_layout_group: {cell_size: [240, 170], spacing: [70, 60], child_alignment: middle_center}
  children:
    - name: Soft
      soft_clip: {softness: [250, 350]}
      children: &sample
        - &picture {name: Picture, size_delta: [300, 220], raw_image: {texture: dusk}}
        - &words
          name: Words
          size_delta: [300, 220]
          text: &lines
            text: "Clips fade the words as they fade the picture, <material=outline>whatever their material</material>, and they nest to any depth, turned or upright."
            font_size: 28
            alignment: center
    - {name: Ngui, soft_clip: {style: ngui, softness: [30, 30]}, children: *sample}
    - {name: Hard and turned, rotation: 12, soft_clip: {softness: [0, 0]}, children: *sample}
    - name: Nested
      soft_clip: {style: ngui, softness: [20, 20]}
      children:
        - name: Product
          size_delta: [260, 170]
          rotation: -20
          soft_clip: {softness: [200, 200]}
          children:
            - {name: Ngui, size_delta: [200, 200], rotation: 45, soft_clip: {style: ngui, softness: [12, 12]},
               children: *sample}

    - {name: Texture, texture_mask: {texture: shapes}, children: *sample}
    - name: Texture in a rect mask
      rect_mask_2d: {softness: [40, 40]}
      children:
        - {name: Texture, size_delta: [400, 200], rotation: 25, texture_mask: {texture: shapes}, children: *sample}
    - name: Soft in a mask
      image: {sprite: disc}
      mask: {show_mask_graphic: false}
      children:
        - {name: Soft, size_delta: [300, 120], rotation: 30, soft_clip: {style: ngui, softness: [0, 40]},
           children: *sample}
    - name: Mask in a soft clip
      soft_clip: {style: ngui, softness: [70, 0]}
      children:
        - {name: Mask, size_delta: [240, 150], image: {sprite: panel, type: sliced}, mask: {}, children: *sample}

    - name: Inside
      children:
        - &star {name: Star, anchored_position: [-50, 0], size_delta: [170, 170], sprite_mask: {sprite: star}}
        - &disc {name: Disc, anchored_position: [60, 0], size_delta: [120, 120], sprite_mask: {sprite: disc}}
        - &picture_inside {<<: *picture, raw_image: {texture: dusk, mask_interaction: visible_inside_mask}}
        - &words_inside {<<: *words, text: {<<: *lines, mask_interaction: visible_inside_mask}}
    - name: Outside in a rect mask
      rect_mask_2d: {}
      children:
        - {<<: *star, anchored_position: [0, 0], rotation: 15}
        - {<<: *picture, raw_image: {texture: dusk, mask_interaction: visible_outside_mask}}
        - {<<: *words, text: {<<: *lines, mask_interaction: visible_outside_mask}}
    - name: Inside in a mask and a soft clip
      image: {sprite: disc, color: "#37335c"}
      mask: {}
      soft_clip: {style: ngui, softness: [60, 0]}
      children: [*star, *disc, *picture_inside, *words_inside]
    - name: Text as a mask
      text: {text: Mask, font_size: 96, font_style: bold, alignment: center, text_wrapping_mode: no_wrap}
      mask: {show_mask_graphic: false}
      children:
        - {name: Soft, size_delta: [240, 170], soft_clip: {softness: [600, 0]}, children: [*picture]}
