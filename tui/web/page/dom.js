// Building elements, and bringing the page into line with them. Text is only ever a text node.

const SVG_TAGS = new Set(["svg", "use", "path", "rect", "circle", "text", "g"]);
const LIVE = ["onclick", "oninput", "onsubmit", "value"];

/** `h("p.note", {role: "status"}, "words")`. A `key` tells one sibling from another. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag || "div");
  const given = children[0]?.constructor === Object ? children.shift() : {};
  const { is = {}, vars = {}, key, ...attributes } = given;
  element.key = `${selector} ${key}`;
  element.classList.add(...classes, ...Object.keys(is).filter((name) => is[name]));
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
  for (const [name, value] of Object.entries(attributes)) {
    if (LIVE.includes(name)) element[name] = value;
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(9).filter(Boolean));
  return element;
}

/** Elements that are still wanted stay, so they keep their focus and do not animate again. */
export function morph(parent, wanted) {
  const spare = [...parent.childNodes];
  const pairs = wanted.filter(Boolean).map((fresh) => {
    const at = spare.findIndex((old) => old.key === fresh.key);
    return [at < 0 ? fresh : spare.splice(at, 1)[0], fresh];
  });
  for (const old of spare) old.remove();
  pairs.forEach(([node, fresh], place) => {
    if (node !== fresh) update(node, fresh);
    const there = parent.childNodes[place] ?? null;
    if (node !== there) parent.insertBefore(node, there);
  });
}

function update(node, fresh) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) === value) continue;
    if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  for (const name of LIVE) if (node[name] !== fresh[name]) node[name] = fresh[name];
  morph(node, [...fresh.childNodes]);
}

export function button(classes, onclick, ...children) {
  return Object.assign(h(`button${classes}`, ...children), { type: "button", onclick });
}

export function choiceButton({ value, label, price }, onclick, about) {
  return button(".choice", onclick, { key: value, ...about }, label, price && h("small", price));
}

export const image = (label) => ({ role: "img", "aria-label": label });
export const warning = (words) => words && h("p.bad", { role: "alert" }, words);
export const story = (words) => words && h("p.story", { role: "status" }, words);
export const times = (length, draw) => Array.from({ length }, (_, n) => draw(n));

export function panel(about, heading, ...children) {
  return h("fieldset.question", about, h("header", heading), children);
}

export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit }, children);
}

export function field(label, value, changed, more = {}) {
  const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  const oninput = (event) => changed(event.target.value);
  return h("input", { "aria-label": label, maxlength: 1000, ...plain, ...more, value, oninput });
}
