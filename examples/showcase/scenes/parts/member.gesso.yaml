# One of the guild.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Member
  size_delta: [252, 54]
  children:
    - include: avatar.gesso.yaml
      anchored_position: [-102, 0]
      size_delta: [44, 44]
      children:
        - name: Light
          anchored_position: [16, -16]
          size_delta: [14, 14]
          box: {radius: 7, color: "#5fe08a", border: {width: 2.5, color: "#12132a"}}
    - {name: Name, anchored_position: [28, 9], size_delta: [196, 22],
       text: {font: strong, font_size: 16, color: "#f6ecd9"}}
    - {name: Place, anchored_position: [28, -12], size_delta: [196, 20], text: {font_size: 13, color: "#a9a6c8"}}
