# The art and fonts that all screens share. ../paint/ makes the pictures.
gesso: 1
textures:
  valley: {file: ../art/valley.jpg}
  valley_blurred: {file: ../art/valley_blurred.jpg}
  items: {file: ../art/items.png}
  portraits: {file: ../art/portraits.jpg}
  ornaments: {file: ../art/ornaments.png}
  white: {}
sprites:
  white: {texture: white}
  sword: {texture: items, rect: [0, 768, 256, 256]}
  axe: {texture: items, rect: [256, 768, 256, 256]}
  bow: {texture: items, rect: [512, 768, 256, 256]}
  staff: {texture: items, rect: [768, 768, 256, 256]}
  shield: {texture: items, rect: [0, 512, 256, 256]}
  helm: {texture: items, rect: [256, 512, 256, 256]}
  cuirass: {texture: items, rect: [512, 512, 256, 256]}
  ring: {texture: items, rect: [768, 512, 256, 256]}
  health: {texture: items, rect: [0, 256, 256, 256]}
  mana: {texture: items, rect: [256, 256, 256, 256]}
  scroll: {texture: items, rect: [512, 256, 256, 256]}
  tome: {texture: items, rect: [768, 256, 256, 256]}
  lantern: {texture: items, rect: [0, 0, 256, 256]}
  key: {texture: items, rect: [256, 0, 256, 256]}
  crystals: {texture: items, rect: [512, 0, 256, 256]}
  feather: {texture: items, rect: [768, 0, 256, 256]}

  ranger: {texture: portraits, rect: [0, 256, 256, 256]}
  knight: {texture: portraits, rect: [256, 256, 256, 256]}
  wizard: {texture: portraits, rect: [512, 256, 256, 256]}
  fox: {texture: portraits, rect: [0, 0, 256, 256]}
  wraith: {texture: portraits, rect: [256, 0, 256, 256]}
  owl: {texture: portraits, rect: [512, 0, 256, 256]}

  crest: {texture: ornaments, rect: [0, 512, 256, 256]}
  frame: {texture: ornaments, rect: [256, 512, 256, 256], border: [126, 126, 126, 126]}
  flourish: {texture: ornaments, rect: [512, 512, 256, 256]}
  spark: {texture: ornaments, rect: [0, 256, 256, 256]}
  coin: {texture: ornaments, rect: [256, 256, 256, 256]}
  gem: {texture: ornaments, rect: [512, 256, 256, 256]}
  star: {texture: ornaments, rect: [0, 0, 256, 256]}
  chevron: {texture: ornaments, rect: [256, 0, 256, 256]}
  rays: {texture: ornaments, rect: [512, 0, 256, 256]}
fonts:
  body: {file: ../fonts/Cabin-Regular.otf, weights: {700: {upright: strong}}}
  strong: {file: ../fonts/Cabin-SemiBold.otf}
  display: {file: ../fonts/Quattrocento-Regular.otf, material: engraved}
font_settings: {default_font: body}
materials:
  engraved: {face_dilate: 0.12, underlay: outer, underlay_color: "#05040fb0", underlay_offset_y: -0.5,
             underlay_softness: 0.6}
text_styles:
  gold: {opening: "<color=#f3c977>", closing: "</color>"}
