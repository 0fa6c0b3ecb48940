# A list of a million rows, a grid, and pages. Without a program to bind them, rows show their template.
gesso: 1
root:
  name: Canvas
  canvas_scaler: {ui_scale_mode: scale_with_screen_size, reference_resolution: [960, 540]}
  image: {color: "#141826"}
  children:
    - name: Scores
      skin: scroll_rect
      anchored_position: [-300, 0]
      size_delta: [280, 460]
      list:
        row_template: Canvas/Scores/Viewport/Content/Row
        count: 1000000
        spacing: [0, 6]
        padding: {left: 6, right: 6, top: 6, bottom: 6}
      children:
        - {name: Row, skin: button, label: Player}
    - name: Bag
      skin: scroll_rect
      anchored_position: [155, 90]
      size_delta: [570, 280]
      list: {row_template: Canvas/Bag/Viewport/Content/Slot, count: 5000, columns: 0, stretch_rows: false, spacing: [8, 8]}
      children:
        - name: Slot
          size_delta: [72, 72]
          image: {color: "#303a58"}
          button: {}
          tween:
            - {key: image.color, to: "#5a74c0", duration: 0.1, start_on: [pointer_enter, select]}
            - {key: image.color, to: "#303a58", duration: 0.3, start_on: [pointer_exit, deselect]}
    - name: News
      anchored_position: [155, -155]
      size_delta: [570, 150]
      rect_mask_2d: {}
      scroll_rect: {content: Canvas/News/Content, paging: true}
      list: {row_template: Canvas/News/Content/Page, count: 4, horizontal: true}
      children:
        - name: Content
          children:
            - name: Page
              size_delta: [570, 150]
              image: {color: "#3a2f58"}
              children:
                - {name: Title, size_delta: [300, 40], text: {text: Swipe for more, font_size: 28}}
