# The inventory. inventory.c fills the bag with slots, and those with items.
gesso: 1
include: theme.gesso.yaml
root:
  include: parts/page.gesso.yaml
  name: Inventory
  focus_scope: {first_selected: Inventory/Body/Hero/Gear/Weapon}
  children:
    - {name: Hand, size_delta: [0, 0], canvas_group: {blocks_raycasts: false}}
    - {include: parts/slot.gesso.yaml, active: false}
    - {include: parts/item.gesso.yaml, active: false}
  overrides:
    Title: {text: {text: Inventory}}
    Hints/Select/Label: {text: {text: "Move, or press twice to use"}}
    Body:
      portrait: {anchor_min: [0.5, 0], anchor_max: [0.5, 1], size_delta: [396, -78]}
      children:
        - include: &panel parts/panel.gesso.yaml
          name: Hero
          anchored_position: [-430, 0]
          size_delta: [324, 548]
          portrait: {anchor_min: [0, 1], anchor_max: [1, 1], anchored_position: [0, -52], size_delta: [0, 104]}
          children:
            - name: Halo
              anchored_position: [0, 166]
              size_delta: [330, 330]
              portrait: {hidden: true}
              image: {sprite: rays, color: "#ff9040b0", raycast_target: false}
              canvas_renderer: {blend: additive}
            - include: parts/avatar.gesso.yaml
              anchored_position: [0, 166]
              size_delta: [156, 156]
              portrait: {anchored_position: [-136, 2], size_delta: [66, 66]}
              children:
                - name: Level
                  anchored_position: [0, -76]
                  size_delta: [44, 24]
                  portrait: {anchored_position: [0, -33], scale: [0.75, 0.75]}
                  box: {radius: 12, color: "#14122a", border: {width: 1.5, color: "#f3c977"}}
                  children:
                    - name: Number
                      size_delta: [44, 24]
                      text: {text: "27", font: strong, font_size: 15, alignment: capline, color: "#ffe9b8"}
            - name: Name
              anchored_position: [0, 52]
              size_delta: [280, 36]
              portrait: {hidden: true}
              text: {text: Wren, font: display, font_size: 28, alignment: center, color: "#fff6e0", literal: true}
            - name: Calling
              anchored_position: [0, 24]
              size_delta: [280, 20]
              portrait: {hidden: true}
              text: {text: Lantern-bearer of the Vale, font_size: 14, alignment: center, color: "#a9a6c8"}
            - name: Gear
              anchored_position: [0, -36]
              size_delta: [310, 70]
              scale: [0.84, 0.84]
              portrait: {anchored_position: [36, 0]}
              grid_layout_group: &grid {cell_size: [70, 70], spacing: [10, 10]}
              children:
                - include: &slot parts/slot.gesso.yaml
                  name: Weapon
                  overrides: {Sign: {size_delta: &sign [48, 48], image: {sprite: sword, color: &ghost "#b0acd858"}}}
                - {include: *slot, name: Shield,
                   overrides: {Sign: {size_delta: *sign, image: {sprite: shield, color: *ghost}}}}
                - {include: *slot, name: Helm,
                   overrides: {Sign: {size_delta: *sign, image: {sprite: helm, color: *ghost}}}}
                - {include: *slot, name: Armour,
                   overrides: {Sign: {size_delta: *sign, image: {sprite: cuirass, color: *ghost}}}}
            - name: Stats
              anchored_position: [0, -168]
              scale: [1.04, 1.04]
              portrait: {hidden: true}
              children: &stats
                - include: parts/stat.gesso.yaml
                  name: Might
                  anchored_position: [0, 48]
                  overrides: {Label: {text: {text: Might}}}
                - include: parts/stat.gesso.yaml
                  name: Guard
                  overrides:
                    Label: {text: {text: Guard}}
                    Meter/Fill: {box: {gradient: {from: "#2c64d0", to: "#9ad8ff"}, shadow: {color: "#50a0ff60"}}}
                - include: parts/stat.gesso.yaml
                  name: Spirit
                  anchored_position: [0, -48]
                  overrides:
                    Label: {text: {text: Spirit}}
                    Meter/Fill: {box: {gradient: {from: "#7a3cd0", to: "#e0b0ff"}, shadow: {color: "#b070ff60"}}}

        - include: *panel
          name: Bag
          size_delta: [504, 548]
          portrait: {anchor_min: [0.5, 1], anchor_max: [0.5, 1], pivot: [0.5, 1], anchored_position: [0, -112],
                     size_delta: [504, 500], scale: [0.786, 0.786]}
          children:
            - {include: parts/heading.gesso.yaml, anchored_position: [0, -38], text: {text: Satchel, alignment: center}}
            - name: Slots
              anchored_position: [0, 58]
              size_delta: [450, 300]
              portrait: {anchored_position: [0, 44]}
              grid_layout_group: {<<: *grid, spacing: [6, 6]}
            - {include: parts/rule.gesso.yaml, anchored_position: [0, -124], size_delta: [450, 20]}
            - {include: parts/heading.gesso.yaml, anchored_position: [0, -428], portrait: {hidden: true},
               text: {text: Belt, alignment: center}}
            - name: Belt
              anchored_position: [0, -208]
              portrait: {anchored_position: [0, -188]}
              size_delta: [310, 70]
              grid_layout_group: *grid
              children:
                - &pouch {include: *slot, name: Consumable,
                          overrides: {Sign: {size_delta: *sign, image: {sprite: health, color: *ghost}}}}
                - *pouch
                - *pouch
                - *pouch

        - include: *panel
          name: Details
          anchored_position: [430, 0]
          size_delta: [324, 548]
          portrait: {anchor_min: [0, 0], anchor_max: [1, 1], anchored_position: [0, -256.5], size_delta: [0, -513]}
          children:
            - name: Art
              anchored_position: [0, 168]
              size_delta: [0, 0]
              portrait: {anchored_position: [-128, 52], scale: [0.52, 0.52]}
              children:
                - {name: Glow, size_delta: [270, 270], image: {sprite: rays, color: "#ffffffd0", raycast_target: false},
                   canvas_renderer: {blend: additive}}
                - {name: Ring, size_delta: [150, 150],
                   box: {radius: 999, color: "#ffffff0c", border: {width: 1, color: "#ffffff50"}}}
                - {name: Icon, size_delta: [184, 184], image: {sprite: sword}}
            - name: Words
              anchored_position: [0, 10]
              size_delta: [268, 120]
              portrait: {anchored_position: [54, 40], size_delta: [256, 120], scale: [0.94, 0.94]}
              children:
                - name: Name
                  anchored_position: [0, 46]
                  size_delta: [280, 32]
                  text: {font: display, font_size: 25, alignment: center, color: "#fff6e0"}
                - {include: parts/heading.gesso.yaml, name: Kind, anchored_position: [0, -42], size_delta: [0, 20],
                   text: {font_size: 12, alignment: center}}
                - name: Lore
                  anchored_position: [0, -28]
                  size_delta: [260, 60]
                  text: {font_size: 15, alignment: top, color: "#b9b5d4"}
            - name: Stats
              anchored_position: [0, -120]
              scale: [0.9, 0.9]
              portrait: {anchored_position: [-74, -52], scale: [0.72, 0.72]}
              children: *stats
            - include: parts/gold_button.gesso.yaml
              name: Use
              anchor_min: [0.5, 0]
              anchor_max: [0.5, 0]
              anchored_position: [0, 50]
              size_delta: [220, 44]
              portrait: {anchor_min: [0.5, 0.5], anchor_max: [0.5, 0.5], anchored_position: [98, -54],
                         size_delta: [132, 46]}
              button: {navigation: {mode: none}} # The way here would lead over other items.
