"use strict";

const byId = id => document.getElementById(id);
const about = JSON.parse(byId("about").textContent);
const screens = JSON.parse(byId("screens").textContent);
const SEVERITIES = ["error", "warning", "note"];
const CARDS_A_BATCH = 60;

// Children that are strings become text, never markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) {
    if (child) made.append(child);
  }
  return made;
}

const number = new Intl.NumberFormat("en", {maximumFractionDigits: 2}).format;
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const faint = (text, tag = "p") => element(tag, {className: "faint"}, text);
const tag = (text, kind = "") => element("span", {className: `tag ${kind}`}, text);
const pathOf = path => element("p", {className: "faint path", title: path}, element("bdi", {}, path));
const fileAddress = name => `${about.files}/${name}`;
const nameOf = screen => screen.path.slice(screen.path.lastIndexOf("/") + 1);
const addressOf = screen => `#${encodeURIComponent(screen.path)}`;
const findingCount = (screen, severity) => screen.findings?.[severity] ?? 0;
const fold = text => text.normalize("NFC").toLowerCase();

// The list of cards

const FILTERS = {
  "All screens": () => true,
  "Scenes": screen => !/\.prefab$/i.test(screen.path),
  "Prefabs": screen => /\.prefab$/i.test(screen.path),
  "With errors or warnings": screen => findingCount(screen, "error") + findingCount(screen, "warning") > 0,
  "With hidden panels": screen => screen.panels > 0,
  "Not fully understood": screen => screen.notices > 0,
  "Could not be shown": screen => screen.error,
};
const most = measure => (a, b) => (measure(b) ?? 0) - (measure(a) ?? 0);
const ORDERS = {
  "By path": most(screen => Number(Boolean(screen.error))),
  "Most findings": (a, b) =>
    SEVERITIES.map(severity => findingCount(b, severity) - findingCount(a, severity)).find(Boolean) ?? 0,
  "Most draw calls": most(screen => screen.unity_calls),
  "Most overdraw": most(screen => screen.overdraw),
  "Most nodes": most(screen => screen.nodes),
};
const view = {device: null, terms: [], listed: [], cardCount: 0};

const wordsOf = screen => [...screen.words ?? [], ...screen.rules ?? [], screen.error ?? ""];

function matches(screen) {
  return view.terms.every(term => (screen.text ??= fold([screen.path, ...wordsOf(screen)].join("\n"))).includes(term));
}

// Why a screen is listed, where its path does not say.
function matchingWord(screen) {
  const term = view.terms.find(each => !fold(screen.path).includes(each));
  const word = term && wordsOf(screen).find(each => fold(each).includes(term));
  const start = word && Math.max(fold(word).indexOf(term) - 20, 0);
  return word && (start ? "…" : "") + word.slice(start, start + 100);
}

function pictureOf(shot, file, alt) {
  return shot.picture ? element("img", {loading: "lazy", decoding: "async", src: fileAddress(shot[file]), alt})
                      : faint("Nothing is drawn");
}

function tagsOf(screen) {
  if (screen.error) return [tag("could not be shown", "error")];
  return [
    ...SEVERITIES.slice(0, 2).map(severity =>
      findingCount(screen, severity) && tag(counted(findingCount(screen, severity), severity), severity)),
    tag(counted(screen.unity_calls, "draw call")),
    screen.panels && tag(`${number(screen.panels)} hidden`),
    screen.notices && tag(`${number(screen.notices)} not understood`),
  ];
}

function cardOf(screen) {
  const name = nameOf(screen);
  const word = matchingWord(screen);
  return element("a", {className: "card", href: addressOf(screen), title: screen.path},
    element("div", {className: "stage"},
      screen.error ? element("p", {className: "error"}, screen.error)
                   : pictureOf(screen.shots[view.device ?? screen.usual], "thumbnail", "")),
    element("div", {className: "caption"},
      element("h2", {}, name),
      pathOf(screen.path.slice(0, -name.length - 1)),
      word && element("p", {className: "match"}, word),
      element("div", {className: "tags"}, tagsOf(screen))));
}

// Cards are made as they are scrolled towards, so that thousands of screens open as quickly as a few.
const nearTheEnd = new IntersectionObserver(seen => seen.some(each => each.isIntersecting) && addCards(),
                                            {rootMargin: "1500px"});

