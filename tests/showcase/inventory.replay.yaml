- {dt: 0.11, pointer: Game/Menu/Safe/Column/Entries/Inventory, click: left}
- {frames: 4, expect: {selected: Game/Inventory/Body/Hero/Gear/Weapon, "Game/Inventory/Body/Hero/Stats/Might/Value:text.text": "102"}}

# The mouse drags the axe to the weapon's slot, and the two swap.
- {pointer: Game/Inventory/Body/Bag/Slots/Slot, down: left, expect: {"Game/Inventory/Body/Details/Words/Name:text.text": Frostbite}}
- {pointer: Game/Inventory/Body/Hero/Gear/Weapon, frames: 3, expect: {"Game/Inventory/Hand/axe:active": true}}
- up: left
  frames: 3
  expect:
    Game/Inventory/Body/Hero/Gear/Weapon/Holder/axe:anchored_position: [0, 0]
    Game/Inventory/Body/Bag/Slots/Slot/Holder/sword:anchored_position: [0, 0]
    Game/Inventory/Body/Hero/Stats/Might/Value:text.text: "88"

# It goes back from a slot that does not take it, from one whose item could not take its place, and from no slot.
- {down: left}
- {pointer: Game/Inventory/Body/Hero/Gear/Helm, frames: 3}
- {up: left, frames: 4, expect: {"Game/Inventory/Body/Hero/Gear/Weapon/Holder/axe:active": true}}
- {pointer: Game/Inventory/Body/Hero/Gear/Weapon, down: left}
- {pointer: "Game/Inventory/Body/Bag/Slots/Slot[3]", frames: 3}
- {up: left, frames: 4, expect: {"Game/Inventory/Body/Hero/Gear/Weapon/Holder/axe:active": true, "Game/Inventory/Body/Bag/Slots/Slot[3]/Holder/helm:active": true}}
- {pointer: Game/Inventory/Body/Hero/Gear/Weapon, down: left}
- {pointer: Game/Inventory/Title, frames: 3}
- {up: left, frames: 4, expect: {"Game/Inventory/Body/Hero/Gear/Weapon/Holder/axe:scale": [1, 1, 1]}}

# A finger drags the helm on, while a second tries to take the bow.
- touch: [{down: "Game/Inventory/Body/Bag/Slots/Slot[3]"}, {down: "Game/Inventory/Body/Bag/Slots/Slot[2]", finger: 1}]
- {touch: {move: Game/Inventory/Body/Hero/Gear/Helm}, frames: 3}
- {touch: {move: "Game/Inventory/Body/Bag/Slots/Slot[20]", finger: 1}, frames: 3}
- touch: {up: "Game/Inventory/Body/Bag/Slots/Slot[20]", finger: 1}
- touch: {up: Game/Inventory/Body/Hero/Gear/Helm}
  expect: {"Game/Inventory/Body/Hero/Gear/Helm/Holder/helm:active": true, "Game/Inventory/Body/Bag/Slots/Slot[2]/Holder/bow:active": true, "Game/Inventory/Body/Hero/Stats/Guard/Value:text.text": "114"}
- {pointer: Game/Inventory/Body/Details/Use, click: left, expect: {"Game/Inventory/Body/Bag/Slots/Slot[3]/Holder/helm:active": true, "Game/Inventory/Body/Details/Use/Label:text.text": Equip}}

# A gamepad carries the ring one slot on. Back puts down what is carried, and only then leaves.
- {select: "Game/Inventory/Body/Bag/Slots/Slot[4]", submit: true}
- {move: right, expect: {selected: "Game/Inventory/Body/Bag/Slots/Slot[5]", "Game/Inventory/Body/Details/Words/Name:text.text": Verdant Signet}}
- {submit: true, expect: {"Game/Inventory/Body/Bag/Slots/Slot[5]/Holder/ring:active": true}}
- {submit: true}
- {move: down, expect: {selected: "Game/Inventory/Body/Bag/Slots/Slot[11]", "Game/Inventory/Hand/ring:active": true}}
- {cancel: true, expect: {"Game/Inventory/Body/Bag/Slots/Slot[5]/Holder/ring:active": true, "Game/Inventory:active": true}}

# Using a tonic starts its six seconds, in which it cannot be used, and which go with it.
- {select: Game/Inventory/Body/Bag/Belt/Consumable, submit: true}
- {submit: true, dt: 0.25, frames: 6, expect: {"Game/Inventory/Body/Bag/Belt/Consumable/Holder/health/Count:text.text": "11"}}
- {pointer: Game/Inventory/Body/Details/Use, click: left, expect: {"Game/Inventory/Body/Bag/Belt/Consumable/Holder/health/Count:text.text": "11"}}
- {select: Game/Inventory/Body/Bag/Belt/Consumable, submit: true}
- {select: "Game/Inventory/Body/Bag/Belt/Consumable[3]", submit: true, frames: 5, expect: {"Game/Inventory/Body/Bag/Belt/Consumable[3]/Holder/health/Corners/Cooldown:image.fill_amount": 0.5}}
- {frames: 12}
- {dt: 0.11, pointer: "Game/Inventory/Body/Bag/Belt/Consumable[3]", click: left}
- {click: left, expect: {"Game/Inventory/Body/Bag/Belt/Consumable[3]/Holder/health/Count:text.text": "10"}}
- {cancel: true, expect: {"Game/Menu:active": true}}

# A cooldown runs out while the inventory is closed, too.
- {dt: 0.25, frames: 28}
- {submit: true, expect: {"Game/Inventory/Body/Bag/Belt/Consumable[3]/Holder/health/Corners/Needle:active": false}}
