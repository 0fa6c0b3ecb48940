# The whole front end: a backdrop, and screens of which one is active.
gesso: 1
include: theme.gesso.yaml
root:
  name: Game
  canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [1280, 720], screen_match_mode: expand}
  portrait: {reference_resolution: [420, 820]}
  theme: {control_color: "#2c2a52", field_color: "#0a0a1c", border_color: "#4c4878", accent_color: "#e89c40",
          text_color: "#f6ecd9", faint_text_color: "#8f8bb4", focus_color: "#fff1c9", font_size: 17}
  children:
    - name: Valley
      pivot: [0.71, 0.5] # A narrow screen keeps the citadel.
      raw_image: {texture: valley}
      aspect_ratio_fitter: &cover {aspect_mode: envelope_parent, aspect_ratio: 1.7778}
    - name: Veil
      pivot: [0.71, 0.5]
      raw_image: {texture: valley_blurred, color: "#b4aec8"}
      aspect_ratio_fitter: *cover
      canvas_group: {alpha: 0}
    - include: menu.gesso.yaml
    - {include: inventory.gesso.yaml, active: false}
    - {include: chat.gesso.yaml, active: false}
    - {include: settings.gesso.yaml, active: false}
    - {include: leave.gesso.yaml, active: false}