function addCards() {
  byId("cards").append(...view.listed.slice(view.cardCount, view.cardCount += CARDS_A_BATCH).map(cardOf));
  nearTheEnd.disconnect();
  if (view.cardCount < view.listed.length) nearTheEnd.observe(byId("more"));
}

function listScreens() {
  view.terms = fold(byId("search").value).split(/\s+/).filter(Boolean);
  view.listed = screens.filter(FILTERS[byId("filter").value]).filter(matches).sort(ORDERS[byId("order").value]);
  const part = view.listed.length < screens.length ? `${number(view.listed.length)} of ` : "";
  byId("count").textContent = part + counted(screens.length, "screen");
  byId("cards").replaceChildren();
  view.cardCount = 0;
  addCards();
}

// One screen

function figuresOf(shots) {
  const taken = shots.map((shot, device) => shot && {...shot, device: about.devices[device]}).filter(Boolean);
  const isAlike = taken.length > 1 && taken.every(shot => shot.picture === taken[0].picture);
  return element("div", {className: "shots"}, taken.slice(0, isAlike ? 1 : undefined).map(shot => {
    const size = shot.screen.join("x");
    const where = isAlike ? "The same at every size" : shot.device === size ? size : `${shot.device}, ${size}`;
    const crop = shot.size && shot.size.join("x") !== size ? `, cropped to ${shot.size.join("x")}` : "";
    const link = shot.picture ? {href: fileAddress(shot.picture), target: "_blank", title: "Open at full size"} : {};
    return element("figure", {},
      element("a", {className: "stage", ...link}, pictureOf(shot, "picture", where)),
      element("figcaption", {}, where + crop));
  }));
}

function statsOf(screen, details) {
  const stats = {
    "nodes": screen.nodes, "vertices": details.vertices, "triangles": details.triangles,
    "draw calls in Unity, estimated": screen.unity_calls, "draw calls in Gesso": details.calls,
    "mean overdraw": screen.overdraw, "peak overdraw": details.peak_overdraw,
  };
  return [
    element("h3", {}, "Stats ", faint(`at ${screen.shots[screen.usual].screen.join("x")}`, "span")),
    element("div", {className: "stats"}, Object.entries(stats).map(([label, value]) =>
      element("div", {}, element("b", {}, number(value)), faint(label, "span")))),
  ];
}

function groupsOf(items, key) {
  const groups = new Map();
  for (const item of items) {
    (groups.get(item[key]) ?? groups.set(item[key], []).get(item[key])).push(item);
  }
  return [...groups];
}

function tableOf(items, cellsOf) {
  return element("table", {}, items.map(item => element("tr", {},
    cellsOf(item).map(cell => element("td", {}, cell)),
    faint(item.file && item.file + (item.line ? `:${item.line}` : ""), "td"))));
}

function findingsOf(details) {
  const rank = finding => SEVERITIES.indexOf(finding.severity);
  const groups = groupsOf([...details.findings].sort((a, b) => rank(a) - rank(b)), "rule");
  return [element("h3", {}, "Findings"), groups.length === 0 && faint("None."), ...groups.map(([rule, found]) =>
    element("details", {className: "finding", open: found[0].severity !== "note" && found.length <= 10},
      element("summary", {}, tag(found[0].severity, found[0].severity), element("b", {}, rule), ` (${found.length})`),
      element("p", {}, about.rules[rule].why),
      element("p", {}, element("b", {}, "Fix: "), about.rules[rule].fix),
      tableOf(found, each => [
        [each.node, each.other && faint(`and ${each.other}`)],
        [each.severity !== found[0].severity && tag(each.severity, each.severity), each.message,
         each.language && faint(`in ${each.language}`),
         each.sizes.length > 0 && faint(`at ${each.sizes.map(size => size.join("x")).join(", ")}`)],
      ])))];
}

