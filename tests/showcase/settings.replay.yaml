- {dt: 0.11, pointer: Game/Menu/Safe/Column/Entries/Settings, click: left}
- {frames: 4, expect: {selected: Game/Settings/Body/Panel/Tabs/Display}}

# Back closes an open list, and nothing more.
- {select: Game/Settings/Body/Panel/Display/Window/Control/Choice}
- {move: down, expect: {selected: Game/Settings/Body/Panel/Display/Quality/Control/Choice}}
- {submit: true}
- {cancel: true, frames: 3, expect: {selected: Game/Settings/Body/Panel/Display/Quality/Control/Choice, "Game/Settings:active": true, "Game/Settings/Body/Panel/Display/Quality/Control/Choice:dropdown.value": 2}}
- {submit: true}
- {move: down}
- {submit: true, frames: 3, expect: {"Game/Settings/Body/Panel/Display/Quality/Control/Choice:dropdown.value": 3}}

# Brightness, by gamepad and then by finger.
- {move: down, expect: {selected: Game/Settings/Body/Panel/Display/Brightness/Control}}
- {}
- move: right
  expect: {"Game/Settings/Body/Panel/Display/Brightness/Control/Value:text.text": "60", "Game/Valley:canvas_renderer.color": [1.1, 1.1, 1.1, 1]}
- touch: {down: Game/Settings/Body/Panel/Display/Brightness/Control/Track/Handle}
- {touch: {move: [0, 300]}, frames: 2}
- touch: {up: [0, 300]}
  expect: {"Game/Settings/Body/Panel/Display/Brightness/Control/Value:text.text": "0", "Game/Valley:canvas_renderer.color": [0.5, 0.5, 0.5, 1]}

- {pointer: Game/Settings/Body/Panel/Display/Embers/Control, click: left}
- expect: {"Game/Menu/Embers:active": false, "Game/Settings/Body/Panel/Display/Embers/Control/Track/On:active": false}

# A new name shows everywhere, and an empty one is not taken.
- {pointer: Game/Settings/Body/Panel/Tabs/Profile, click: left, expect: {"Game/Settings/Body/Panel/Profile:active": true, "Game/Settings/Body/Panel/Display:active": false}}
- {select: Game/Settings/Body/Panel/Profile/Name/Control/Field, submit: true}
- {text: Ysolde}
- key: enter
  expect: {"Game/Menu/Safe/Player/Name:text.text": Ysolde, "Game/Inventory/Body/Hero/Name:text.text": Ysolde}
- {submit: true}
- {key: [backspace, enter], expect: {"Game/Settings/Body/Panel/Profile/Name/Control/Field:input_field.text": Ysolde}}
- {pointer: Game/Settings/Body/Panel/Profile/Faces/Row/fox, click: left}
- expect: {"Game/Inventory/Body/Hero/Avatar/Disc/Face:image.sprite": fox}

# A closed list has no use for Back.
- {pointer: Game/Settings/Body/Panel/Tabs/Display, click: left}
- {select: Game/Settings/Body/Panel/Display/Quality/Control/Choice, cancel: true, expect: {"Game/Menu:active": true, selected: Game/Menu/Safe/Column/Entries/Settings}}
