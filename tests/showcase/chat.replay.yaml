- {dt: 0.11, pointer: Game/Menu/Safe/Column/Entries/Chat, click: left}
- frames: 4
  expect: {selected: Game/Chat/Body/Talk/Entry/Field, "Game/Chat/Body/Talk/Log:list.count": 100000, "Game/Chat/Body/Talk/Log:scroll_rect.vertical_normalized_position": 0}

# Enter sends, and leaves the field ready for more. Blanks are not sent.
- {key: enter}
- {text: "<b>שלום</b> 你好"}
- {key: enter, expect: {"Game/Chat/Body/Talk/Log:list.count": 100001, "Game/Chat/Body/Talk/Entry/Field:input_field.text": ""}}
- {text: "  ", expect: {"Game/Chat/Body/Talk/Entry/Field:input_field.text": "  "}}
- {key: enter, expect: {"Game/Chat/Body/Talk/Log:list.count": 100001}}

# Somebody answers, and the view stays at the end.
- {frames: 12, expect: {"Game/Chat/Body/Talk/Log:list.count": 100002, "Game/Chat/Body/Talk/Log:scroll_rect.vertical_normalized_position": 0}}

# A gamepad sends a phrase, from wherever the list has been scrolled to.
- {set: {"Game/Chat/Body/Talk/Log:scroll_rect.vertical_normalized_position": 1}}
- expect: {"Game/Chat/Body/Talk/Log/Content/Rows/Message/Bubble/Sender:text.text": Old Hoot}
- {select: Game/Chat/Body/Talk/Phrases/Phrase, submit: true}
- {expect: {"Game/Chat/Body/Talk/Log:list.count": 100003, "Game/Chat/Body/Talk/Log:scroll_rect.vertical_normalized_position": 0}}

# The first Escape ends editing, and the second leaves.
- touch: {down: Game/Chat/Body/Talk/Entry/Field}
- {touch: {up: Game/Chat/Body/Talk/Entry/Field}, text: never mind}
- {key: escape, expect: {"Game/Chat:active": true, "Game/Chat/Body/Talk/Entry/Field:input_field.text": ""}}
- {key: escape, expect: {"Game/Menu:active": true}}
