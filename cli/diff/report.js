"use strict";
// Text from the compared files reaches the page only as text nodes.
const byId = id => document.getElementById(id);
const findings = JSON.parse(byId("findings").textContent);
const [OLD, NEW, CHANGED] = [0, 1, 2];
const CAPTION_HEIGHT = 22, GAP = 12, ROWS_AT_ONCE = 500, LARGEST_SCALE = 8;
const state = {screen: 0, view: 0, node: -1, mode: "both", rows: ROWS_AT_ONCE};

const current = () => findings.screens[state.screen];
const fileOf = item => item.file ?? item.old_file;
const pathOf = node => node.path ?? node.old_path;
// A node's name may have slashes of its own.
const lastStep = (path, name = "") => path.split("/").slice(-name.split("/").length).join("/");
const folderOf = (path, name = "") => path.split("/").slice(0, -name.split("/").length).join("/");
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const cornersOf = (node, side) => side === OLD ? node.old_corners : node.corners;
const pictureOf = which => byId(`picture-${state.screen}-${state.view}-${which}`)?.textContent;
const hasBothSides = () => current().file !== null && current().old_file !== null;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

const tag = word => element("span", `tag ${word}`, word);

function markCurrent(parent, isCurrent) {
  [...parent.children].forEach((child, index) => child.setAttribute("aria-current", isCurrent(child, index)));
}

// The part of the screen to show, as [x, y, width, height]: all of the picture, or when zoomed the chosen node or else
// the changed pixels.
function framing(view) {
  const node = current().nodes[state.node];
  const points = node ? [...node.corners ?? [], ...node.old_corners ?? []] : [];
  const [left, top, width, height] = view.changed_box;
  if (points.length === 0 && width > 0) {
    points.push([left, top], [left + width, top + height]);
  }
  if (!byId("zoom").checked || points.length === 0) {
    return view.crop;
  }
  const [[x, right], [y, bottom]] = [0, 1].map(axis => {
    const along = points.map(point => point[axis]);
    return [Math.min(...along) - 32, Math.max(...along) + 32];
  });
  return [x, y, right - x, bottom - y];
}

function image(which, attributes = {}) {
  const [x, y, width, height] = current().views[state.view].crop;
  return shape("image", {href: pictureOf(which), x, y, width, height, ...attributes});
}

function outlines(side) {
  return current().nodes.flatMap((node, index) => {
    const corners = node.view === state.view && (index < state.rows || index === state.node) && cornersOf(node, side);
    return corners ? [shape("polygon", {points: corners.join(" "), class: node.kinds[0], "data-node": index})] : [];
  });
}

function wipeLayers([x, y, width, height]) {
  const half = id => shape("clipPath", {id}, shape("rect", {x, y, width, height}));
  return [half("left"), half("right"), image(OLD, {"clip-path": "url(#left)"}), image(NEW, {"clip-path": "url(#right)"}),
          shape("line", {id: "divider", y1: y, y2: y + height})];
}

function moveWipe() {
  if (byId("divider")) {
    const [x, , width] = framing(current().views[state.view]);
    const share = width * byId("wipe").value / 100;
    byId("left").firstChild.setAttribute("width", share);
    byId("right").firstChild.setAttribute("x", x + share);
    byId("divider").setAttribute("transform", `translate(${x + share})`);
  }
}

function figure(kind, frame, scale) {
  const [caption, layers] = {
    before: () => ["Before", [image(OLD), ...outlines(OLD)]],
    after: () => ["After", [image(NEW), ...outlines(NEW)]],
    wipe: () => ["Before | After", [...wipeLayers(frame), ...outlines(OLD), ...outlines(NEW)]],
    pixels: () => ["Changed pixels", [image(NEW, {class: "faded"}), image(CHANGED), ...outlines(OLD), ...outlines(NEW)]],
  }[kind]();
  const attributes = {viewBox: frame.join(" "), width: frame[2] * scale, height: frame[3] * scale, role: "img",
                      "aria-label": caption, class: scale >= 2 ? `${kind} enlarged` : kind};
  return element("figure", "", element("figcaption", "", caption), shape("svg", attributes, ...layers));
}

function whyNoPicture(view) {
  if (!view) {
    return "This screen could not be loaded, so it has not been compared.";
  }
  return view.crop ? "Nothing is drawn here." : "The report is full, so this screen has no pictures. Compare it alone.";
}

