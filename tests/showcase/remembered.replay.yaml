# A new run, with the settings that settings.replay.yaml leaves.
- dt: 0.11
  frames: 4
  expect:
    selected: Game/Menu/Safe/Column/Entries/Continue
    "Game/Valley:canvas_renderer.color": [0.5, 0.5, 0.5, 1]
    "Game/Menu/Embers:active": false
    "Game/Menu/Safe/Player/Name:text.text": Ysolde
    "Game/Menu/Safe/Player/Avatar/Disc/Face:image.sprite": fox
- {pointer: Game/Menu/Safe/Column/Entries/Settings, click: left}
- frames: 4
  expect:
    "Game/Settings/Body/Panel/Display/Quality/Control/Choice:dropdown.value": 3
    "Game/Settings/Body/Panel/Display/Brightness/Control/Value:text.text": "0"
    "Game/Settings/Body/Panel/Display/Embers/Control/Track/On:active": false
    "Game/Settings/Body/Panel/Audio:active": false
