# What the screens behind the menu share: a way back, a title, the purse and hints.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Page
  safe_area: {}
  tween: {key: canvas_group.alpha, from: 0, to: 1, duration: 0.25}
  children:
    - include: button.gesso.yaml
      name: Back
      anchor_min: [0, 1]
      anchor_max: [0, 1]
      anchored_position: [70, -52]
      size_delta: [44, 44]
      portrait: {anchored_position: [38, -32]}
      box: {radius: 22}
      overrides:
        Focus: {box: {radius: 26}}
      children: [{name: Arrow, size_delta: [22, 22], image: {sprite: chevron, color: "#f3c977"}}]
    - name: Title
      anchor_min: [0.5, 1]
      anchor_max: [0.5, 1]
      anchored_position: [0, -46]
      size_delta: [340, 40]
      portrait: {anchored_position: [0, -26], scale: [0.72, 0.72]}
      text: {font: display, font_size: 34, character_spacing: 14, font_style: upper_case, alignment: capline,
             raycast_target: false}
      gradient: {from: "#fff8e0", to: "#e8ac58", from_at: 0.25, to_at: 0.85}
      children: [{include: rule.gesso.yaml, anchored_position: [0, -32], size_delta: [400, 20]}]
    - name: Wallet
      anchor_min: [1, 1]
      anchor_max: [1, 1]
      anchored_position: [-100, -52]
      portrait: {hidden: true}
      children:
        - {include: purse.gesso.yaml, anchored_position: [-116, 0]}
        - {include: purse.gesso.yaml, overrides: {Icon: {image: {sprite: gem}}, Amount: {text: {text: "365"}}}}
    - name: Hints
      anchor_min: [0.5, 0]
      anchor_max: [0.5, 0]
      anchored_position: [0, 32]
      size_delta: [1184, 24]
      portrait: {hidden: true}
      horizontal_layout_group: {spacing: 28, child_force_expand_width: false}
      children:
        - {include: hint.gesso.yaml, name: Select}
        - include: hint.gesso.yaml
          name: Back
          overrides: {Key/Letter: {text: {text: B, color: "#ff9088"}}, Label: {text: {text: Back}}}
    - name: Body
      anchor_min: [0.5, 0.5]
      anchor_max: [0.5, 0.5]
      anchored_position: [0, -22]
      size_delta: [1184, 548]
      portrait: {anchor_min: [0, 0], anchor_max: [1, 1], anchored_position: [0, -29], size_delta: [-24, -78]}
      tween: {key: scale, from: 0.96, to: 1, duration: 0.35, ease: out_cubic}
