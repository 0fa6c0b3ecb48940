# The guild's chat. chat.c binds its list, and adds the members.
gesso: 1
include: theme.gesso.yaml
root:
  include: parts/page.gesso.yaml
  name: Chat
  focus_scope: {first_selected: Chat/Body/Talk/Entry/Field}
  overrides:
    Title: {text: {text: Guild Hall}}
    Body:
      children:
        - include: parts/panel.gesso.yaml
          name: Guild
          anchored_position: [-430, 0]
          size_delta: [324, 548]
          portrait: {hidden: true}
          children:
            - {name: Crest, anchored_position: [0, 208], size_delta: [96, 96], image: {sprite: crest}}
            - name: Name
              anchored_position: [0, 146]
              size_delta: [280, 32]
              text: {text: The Lamplighters, font: display, font_size: 25, alignment: center, color: "#fff6e0"}
            - {include: parts/heading.gesso.yaml, anchored_position: [0, -158],
               text: {text: 6 of 24 online, font_size: 11, alignment: center}}
            - name: Members
              anchored_position: [0, -76]
              size_delta: [252, 336]
              grid_layout_group: {cell_size: [252, 56]}
              children: [{include: parts/member.gesso.yaml, active: false}]

        - include: parts/panel.gesso.yaml
          name: Talk
          anchor_min: [0, 0]
          anchor_max: [1, 1]
          anchored_position: [170, 0]
          size_delta: [-340, 0]
          portrait: {anchored_position: [0, 0], size_delta: [0, 0]}
          children:
            - name: Log
              anchor_min: [0, 0]
              anchor_max: [1, 1]
              anchored_position: [0, 56]
              size_delta: [-56, -124]
              portrait: {size_delta: [-20, -124]}
              image: {color: "#00000000"}
              soft_clip: {style: ngui, softness: [0, 40]}
              scroll_rect: {content: Chat/Body/Talk/Log/Content, scroll_sensitivity: 48, follow_selection: glide,
                            follow_margin: 40}
              list: {row_template: Chat/Body/Talk/Log/Content/Message, measure_rows: true, stick_to_end: true,
                     spacing: [0, 10], padding: {top: 32, bottom: 30}}
              children: [{name: Content, children: [include: parts/message.gesso.yaml]}]
            - name: Typing
              anchor_min: [0, 0]
              anchor_max: [0, 0]
              anchored_position: [136, 128]
              size_delta: [200, 18]
              canvas_group: {alpha: 0, blocks_raycasts: false}
              text: {text: Someone is writing…, font_size: 13, color: "#a9a6c8"}
            - name: Phrases
              anchor_min: [0, 0]
              anchor_max: [1, 0]
              anchored_position: [0, 98]
              size_delta: [-68, 34]
              portrait: {size_delta: [-44, 34]}
              grid_layout_group: {cell_size: [112, 34], spacing: [8, 0]}
              children:
                - &phrase
                  include: parts/button.gesso.yaml
                  name: Phrase
                  box: {radius: 17}
                  overrides:
                    Focus: &round {box: {radius: 21}}
                    Label: {text: {<<: &plain {font_style: normal, font_size: 14, character_spacing: 0},
                                   text: 👋 Well met}}
                - {<<: *phrase, overrides: {Focus: *round, Label: {text: {<<: *plain, text: 🔥 On my way}}}}
                - {<<: *phrase, overrides: {Focus: *round, Label: {text: {<<: *plain, text: 💛 Thanks}}}}
            - name: Entry
              anchor_min: [0, 0]
              anchor_max: [1, 0]
              anchored_position: [0, 48]
              size_delta: [-68, 44]
              portrait: {size_delta: [-44, 44]}
              horizontal_layout_group: {spacing: 12, child_force_expand_width: false}
              children:
                - name: Field
                  skin: input_field
                  label: Say something…
                  input_field: {character_limit: 120}
                  layout_element: {preferred_width: 0, flexible_width: 1}
                - {include: parts/gold_button.gesso.yaml, name: Send, layout_element: {min_width: 96},
                   overrides: {Label: {text: {text: Send}}}}