function showStage() {
  const view = current().views[state.view], stage = byId("stage");
  const mode = hasBothSides() ? state.mode : (current().file === null ? "before" : "after");
  const hasPicture = pictureOf(OLD) || pictureOf(NEW);
  byId("tools").hidden = !hasPicture;
  byId("modes").hidden = !hasBothSides();
  byId("wipe").hidden = mode !== "wipe" || !hasPicture;
  byId("measures").textContent = !view ? "" : `${current().width} × ${current().height}` +
      (hasBothSides() ? ` · ${counted(view.changed_pixels, "pixel")} changed` : "");
  markCurrent(byId("modes"), button => button.value === mode);
  markCurrent(byId("views"), (_, index) => index === state.view);
  byId("views").children[state.view]?.scrollIntoView({block: "nearest"});
  stage.dataset.backdrop = byId("backdrop").value;
  stage.classList.toggle("no-outlines", !byId("outlines").checked);
  stage.replaceChildren(element("small", "", whyNoPicture(view)));
  if (hasPicture) {
    const kinds = mode === "both" ? ["before", "after"] : [mode], frame = framing(view);
    const fit = (across, down) => Math.min(((stage.clientWidth + GAP) / across - GAP) / frame[2],
                                           ((stage.clientHeight + GAP) / down - GAP - CAPTION_HEIGHT) / frame[3]);
    const beside = fit(kinds.length, 1), stacked = fit(1, kinds.length);
    const scale = Math.max(Math.min(Math.max(beside, stacked), byId("zoom").checked ? LARGEST_SCALE : 2), 0.01);
    stage.classList.toggle("stacked", beside < scale);
    stage.replaceChildren(...kinds.map(kind => figure(kind, frame, scale)));
    byId("wipe").style.width = `${frame[2] * scale}px`;
    moveWipe();
  }
  light(state.node);
}

function light(index) {
  document.querySelectorAll("polygon").forEach(outline => outline.classList.toggle("lit", +outline.dataset.node === index));
}

function valueText(tagName, text) {
  const made = element(tagName, "", text);
  if (/^#[0-9a-f]{6}([0-9a-f]{2})?$/.test(text)) {
    made.prepend(element("span", "swatch"));
    made.firstChild.style.background = text;
  }
  return made;
}

function propertyRow(property) {
  const values = property.old === null ? ["added ", valueText("ins", property.new)]
      : property.new === null ? ["removed ", valueText("del", property.old)]
      : [valueText("del", property.old), " → ", valueText("ins", property.new)];
  return element("span", "property", `${property.key}: `, ...values);
}

function nodeRow(node, index) {
  const view = current().views[node.view];
  const details = [folderOf(pathOf(node), node.name), node.descendants > 0 && `with ${node.descendants} below it`,
                   view.panel !== null && `hidden: ${view.reason}`];
  const row = element("button", "node", ...node.kinds.map(tag), element("b", "", lastStep(pathOf(node), node.name)),
                      element("small", "", details.filter(Boolean).join(" · ")), ...node.properties.map(propertyRow));
  row.title = node.file ? `${node.file}:${node.line}` : "";
  row.onclick = () => chooseNode(index);
  row.onpointerenter = () => light(index);
  row.onpointerleave = () => light(state.node);
  return row;
}

function showNodes() {
  const nodes = current().nodes;
  byId("nodes").replaceChildren(...nodes.slice(0, state.rows).map(nodeRow));
  if (nodes.length > state.rows) {
    const more = element("button", "more", `Show more of the other ${nodes.length - state.rows}`);
    more.onclick = () => {
      state.rows += ROWS_AT_ONCE;
      showNodes();
      showStage();
    };
    byId("nodes").append(more);
  }
}

function showNotes() {
  const {errors, through, repaired, warnings, nodes, views} = current();
  const section = (title, lines) => lines.length ? [element("h2", "", title), ...lines.map(line => element("p", "", line))] : [];
  const onlyPixels = nodes.length === 0 && views.some(view => view.changed_pixels > 0);
  const folded = element("details", "", element("summary", "", counted(warnings.length, "warning")),
                         ...warnings.map(line => element("p", "", line)));
  byId("notes").replaceChildren(
      ...section("Errors", errors), ...section("Changed through", through), ...section("No longer missing", repaired),
      ...warnings.length ? [folded] : [], ...views.length ? [element("h2", "", counted(nodes.length, "changed node"))] : [],
      ...onlyPixels ? [element("p", "", "The pixels differ for another reason, such as a font or a project setting.")] : []);
}

