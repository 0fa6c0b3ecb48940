# A spark that rises and fades. Its anchor places it, and its scale and rotation vary its path.
gesso: 1
include: ../theme.gesso.yaml
root:
  name: Ember
  size_delta: [0, 0]
  children:
    - name: Spark
      size_delta: [22, 22]
      image: {sprite: spark, color: "#ffb050", raycast_target: false}
      canvas_renderer: {blend: additive}
      tween:
        - {key: anchored_position.y, to: 130, duration: 8, ease: linear, repeat: -1}
        - {key: anchored_position.x, to: 18, duration: 1.7, ease: in_out_sine, back_and_forth: true, repeat: -1}
        - {key: image.color.a, from: 0, to: 1, duration: 4, ease: out_expo, back_and_forth: true, repeat: -1}
