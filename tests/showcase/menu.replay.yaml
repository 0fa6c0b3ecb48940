# A gamepad starts on the first entry, and wraps round.
- {dt: 0.11, frames: 4, expect: {selected: Game/Menu/Safe/Column/Entries/Continue, "Game/Menu/Safe/Column/Entries/Continue/Focus:active": true}}
- {submit: true, expect: {"Game/Menu/Safe/Notice:active": true}}
- {dt: 0.4, frames: 9, expect: {"Game/Menu/Safe/Notice:active": false}}
- {dt: 0.11, move: up, expect: {selected: Game/Menu/Safe/Column/Entries/Quit, "Game/Menu/Safe/Column/Entries/Continue/Focus:active": false}}

# The dialog keeps the selection to itself, and gives it back.
- {submit: true, expect: {selected: Game/Leave/Panel/Stay}}
- {move: down, expect: {selected: Game/Leave/Panel/Stay}}
- {cancel: true, expect: {"Game/Leave:active": false, selected: Game/Menu/Safe/Column/Entries/Quit}}
- {key: escape, expect: {"Game/Leave:active": true}}
- {frames: 4}
- {pointer: Game/Leave/Panel/Stay, click: left, expect: {"Game/Leave:active": false}}

# A finger opens a screen, and leaves it.
- touch: {down: Game/Menu/Safe/Column/Entries/Chat}
- touch: {up: Game/Menu/Safe/Column/Entries/Chat}
  expect: {"Game/Chat:active": true, "Game/Menu:active": false, "Game/Menu/Safe/Column/Entries/Chat/Unread:active": false}
- {frames: 4, expect: {"Game/Veil:canvas_group.alpha": 1, "Game/Chat:canvas_group.alpha": 1}}
- touch: {down: Game/Chat/Back}
- {touch: {up: Game/Chat/Back}, expect: {"Game/Menu:active": true, selected: Game/Menu/Safe/Column/Entries/Chat}}
- {frames: 4, expect: {"Game/Veil:canvas_group.alpha": 0}}

# After a click on the sky, the gamepad finds its place again.
- {pointer: [5, 700], click: left, expect: {selected: null}}
- {move: down, expect: {selected: Game/Menu/Safe/Column/Entries/Chat}}
- {}
- {move: down, expect: {selected: Game/Menu/Safe/Column/Entries/Settings}}