function noticesOf(details) {
  if (details.notices.length + details.warnings.length === 0) return [];
  return [
    element("h3", {}, "Missing or not understood"),
    ...details.warnings.map(warning => element("p", {}, warning)),
    ...groupsOf(details.notices, "kind").map(([kind, found]) =>
      element("details", {className: "notice", open: found.length <= 10},
        element("summary", {}, element("b", {}, kind), ` (${found.length})`),
        tableOf(found, each => [each.subject + (each.count > 1 ? ` (${each.count} times)` : "")]))),
  ];
}

function panelsOf(screen, details) {
  const leftOut = screen.panels - details.panels.length;
  return screen.panels === 0 ? [] : [
    element("h3", {}, "Hidden panels"),
    leftOut > 0 && faint(`The smallest ${number(leftOut)} are left out; gesso render --node shows any one.`),
    element("div", {className: "panels"}, details.panels.map(panel =>
      element("section", {className: panel.shots.every(Boolean) && panel.shots.length > 1 ? "wide" : ""},
        element("h4", {}, panel.name, " ", tag(panel.reason)), pathOf(panel.node), figuresOf(panel.shots)))),
  ];
}

// A page opened from a file may run a script that lies beside it, but not fetch one.
function loadDetails(screen) {
  return screen.loading ??= new Promise((resolve, reject) => {
    const script = element("script", {src: fileAddress(screen.details), onload: () => resolve(script.details)});
    script.onerror = () => reject(new Error(`${fileAddress(screen.details)} is missing: keep that folder with the page.`));
    document.head.append(script);
  });
}

const openScreen = () => screens.find(screen => addressOf(screen) === location.hash ||
                                                addressOf(screen).replaceAll("'", "%27") === location.hash);
const neighbour = step => view.listed[view.listed.indexOf(openScreen()) + step];

async function showScreen() {
  const screen = openScreen();
  if (!screen) return byId("screen").close();
  byId("name").textContent = nameOf(screen);
  byId("path").textContent = screen.path;
  byId("previous").disabled = !neighbour(-1);
  byId("next").disabled = !neighbour(1);
  const body = element("div", {});
  byId("details").replaceChildren(body);
  if (!byId("screen").open) byId("screen").showModal();
  const add = (...parts) => body.append(...parts.flat().filter(Boolean));
  try {
    if (screen.error) throw new Error(screen.error);
    add(screen.revealed && faint(`${screen.revealed} is saved hidden, out of view or with no size, and was changed to show it.`),
        figuresOf(screen.shots));
    const details = await loadDetails(screen);
    add(statsOf(screen, details), findingsOf(details), noticesOf(details), panelsOf(screen, details));
  } catch (failure) {
    add(element("p", {className: "error"}, failure.message));
  }
}

function goTo(screen) {
  if (screen) location.replace(addressOf(screen));
}

// The controls

function chooseDevice(device) {
  view.device = device;
  [...byId("devices").children].forEach((button, place) => button.setAttribute("aria-pressed", place === (device ?? -1) + 1));
  listScreens();
}

document.querySelector("h1").textContent = document.title;
byId("problems").append(...about.problems.map(problem => element("li", {}, problem)));
byId("filter").append(...Object.keys(FILTERS).map(name => new Option(name)));
byId("order").append(...Object.keys(ORDERS).map(name => new Option(name)));
byId("devices").append(...["Auto", ...about.devices].map((name, place) =>
  element("button", {onclick: () => chooseDevice(place === 0 ? null : place - 1)}, name)));
for (const id of ["search", "filter", "order"]) {
  byId(id).oninput = () => {
    listScreens();
    scrollTo(0, 0);
  };
}
byId("backdrop").onclick = () => document.body.dataset.backdrop = (Number(document.body.dataset.backdrop ?? 0) + 1) % 3;
byId("previous").onclick = () => goTo(neighbour(-1));
byId("next").onclick = () => goTo(neighbour(1));
byId("close").onclick = () => byId("screen").close();
byId("screen").onclick = event => event.target === byId("screen") && byId("screen").close();
// An address with no "#" would scroll to the top.
byId("screen").onclose = () => !byId("screen").open && openScreen() && location.replace("#/");
onhashchange = showScreen;
onkeydown = event => {
  const step = {ArrowLeft: -1, ArrowRight: 1}[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (byId("screen").open && step) {
    goTo(neighbour(step));
  } else if (event.key === "/" && document.activeElement !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
};
chooseDevice(null);
showScreen();
