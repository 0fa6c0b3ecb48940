# A test of the settings menu. Try: gesso replay examples/settings.gesso.yaml examples/settings.replay.yaml
- expect: {selected: &resolution Canvas/Settings/Pages/Options/Viewport/Content/Resolution/Dropdown}

# With a gamepad: open the list, which shows the current item, and take the next.
- {submit: true, frames: 12}
- {move: down, screenshot: settings-list.png}
- submit: true
  frames: 12
  expect:
    selected: *resolution
    Canvas/Settings/Pages/Options/Viewport/Content/Resolution/Dropdown/Option/Label:text.text: 1920 × 1200
    Canvas/Settings/Pages/Options:scroll_rect.vertical_normalized_position: 1

# With the keyboard: down to the brightness, and raise it.
- key: [down, down, right, right]
  expect: {"Canvas/Settings/Pages/Options/Viewport/Content/Brightness/Slider:slider.value": 0.7}
- key: [down, space]
  expect: {"Canvas/Settings/Pages/Options/Viewport/Content/Sync/Toggle:toggle.is_on": false}

# With the mouse: the last list has no room below, and opens upwards.
- {pointer: Canvas/Settings/Pages/Options, wheel: [0, -10]}
- {pointer: Canvas/Settings/Pages/Options/Viewport/Content/Language/Dropdown, click: left}
- frames: 12
- pointer: "Canvas/Settings/Pages/Options/Viewport/Content/Language/Dropdown/Dropdown List/Scroll/Viewport/Content/Item 3: Français"
  screenshot: settings-language.png
- click: left
  frames: 12
  expect: {"Canvas/Settings/Pages/Options/Viewport/Content/Language/Dropdown:dropdown.value": 3}
- pointer: Canvas/Settings/Pages/Profile/Difficulty/Legend
  click: left
  expect: {"Canvas/Settings/Pages/Profile/Difficulty/Adventure:toggle.is_on": false}

# Typing.
- {pointer: Canvas/Settings/Pages/Profile/Name, click: left, text: <b>Robin</b> of the Long Marsh}
- {key: enter, expect: {"Canvas/Settings/Pages/Profile/Name:input_field.text": <b>Robin</b> of the Long}}
- pointer: Canvas/Settings/Pages/Profile/Password
  click: left
  text: owl
  expect: {"Canvas/Settings/Pages/Profile/Password/Text Area/Text:text.text": •••}
- pointer: Canvas/Settings/Pages/Profile/Motto
  click: left
  text: "We ride at dusk, and we are home again before the last lamp goes out.\nNo one is left behind.\nBring "
- {composition: snacks, frames: 8, screenshot: settings-composing.png}
- {text: snacks}
- {key: [shift+up, shift+left], screenshot: settings-selection.png}

# With a finger.
- touch: [{down: Canvas/Settings/Footer/Apply}, {up: Canvas/Settings/Footer/Apply}]
  expect:
    events: [[end_edit, Canvas/Settings/Pages/Profile/Motto], [click, Canvas/Settings/Footer/Apply]]
    Canvas/Settings/Footer/Saved:active: true