function viewButton(view, index) {
  const button = element("button", "", view.panel === null ? "As saved" : lastStep(view.panel));
  if (view.panel !== null) {
    button.append(" ", element("small", "", view.reason));
    button.title = view.panel;
  }
  button.onclick = () => {
    state.view = index;
    chooseNode(-1);
  };
  return button;
}

function chooseNode(index) {
  state.node = index;
  state.view = current().nodes[index]?.view ?? state.view;
  markCurrent(byId("nodes"), (_, row) => row === index);
  byId("nodes").children[index]?.scrollIntoView({block: "nearest"});
  showStage();
}

function chooseScreen(index) {
  byId("screens").children[state.screen].setAttribute("aria-current", false);
  byId("screens").children[index].setAttribute("aria-current", true);
  byId("screens").children[index].scrollIntoView({block: "nearest"});
  const {file, old_file: oldFile, views} = findings.screens[index];
  const view = Math.max(views.findIndex(each => each.changed_pixels > 0), 0);
  Object.assign(state, {screen: index, view, node: -1, rows: ROWS_AT_ONCE});
  byId("title").textContent = hasBothSides() && file !== oldFile ? `${oldFile} → ${file}` : fileOf(current());
  byId("views").replaceChildren(...views.map(viewButton));
  byId("views").hidden = views.length < 2;
  showNotes();
  showNodes();
  showStage();
}

function screenRow(item, index) {
  const row = element("button", "screen", tag(item.status), element("b", "", lastStep(fileOf(item))),
                      element("small", "", folderOf(fileOf(item)) || "."));
  row.title = fileOf(item);
  row.onclick = () => chooseScreen(index);
  return row;
}

function filterScreens() {
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  [...byId("screens").children].forEach((row, index) => {
    const item = findings.screens[index];
    const text = [item.file, item.old_file, item.status, ...item.nodes.map(pathOf)].join(" ").toLowerCase();
    row.hidden = !words.every(word => text.includes(word));
  });
}

function stepScreen(step) {
  const rows = byId("screens").children;
  let index = state.screen + step;
  while (rows[index]?.hidden) {
    index += step;
  }
  if (rows[index]) {
    chooseScreen(index);
  }
}

function onKey(event) {
  if (event.target === byId("filter") || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  const stepNode = step => chooseNode(Math.max(Math.min(state.node + step, current().nodes.length - 1, state.rows - 1), -1));
  const actions = {j: () => stepScreen(1), k: () => stepScreen(-1), n: () => stepNode(1), p: () => stepNode(-1)};
  actions[event.key.toLowerCase()]?.();
  byId("modes").children[event.key - 1]?.click();
}

function onStagePointer(event) {
  const wiped = event.target.closest("svg.wipe");
  if (wiped && event.buttons) {
    const box = wiped.getBoundingClientRect();
    byId("wipe").value = 100 * (event.clientX - box.left) / box.width;
    moveWipe();
  } else if (event.type === "pointerdown" && event.target.dataset.node) {
    chooseNode(+event.target.dataset.node);
  }
}

function start() {
  byId("screens").append(...findings.screens.map(screenRow));
  byId("columns").hidden = false;
  for (const button of byId("modes").children) {
    button.onclick = () => {
      state.mode = button.value;
      showStage();
    };
  }
  byId("zoom").onchange = byId("outlines").onchange = byId("backdrop").onchange = window.onresize = showStage;
  byId("stage").onpointerdown = byId("stage").onpointermove = onStagePointer;
  byId("wipe").oninput = moveWipe;
  byId("filter").oninput = filterScreens;
  document.onkeydown = onKey;
  chooseScreen(0);
}

byId("old").textContent = findings.old;
byId("new").textContent = findings.new;
byId("summary").textContent = findings.summary;
byId("summary").className = findings.result;
byId("errors").append(...findings.errors.map(error => element("li", "", error)));
if (findings.screens.length > 0) {
  start();
}
